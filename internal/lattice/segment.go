package lattice

import (
	"image"
	"iter"
)

// Crossed yields, in order, the squares between four cells' centres that a segment passes
// through, each by its corner toward from. Along a row or column it yields where each step begins.
func Crossed(from, to image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		v := to.Sub(from)
		step, columns, rows := image.Pt(sign(v.X), sign(v.Y)), max(v.X, -v.X), max(v.Y, -v.Y)
		// lead is how much later the segment meets the next column than the next row.
		for at, lead := from, rows-columns; at != to && yield(at); {
			was := lead
			if was <= 0 {
				at.X, lead = at.X+step.X, lead+rows
			}
			if was >= 0 {
				at.Y, lead = at.Y+step.Y, lead-columns
			}
		}
	}
}

// Along returns l continued to p by the straight and diagonal steps that stay within half a
// cell of the segment there. Each is a side or the diagonal of a square that it crosses.
func (l Line) Along(p image.Point) Line {
	from := l[len(l)-1]
	v, steps := p.Sub(from), Span(from, p)
	diagonal := image.Pt(sign(v.X), sign(v.Y))
	usual, rare, rares := image.Pt(v.X/max(steps, 1), v.Y/max(steps, 1)), diagonal, min(v.X*diagonal.X, v.Y*diagonal.Y)
	if 2*rares > steps {
		usual, rare, rares = rare, usual, steps-rares
	}
	for i := range rares {
		before := (2*i + 1) * steps / (2 * rares) // steps of both kinds
		at := from.Add(usual.Mul(before - i)).Add(rare.Mul(i))
		l = l.To(at).To(at.Add(rare))
	}
	return l.To(p)
}
