package lattice

import "image"

// Six is the lattice of hexes. Sweeps and rays alternate round a cell.
var Six = Lattice{
	Dirs: Hexes, Canonical: Hexes, Sweeps: 1<<N | 1<<E | 1<<SW, elbow: hexSweepFirst,
	metric: Metric{StraightLength, StraightLength, StraightLength},
}

// HexSteps is the steps through a hexagon's sides, clockwise.
var HexSteps = [6]Dir{N, NE, E, S, SW, W}

var sixths = [8]int{N: 0, NE: 1, E: 2, S: 3, SW: 4, W: 5}

// HexTurn returns a step on hexes turned by up to six sixths of a circle.
func (d Dir) HexTurn(by int) Dir { return HexSteps[(sixths[d&7]+by+6)%6] }

// hexSweepFirst writes the way as so many steps of each sweep. One of all three
// adds nothing, and one of any two makes a ray.
func hexSweepFirst(from, to image.Point) image.Point {
	north, east := from.Y-to.Y, to.X-from.X
	n, e, sw := max(north-max(east, 0), 0), max(east-max(north, 0), 0), max(-max(north, east), 0)
	return from.Add(image.Pt(e-sw, sw-n))
}
