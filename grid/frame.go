package grid

import (
	"errors"
	"fmt"
	"image"
	"math"
)

// Frame places a map in a game's pixels or a robot's metres.
type Frame struct {
	// The corner of the map where both coordinates are least: its top left, or
	// its bottom left if YUp.
	OriginX, OriginY float64
	// The size of a cell, or of the box round a hexagon.
	CellWidth, CellHeight float64
	Unit                  string // "px", "m", …
	YUp                   bool   // the world's y runs against the map's
	// HexSide is the length of a hexagon's two upright sides or, if its top is flat,
	// of its top and bottom. It defaults to half the cell's size that way.
	HexSide float64
}

// Frame returns the map's frame, or that of its first floor. If it has none, ok is
// false and the frame is that of the cells themselves, with their centres 1 apart,
// which [Map.CellAt] and [Map.Center] then use.
func (m *Map) Frame() (f Frame, ok bool) { return frameOrCells(m.frame, m.Layout()) }

func frameOrCells(f *Frame, l Layout) (Frame, bool) {
	const acrossCorners = 1.1547005383792515 // 2/√3
	switch {
	case f != nil:
		return *f, true
	case l.geometry().Flat():
		return Frame{CellWidth: acrossCorners, CellHeight: 1}, false
	case l.Hex():
		return Frame{CellWidth: 1, CellHeight: acrossCorners}, false
	}
	return Frame{CellWidth: 1, CellHeight: 1}, false
}

// SetFrame gives the map a frame, or gives that frame to each of its floors.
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
	if f.HexSide != 0 && !m.Layout().Hex() {
		return errors.New("frame: a hexagon's side is given, but the cells are squares")
	}
	if _, longest := f.honeycomb(m.Layout()).flip(f.CellWidth, f.CellHeight); !(f.HexSide >= 0 && f.HexSide <= longest) {
		return fmt.Errorf("frame: a hexagon's side, %v, is not between 0 and %v", f.HexSide, longest)
	}
	m.setFrame(&f)
	return nil
}

// RemoveFrame leaves the map, and each of its floors, with no frame.
func (m *Map) RemoveFrame() { m.setFrame(nil) }

func (m *Map) setFrame(f *Frame) {
	m.frame, m.floors = f, m.Floors()
	for i := range m.floors {
		m.floors[i].frame = f
	}
}

// CellAt returns the cell that holds a point of the world. It may be off the
// map, as it is for a coordinate that is not a number. With floors, the world is that
// of the first: see [FloorArea.CellAt].
func (m *Map) CellAt(x, y float64) image.Point {
	f, _ := m.Frame()
	height := m.world().FloorBounds(0).Dy()
	p := f.cellAt(m.Layout(), height, x, y)
	if p.Y >= height {
		p.Y += m.Height() - height // past the other floors
	}
	return p
}

// Center returns the point of the world at the middle of a cell, in the frame of
// its floor.
func (m *Map) Center(p image.Point) (x, y float64) {
	if len(m.floors) > 0 {
		return m.floors[m.world().FloorOf(p.Y)].center(p)
	}
	f, _ := m.Frame()
	return f.center(m.Layout(), m.Height(), p)
}

func (f Frame) cellAt(l Layout, rows int, x, y float64) image.Point {
	if l.Hex() {
		h := f.honeycomb(l)
		if y -= f.OriginY; f.YUp {
			y = h.height(rows) - y
		}
		return h.cellAt(x-f.OriginX, y)
	}
	p := image.Pt(cellIndex(x, f.OriginX, f.CellWidth), cellIndex(y, f.OriginY, f.CellHeight))
	if f.YUp {
		p.Y = rows - 1 - p.Y
	}
	return p
}

func (f Frame) center(l Layout, rows int, p image.Point) (x, y float64) {
	if l.Hex() {
		h := f.honeycomb(l)
		if x, y = h.center(p); f.YUp {
			y = h.height(rows) - y
		}
		return f.OriginX + x, f.OriginY + y
	}
	if f.YUp {
		p.Y = rows - 1 - p.Y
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
