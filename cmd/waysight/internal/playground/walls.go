package playground

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
)

// The bits of a wall's byte. In and out are as seen from the cell that keeps it.
const (
	heightBits = 0x0f
	solidBit   = 0x10
	opaqueBit  = 0x20
	stopsIn    = 0x40
	stopsOut   = 0x80
	stopsBoth  = stopsIn | stopsOut
)

// wallPlane says where the page keeps each wall: see page/walls.js.
type wallPlane struct {
	kept   []grid.Dir // the sides whose walls a cell keeps
	bounds image.Rectangle
}

func wallPlaneOf(m *grid.Map) wallPlane {
	sides := m.Layout().Sides()
	p := wallPlane{append([]grid.Dir{sides[len(sides)-1]}, sides[:len(sides)/2-1]...), m.Bounds().Inset(-1)}
	if !m.Layout().Hex() {
		p.bounds.Min = image.Point{}
	}
	return p
}

func (p wallPlane) size() int { return len(p.kept) * p.bounds.Dx() * p.bounds.Dy() }

func packWalls(m *grid.Map) []byte {
	p := wallPlaneOf(m)
	packed := make([]byte, p.size())
	for w := range m.Walls() {
		for i, side := range p.kept {
			at, stops := w.At, byte(stopsOut)
			if side == w.Side.Opposite() {
				at, stops = m.Layout().Neighbor(at, w.Side), stopsIn
			} else if side != w.Side {
				continue
			}
			at = at.Sub(p.bounds.Min)
			packed[len(p.kept)*(at.Y*p.bounds.Dx()+at.X)+i] = packWall(w.Wall, stops)
		}
	}
	return packed
}

func packWall(w grid.Wall, bits byte) byte {
	if !w.OneWay() {
		bits = stopsBoth
	}
	if w.Solid() {
		bits |= solidBit
	}
	if w.Opaque() {
		bits |= opaqueBit
	}
	return bits | byte(w.Height())
}

func unpackWalls(m *grid.Map, packed []byte) error {
	p := wallPlaneOf(m)
	for index, bits := range packed {
		if bits != 0 {
			if err := p.set(m, index, bits); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p wallPlane) set(m *grid.Map, index int, bits byte) error {
	if index < 0 || index >= p.size() {
		return fmt.Errorf("wall number %d is %w", index, grid.ErrOffMap)
	}
	at, side := pointAt(index/len(p.kept), p.bounds.Dx()).Add(p.bounds.Min), p.kept[index%len(p.kept)]
	if bits&stopsBoth == stopsIn || m.CheckPoint("", at) != nil {
		at, side = m.Layout().Neighbor(at, side), side.Opposite()
	}
	if bits == 0 {
		return m.RemoveWall(at, side)
	}
	return m.SetWall(at, side, grid.Wall{}.
		WithHeight(int(bits&heightBits)).
		WithSolid(bits&solidBit != 0).
		WithOpaque(bits&opaqueBit != 0).
		WithOneWay(bits&stopsBoth != stopsBoth))
}
