package answer

import (
	"image"

	"github.com/waysight/waysight/grid"
)

func (e *Encoder) cell(p image.Point) {
	buf := appendInt(append(e.buf, '['), p.X)
	e.buf = append(appendInt(append(buf, ','), p.Y), ']')
}

func (e *Encoder) cellOrNull(p image.Point, ok bool) {
	if ok {
		e.cell(p)
	} else {
		e.raw("null")
	}
}

func (e *Encoder) placeOrNull(p grid.Place, ok bool) {
	if !ok {
		e.raw("null")
		return
	}
	if p.Floor != e.floor {
		e.floor, e.floorJSON = p.Floor, quote(p.Floor)
	}
	buf := append(append(e.buf, '['), e.floorJSON...)
	buf = appendInt(append(buf, ','), p.At.X)
	e.buf = append(appendInt(append(buf, ','), p.At.Y), ']')
}

func (e *Encoder) wall(w grid.PlacedWall) {
	e.raw(`{"at":`)
	e.cell(w.At)
	e.raw(`,"side":`)
	e.word(w.Side.String())
	e.raw("}")
}

func (e *Encoder) pair(x, y float64) {
	e.raw("[")
	e.number(x)
	e.raw(",")
	e.number(y)
	e.raw("]")
}

func (e *Encoder) cells(cells []image.Point) {
	e.array(len(cells), func(i int) { e.cell(cells[i]) })
}
