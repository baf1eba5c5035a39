// Package sight says what can be seen from where on a [grid.Map].
//
// Sight is stopped by opaque cells and by opaque thin walls. Between cells that
// are not opaque it is mutual, and it never leaks out of a closed room or
// through a diagonal line of rock. docs/sight.md gives the exact rule.
package sight

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

// Errors to look for with [errors.Is].
var (
	// ErrBadQuery is a radius, cone, piece or count that makes no sense.
	ErrBadQuery = errors.New("bad sight query")
	// ErrOpaque is the cause of the [*grid.PointError] for a guard in fog.
	ErrOpaque = errors.New("opaque")

	errNoMap = errors.New("sight needs a map with cells: make the Scene with sight.New")
)

// Scene answers questions of sight on one map, and follows its edits. Any
// number of goroutines may use it at once, but not during an edit.
type Scene struct {
	m         *grid.Map
	follower  store.Follower
	obstacles obstacles
	ruler     ruler
}

// New returns the Scene of m. It takes time in proportion to the map, and five
// bits for each cell.
func New(m *grid.Map) (*Scene, error) {
	if m == nil || m.Width() == 0 {
		return nil, errNoMap
	}
	s := &Scene{m: m, obstacles: newObstacles(store.Of(m)), ruler: newRuler(m.Width(), m.Height())}
	return s, s.catchUp()
}

func (s *Scene) catchUp() error {
	if s == nil || s.m == nil {
		return errNoMap
	}
	s.follower.CatchUp(s.obstacles.world, &s.obstacles)
	return nil
}

// Query describes a viewer.
type Query struct {
	From image.Point
	// Radius keeps the cells with dx² + dy² ≤ Radius². Nil is no limit.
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
	if !s.obstacles.world.Contains(q.From) {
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

// squaredRadius forgives rounding, so that math.Sqrt(13) reaches 2,3.
func squaredRadius(radius *float64) (int64, error) {
	if radius == nil {
		return unlimited, nil
	}
	r := *radius
	if r < 0 || math.IsNaN(r) {
		return 0, fmt.Errorf("%w: radius %v is not 0 or more", ErrBadQuery, r)
	}
	return int64(min(r*r*(1+1e-14), unlimited)), nil
}

// floorSqrt is exact up to unlimited.
func floorSqrt(n int64) int { return int(math.Sqrt(float64(n))) }
