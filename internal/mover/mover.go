// Package mover lets crowd read what a Router has compiled, which its users cannot,
// and holds the errors that both give.
package mover

import (
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/moves"
)

// Mover is one kind of unit on one map.
type Mover struct {
	Map *grid.Map
	// Table returns its steps, up to date with the map.
	Table func() *moves.Table
	// StepPrice is nil unless the rules have a step-cost function. It returns 0 for
	// a step that is forbidden, or for which that function gives nonsense.
	StepPrice func(from, to image.Point) (moves.Price, error)
	// MinStepPrice is the least that it returns otherwise.
	MinStepPrice moves.Price
	// Afford, if not nil, is asked before each goal's distances are measured, and returns an error if
	// memory is short. That is for WebAssembly, where running out is the end.
	Afford func() error
}

// Handle is embedded in a Router.
type Handle struct{ mover Mover }

func (h *Handle) unwrap() *Mover { return &h.mover }

// Of returns the Mover of a value that embeds a Handle.
func Of(holder interface{ unwrap() *Mover }) *Mover { return holder.unwrap() }

// ErrNoRouter is the error for a Router that is nil or zero.
var ErrNoRouter = errors.New("the Router did not come from route.New")

// Blocked returns the error for a point, given in some role, where a unit of some size cannot stand.
func Blocked(m *grid.Map, size int, role string, p image.Point) error {
	detail := fmt.Sprintf("its terrain is %q", m.At(p).Name)
	if size > 1 {
		detail = fmt.Sprintf("a unit of %d×%d does not fit there", size, size)
	}
	return &grid.PointError{Role: role, Point: p, Err: grid.ErrBlocked, Detail: detail}
}
