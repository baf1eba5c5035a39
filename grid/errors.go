package grid

import (
	"errors"
	"fmt"
	"image"
)

// Errors to look for with [errors.Is].
var (
	ErrOffMap   = errors.New("outside the map")
	ErrBlocked  = errors.New("blocked")
	ErrTooLarge = errors.New("too large")
)

// PointError is a point that cannot be used as it was asked to be.
type PointError struct {
	Role   string // what the point was given as: "start", "goal", …
	Point  image.Point
	Err    error  // ErrOffMap, ErrBlocked, or a cause that another package names
	Detail string // the map's size, or what is in the way
}

func (e *PointError) Error() string {
	return fmt.Sprintf("%s %d,%d is %v (%s)", e.Role, e.Point.X, e.Point.Y, e.Err, e.Detail)
}

func (e *PointError) Unwrap() error { return e.Err }

// CheckPoint returns a [*PointError] that calls p by role if p is off the map, or
// on none of its floors.
func (m *Map) CheckPoint(role string, p image.Point) error {
	if m.world().Holds(p) {
		return nil
	}
	if m.world().Contains(p) {
		return &PointError{Role: role, Point: p, Err: ErrOffMap, Detail: "it is on no floor"}
	}
	return &PointError{Role: role, Point: p, Err: ErrOffMap, Detail: fmt.Sprintf("it is %d×%d", m.Width(), m.Height())}
}
