// Package lattice owns the geometry of a grid: directions, lengths, distance,
// and where cells and edges lie in memory. It knows nothing of a map's content.
package lattice

import "image"

// Lattice says which cells are neighbours, and how far apart.
//
// Of all equally short paths over open ground, the canonical one takes its
// steps in a direction of Sweeps first, and then turns to one of that
// direction's [Lattice.Rays].
type Lattice struct {
	Dirs      Set // of its steps
	Canonical Set // those of them that canonical paths take
	Sweeps    Set
	Diagonals Set // those that pass through a corner of the cell
	// Diagonal is the length of a diagonal step in thousandths, or 0 for √2.
	Diagonal int

	metric  Metric
	rayTurn int // eighths of a circle between a sweep and its rays
	elbow   func(from, to image.Point) image.Point
}

// The lattices of squares, without and with diagonal steps.
var (
	Four = Lattice{
		Dirs: Straights, Canonical: Straights, Sweeps: 1<<N | 1<<S, rayTurn: 2, elbow: verticalFirst,
		metric: Metric{Straight: StraightLength, Bend: StraightLength},
	}
	Eight = Lattice{
		Dirs: All, Canonical: All, Sweeps: All &^ Straights, Diagonals: All &^ Straights, rayTurn: 1, elbow: diagonalFirst,
		metric: Metric{Straight: StraightLength, Bend: DiagonalLength - StraightLength},
	}
)

// EightWith returns Eight with diagonals of 1000 to 2000 thousandths. At 2000
// they gain nothing on open ground, and canonical paths are those of Four.
func EightWith(diagonal int) Lattice {
	const scale = 5 // keeps costs about as large as on the other lattices
	l := Eight
	if diagonal == 2000 {
		l = Four
	}
	l.Dirs, l.Diagonals, l.Diagonal = All, Eight.Diagonals, diagonal
	l.metric = Metric{Straight: 1000 * scale, Bend: Cost(diagonal-1000) * scale}
	return l
}

// Straight returns the length of a straight step.
func (l *Lattice) Straight() Cost { return l.metric.Straight }

// Ways returns the number of a cell's neighbours.
func (l *Lattice) Ways() int { return l.Dirs.Len() }

// HasDiagonals reports whether some steps pass through a corner of the cell.
func (l *Lattice) HasDiagonals() bool { return l.Diagonals != 0 }

// Hex reports whether l is [Six].
func (l *Lattice) Hex() bool { return l.Dirs == Hexes }

// Length returns the length of a step in direction d.
func (l *Lattice) Length(d Dir) Cost { return l.metric.Between(image.Point{}, d.Delta()) }

// Longest returns the length of the longest step.
func (l *Lattice) Longest() Cost {
	if l.HasDiagonals() {
		return l.Length(SE)
	}
	return l.Length(E)
}

// Metric returns the cost of moving over open ground of one price.
func (l *Lattice) Metric(price Cost) Metric {
	return Metric{l.metric.Straight * price, l.metric.Bend * price, l.metric.Skew * price}
}

// Rays returns the directions to which a canonical path may turn from a sweep.
func (l *Lattice) Rays(sweep Dir) (left, right Dir) {
	if l.Hex() {
		return sweep.HexTurn(-1), sweep.HexTurn(1)
	}
	return sweep.Turn(-l.rayTurn), sweep.Turn(l.rayTurn)
}

// Natural returns the steps by which a canonical path may go on over open
// ground, after a step in direction d.
func (l *Lattice) Natural(d Dir) Set {
	if !l.Canonical.Has(d) {
		return l.Canonical
	}
	if !l.Sweeps.Has(d) {
		return d.Set()
	}
	left, right := l.Rays(d)
	return d.Set() | left.Set() | right.Set()
}

// Prefers reports whether, of two equally cheap ways to a cell, the one that
// ends with a step along a is more canonical than one along b.
func (l *Lattice) Prefers(a, b Dir) bool {
	isRay := func(d Dir) bool { return (l.Canonical &^ l.Sweeps).Has(d) }
	return isRay(a) && !isRay(b) || l.Sweeps.Has(a) && !l.Canonical.Has(b)
}

// Elbow returns where the canonical path between two cells turns.
func (l *Lattice) Elbow(from, to image.Point) image.Point { return l.elbow(from, to) }

func verticalFirst(from, to image.Point) image.Point { return image.Pt(from.X, to.Y) }

func diagonalFirst(from, to image.Point) image.Point {
	v := to.Sub(from)
	n := min(max(v.X, -v.X), max(v.Y, -v.Y))
	return image.Pt(from.X+n*sign(v.X), from.Y+n*sign(v.Y))
}
