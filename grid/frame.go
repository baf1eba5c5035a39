package grid

import (
	"fmt"
	"image"
	"math"
)

// Frame places a map in a game's pixels or a robot's metres.
type Frame struct {
	// The corner of the map where both coordinates are least: its top left, or
	// its bottom left if YUp.
	OriginX, OriginY      float64
	CellWidth, CellHeight float64
	Unit                  string // "px", "m", …
	YUp                   bool   // the world's y runs against the map's
}

// Frame returns the map's frame. If it has none, ok is false and the frame is
// that of the cells themselves, which [Map.CellAt] and [Map.Center] then use.
func (m *Map) Frame() (f Frame, ok bool) {
	if m.frame == nil {
		return Frame{CellWidth: 1, CellHeight: 1}, false
	}
	return *m.frame, true
}

// SetFrame gives the map a frame.
func (m *Map) SetFrame(f Frame) error {
	if !finite(f.OriginX) || !finite(f.OriginY) {
		return fmt.Errorf("frame: origin %v,%v is not finite", f.OriginX, f.OriginY)
	}
	if !(f.CellWidth > 0 && f.CellHeight > 0) {
		return fmt.Errorf("frame: cell size %v×%v is not above 0", f.CellWidth, f.CellHeight)
	}
	if !finite(f.OriginX+f.CellWidth*float64(m.Width())) || !finite(f.OriginY+f.CellHeight*float64(m.Height())) {
		return fmt.Errorf("frame: cell size %v×%v is %w", f.CellWidth, f.CellHeight, ErrTooLarge)
	}
	m.frame = &f
	return nil
}

// RemoveFrame leaves the map with no frame.
func (m *Map) RemoveFrame() { m.frame = nil }

// CellAt returns the cell that holds a point of the world. It may be off the
// map, as it is for a coordinate that is not a number.
func (m *Map) CellAt(x, y float64) image.Point {
	f, _ := m.Frame()
	p := image.Pt(cellIndex(x, f.OriginX, f.CellWidth), cellIndex(y, f.OriginY, f.CellHeight))
	if f.YUp {
		p.Y = m.Height() - 1 - p.Y
	}
	return p
}

// Center returns the point of the world at the middle of a cell.
func (m *Map) Center(p image.Point) (x, y float64) {
	f, _ := m.Frame()
	if f.YUp {
		p.Y = m.Height() - 1 - p.Y
	}
	// The conversions forbid a fused multiply-add, so every platform agrees.
	return f.OriginX + float64((float64(p.X)+0.5)*f.CellWidth), f.OriginY + float64((float64(p.Y)+0.5)*f.CellHeight)
}

func cellIndex(at, origin, size float64) int {
	const (
		slack   = 1e-9    // 0.15/0.05 falls just short of 3
		faraway = 1 << 30 // off any map, and within any int
	)
	i := math.Floor((at-origin)/size + slack)
	if math.IsNaN(i) {
		return faraway
	}
	return int(max(-faraway, min(faraway, i)))
}

func finite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }
