package route

import (
	"errors"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
)

// Overlay holds extra costs and avoided cells from one query to the next: danger,
// or where units stand. Any Routers of its map, and any number of goroutines, may
// use it at once, as long as none changes it meanwhile.
//
// Setting a cell takes constant time, and a query reads only the changes since the last. The
// first query by each Router takes about as long as [New], so keep an Overlay and
// change it, rather than make another.
type Overlay struct {
	m     *grid.Map
	cells *moves.Overlay
	views *overlayViews
}

var errNoOverlay = errors.New("the Overlay did not come from route.NewOverlay")

// NewOverlay returns an empty Overlay for m.
func NewOverlay(m *grid.Map) (*Overlay, error) {
	if m == nil || m.Bounds().Empty() {
		return nil, errors.New("there is no map to lay an overlay on")
	}
	return &Overlay{m, moves.NewOverlay(store.Of(m)), new(overlayViews)}, nil
}

// Extra returns how much more than its terrain the cell at p costs.
func (o *Overlay) Extra(p image.Point) float64 { return float64(o.at(p).Price()) / 1000 }

// Avoided reports whether the cell at p is avoided.
func (o *Overlay) Avoided(p image.Point) bool { return o.at(p) < 0 }

func (o *Overlay) at(p image.Point) moves.Extra {
	if o == nil || o.m == nil || !p.In(o.cells.Bounds()) {
		return 0
	}
	return o.cells.At(o.cells.Cell(p))
}

// SetExtra has the cell at p cost this much more than its terrain, from 0 to 1000,
// in place of any extra that it had.
func (o *Overlay) SetExtra(p image.Point, cost float64) error {
	price, err := Extra{p, cost}.price()
	if err != nil {
		return err
	}
	return o.set(roleExtra, p, o.at(p)&moves.Avoided|moves.Extra(price))
}

// SetAvoided says whether units keep out of the cell at p, as by [Query.Avoid].
func (o *Overlay) SetAvoided(p image.Point, avoided bool) error {
	if avoided {
		return o.set(roleAvoided, p, o.at(p)|moves.Avoided)
	}
	return o.set(roleAvoided, p, o.at(p)&^moves.Avoided)
}

func (o *Overlay) set(role string, p image.Point, e moves.Extra) error {
	if o == nil || o.m == nil {
		return errNoOverlay
	}
	if !store.Of(o.m).Holds(p) {
		return o.m.CheckPoint(role, p)
	}
	if c := o.cells.Cell(p); o.cells.At(c) != e {
		o.cells.Set(c, e)
		o.views.edited(c)
	}
	return nil
}

// Clear takes away all extras and avoided cells, in time that follows their number.
func (o *Overlay) Clear() {
	if o != nil && o.m != nil {
		o.cells.Clear(o.views.edited)
	}
}
