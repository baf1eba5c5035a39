package answer

import (
	"image"
	"math"
)

// A span is the columns or rows from first up to end, which may be far off any map.
type span struct{ first, end float64 }

// centresIn returns the cells whose centres are from lo to hi, both included,
// where cell 0 begins at 0.
func centresIn(lo, hi, cellSize float64) span {
	return span{math.Ceil(lo/cellSize - 0.5 - slack), math.Floor(hi/cellSize-0.5+slack) + 1}
}

func rectangleOf(columns, rows span) image.Rectangle {
	const far = 1 << 29 // off any map, and twice it is within any int
	near := func(v float64) int { return int(max(-far, min(far, v))) }
	return image.Rectangle{image.Pt(near(columns.first), near(rows.first)), image.Pt(near(columns.end-1)+1, near(rows.end-1)+1)}
}

// squaresIn returns the squares whose centres an area of the world holds, counted
// from the floor's corner.
func (f floor) squaresIn(a area) image.Rectangle {
	columns := centresIn(a.x-f.frame.OriginX, a.x+a.w-f.frame.OriginX, f.frame.CellWidth)
	rows := centresIn(a.y-f.frame.OriginY, a.y+a.h-f.frame.OriginY, f.frame.CellHeight)
	if height := float64(f.bounds.Dy()); f.frame.YUp {
		rows = span{height - rows.end, height - rows.first}
	}
	return rectangleOf(columns, rows)
}

// hexagonsIn is squaresIn for hexagons. Odd and even rows may begin and end at
// different columns, and then each is a rectangle of its own. As in package
// lattice, flat-topped hexagons are flipped, so that their columns are rows.
func (u units) hexagonsIn(f floor, a area) (parts []image.Rectangle) {
	l := u.layout()
	flip := func(x, y float64) (float64, float64) {
		if l.Flat() {
			return y, x
		}
		return x, y
	}
	centre := func(column, row int) (x, y float64) {
		return flip(u.m.Center(f.bounds.Min.Add(l.Flip(image.Pt(column, row)))))
	}
	// held returns the centres in a range, of those that lie a pitch apart from first on.
	held := func(lo, size, first, pitch float64) span {
		if pitch < 0 { // the world's y runs up
			lo, first, pitch = -lo-size, -first, -pitch
		}
		return centresIn(lo-first+pitch/2, lo+size-first+pitch/2, pitch)
	}
	left, top := flip(a.x, a.y)
	width, height := flip(a.w, a.h)
	evenX, evenY := centre(0, 0)
	oddX, oddY := centre(0, 1)
	nextX, _ := centre(1, 0)
	rows := held(top, height, evenY, oddY-evenY)
	even, odd := rectangleOf(held(left, width, evenX, nextX-evenX), rows), rectangleOf(held(left, width, oddX, nextX-evenX), rows)
	add := func(r image.Rectangle) {
		if !r.Empty() {
			parts = append(parts, l.FlipRect(r))
		}
	}
	if even == odd {
		add(even)
		return parts
	}
	// Two rows off either end are enough to show that the area leaves the floor.
	count := l.Flip(f.bounds.Size()).Y
	for row := max(even.Min.Y, min(-2, even.Max.Y-2)); row < min(even.Max.Y, max(count, even.Min.Y)+2); row++ {
		r := [2]image.Rectangle{even, odd}[row&1]
		r.Min.Y, r.Max.Y = row, row+1
		add(r)
	}
	return parts
}
