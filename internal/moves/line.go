package moves

import "image"

// Line is a path as its two ends and the cells where it turns. Consecutive
// points share a row, a column or a diagonal.
type Line []image.Point

// To returns l continued straight or diagonally to p.
func (l Line) To(p image.Point) Line {
	n := len(l)
	switch {
	case n > 0 && l[n-1] == p:
		return l
	case n > 1 && Toward(l[n-1].Sub(l[n-2])) == Toward(p.Sub(l[n-1])):
		l[n-1] = p
		return l
	}
	return append(l, p)
}

// Elbow returns where a path from a to b turns if it takes its diagonal steps
// first or, if it has only straight ones, its vertical steps.
func Elbow(a, b image.Point, allowed Set) image.Point {
	if allowed == Straights {
		return image.Pt(a.X, b.Y)
	}
	v := b.Sub(a)
	n := min(max(v.X, -v.X), max(v.Y, -v.Y))
	return image.Pt(a.X+n*sign(v.X), a.Y+n*sign(v.Y))
}

// Clear reports whether the straight or diagonal line from a to b is legal.
func (t *Table) Clear(a, b image.Point) bool {
	d := Toward(b.Sub(a))
	step, offset := d.Set(), t.Offset[d&7]
	for c, end := t.Cell(a), t.Cell(b); c != end; c += offset {
		if t.Steps[c]&step == 0 {
			return false
		}
	}
	return true
}

// Direct looks for a path from a to b that is as short as on open ground and
// turns at most once, and returns where it turns.
func (t *Table) Direct(a, b image.Point) (image.Point, bool) {
	if via := Elbow(a, b, t.Allowed); t.Clear(a, via) && t.Clear(via, b) {
		return via, true
	}
	via := Elbow(b, a, t.Allowed)
	return via, t.Clear(a, via) && t.Clear(via, b)
}
