// Package mover lets crowd read what a Router has compiled, which its users cannot.
package mover

import (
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
