// Package sight says what can be seen from where on a [grid.Map].
//
// Sight is stopped by opaque cells and by opaque thin walls. Between cells that
// are not opaque it is mutual, and it never leaks out of a closed room or
// through a diagonal line of rock. It works on squares and on hexes, never passes
// between floors, and ignores links. docs/sight.md gives the exact rule.
package sight

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Errors to look for with [errors.Is].
var (
	// ErrBadQuery is a radius, cone, piece or count that makes no sense, or a
	// piece that the map's layout has no lines for.
	ErrBadQuery = errors.New("bad sight query")
	// ErrOpaque is the cause of the [*grid.PointError] for a guard in fog.
	ErrOpaque = errors.New("opaque")

	errNoMap = errors.New("sight needs a map with cells: make the Scene with sight.New")
)

// Scene answers questions of sight on one map, and follows its edits. Any
// number of goroutines may use it at once, but not during an edit.
type Scene struct {
	m        *grid.Map
	world    *store.World
	follower store.Follower
	geometry geometry
}

// geometry is the rule of sight for one shape of cell, with the obstacles in the
// form that it needs. Its points are cells of the map.
type geometry interface {
	store.Derived

	// look and seenFrom are [Scene.Look] and [Scene.SeenFrom] with no cone.
	look(from image.Point, radius2 int64, v *View)
	seenFrom(target image.Point, radius2 int64, v *View)
	// viewHolds reports whether a clear cell sees another cell.
	viewHolds(from, to image.Point) bool

	// walk follows the segment from a clear cell to another cell, shifted to the side
	// by hair, which is 1 or -1, until it meets an obstacle. If line is not nil, it
	// gets the cells that a shot passes after the first.
	walk(from, to image.Point, hair int, line *Line) stop
	// progress is higher for the stopped walk that got further along its segment.
	progress(from, to image.Point, end stop) float64

	// lanes returns the lanes that are open from p to its neighbour q.
	lanes(p, q image.Point) lanes
	// area returns how many cells lie within a radius, or most if that is fewer.
	area(radius2 int64, most int) int
}

// New returns the Scene of m. It takes time in proportion to the map, and five
// bits for each square or seven for each hexagon.
func New(m *grid.Map) (*Scene, error) {
	if m == nil || m.Width() == 0 {
		return nil, errNoMap
	}
	s := &Scene{m: m, world: store.Of(m)}
	if m.Layout().Hex() {
		s.geometry = newHexes(m)
	} else {
		s.geometry = newSquares(m)
	}
	return s, s.catchUp()
}

func (s *Scene) catchUp() error {
	if s == nil || s.m == nil {
		return errNoMap
	}
	s.follower.CatchUp(s.world, s.geometry)
	return nil
}

func (s *Scene) isOpaque(p image.Point) bool {
	return s.world.Kinds[s.world.Cells[p.Y*s.world.Width+p.X]].Opaque
}

// Query describes a viewer.
type Query struct {
	From image.Point
	// Radius keeps the cells with dx² + dy² ≤ Radius², or on hexes those at most
	// Radius steps away. Nil is no limit.
	Radius *float64
	// Cone keeps the cells in some directions only. Nil is all round.
	Cone *Cone
}

// accept readies the Scene for q, and returns q's squared radius.
// Its errors call q.From by role.
func (s *Scene) accept(role string, q Query) (int64, error) {
	if err := s.catchUp(); err != nil {
		return 0, err
	}
	if !s.world.Holds(q.From) {
		return 0, s.m.CheckPoint(role, q.From)
	}
	if q.Cone != nil {
		if err := q.Cone.check(); err != nil {
			return 0, err
		}
	}
	return squaredRadius(q.Radius)
}

// unlimited is a squared radius that reaches across any map.
const unlimited = 2 * grid.MaxSide * grid.MaxSide

func squaredRadius(radius *float64) (int64, error) {
	if radius == nil {
		return unlimited, nil
	}
	r := *radius
	if r < 0 || math.IsNaN(r) {
		return 0, fmt.Errorf("%w: radius %v is not 0 or more", ErrBadQuery, r)
	}
	return lattice.SquaredRadius(r, unlimited), nil
}
