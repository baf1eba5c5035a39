package playground

import (
	"image"

	"github.com/waysight/waysight/grid"
)

// The page keeps two bytes for each corner of the grid, row by row: the wall
// that runs down from it, and the wall that runs right. See page/walls.js.
const (
	heightBits    = 0x0f
	solidBit      = 0x10
	opaqueBit     = 0x20
	stopsForward  = 0x40 // east or south
	stopsBackward = 0x80
	stopsBoth     = stopsForward | stopsBackward
)

func packWalls(m *grid.Map) []byte {
	packed := make([]byte, 2*(m.Width()+1)*(m.Height()+1))
	for w := range m.Walls() {
		corner, bits := w.At, byte(stopsBackward)
		if w.Side == grid.East || w.Side == grid.South {
			corner, bits = corner.Add(w.Side.Step()), stopsForward
		}
		if !w.Wall.OneWay() {
			bits = stopsBoth
		}
		if w.Wall.Solid() {
			bits |= solidBit
		}
		if w.Wall.Opaque() {
			bits |= opaqueBit
		}
		index := 2 * (corner.Y*(m.Width()+1) + corner.X)
		if w.Side == grid.North || w.Side == grid.South {
			index++
		}
		packed[index] = bits | byte(w.Wall.Height())
	}
	return packed
}

func unpackWalls(m *grid.Map, packed []byte) error {
	for index, bits := range packed {
		if bits != 0 {
			if err := setWall(m, index, bits); err != nil {
				return err
			}
		}
	}
	return nil
}

func setWall(m *grid.Map, index int, bits byte) error {
	at, side := image.Pt(index/2%(m.Width()+1), index/2/(m.Width()+1)), grid.West
	if index%2 == 1 {
		side = grid.North
	}
	if bits&stopsBoth == stopsForward || !at.In(m.Bounds()) {
		at, side = at.Add(side.Step()), side.Opposite()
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
