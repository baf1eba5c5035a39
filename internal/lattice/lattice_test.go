package lattice_test

import (
	"image"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
)

// sizes has the extremes of a map's shape, and widths on both sides of a word.
var sizes = []image.Point{
	{1, 1}, {7, 3}, {8, 3}, {9, 3}, {15, 2}, {16, 2}, {1, grid.MaxSide}, {grid.MaxSide, 1}, {16384, 8192}, {11585, 11585},
	{grid.MaxSide, grid.MaxCells / grid.MaxSide}, {grid.MaxCells / grid.MaxSide, grid.MaxSide},
}

// shapes yields those of some sizes in every layout.
func shapes(sizes []image.Point) iter.Seq[lattice.Shape] {
	return func(yield func(lattice.Shape) bool) {
		for _, size := range sizes {
			for l := range lattice.EvenQ + 1 {
				if !yield(lattice.NewShape(size.X, size.Y, l)) {
					return
				}
			}
		}
	}
}

func TestPointUndoesCell(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	all := slices.Clone(sizes)
	for range 500 {
		width := 1 + r.IntN(1<<r.IntN(21))
		all = append(all, image.Pt(width, min(grid.MaxCells/width, grid.MaxSide)))
	}
	for s := range shapes(all) {
		size := s.Bounds().Max
		for _, y := range []int{0, r.IntN(size.Y), size.Y - 1} {
			for _, x := range []int{0, r.IntN(size.X), size.X - 1} {
				p := image.Pt(x, y)
				flipped := s.Layout.Flip(p)
				if got := s.Point(s.Cell(p)); got != p || s.Cell(p) != s.RowStart(flipped.Y)+lattice.Cell(flipped.X) {
					t.Fatalf("on %v, %v came back as %v", size, p, got)
				}
			}
		}
	}
}

func TestEveryNeighbourIsInThePlane(t *testing.T) {
	for s := range shapes(sizes) {
		size := s.Bounds().Max
		if s.Stride <= s.Columns || s.Cells()%8 != 0 {
			t.Errorf("on %v, a stride of %d and %d cells leave no margin, or part of a word", size, s.Stride, s.Cells())
		}
		for _, p := range []image.Point{{}, size.Sub(image.Pt(1, 1))} {
			for d := range lattice.None {
				if next := s.Cell(p) + s.Offset[d]; next != s.Cell(s.Layout.Neighbour(p, d)) || next < 0 || int(next) >= s.Cells() {
					t.Errorf("on %v, step %d from %v leads to cell %d of %d", size, d, p, next, s.Cells())
				}
			}
		}
	}
}

func TestDirections(t *testing.T) {
	for d := range lattice.None {
		v := d.Delta()
		if lattice.Toward(v.Mul(5)) != d || d.Back().Delta() != v.Mul(-1) || d.Turn(-6).Delta() != image.Pt(-v.Y, v.X) || d.Diagonal() != (v.X*v.Y != 0) {
			t.Errorf("direction %d does not agree with its delta, %v", d, v)
		}
	}
	if d := lattice.Toward(image.Point{}); d != lattice.None {
		t.Errorf("staying put has direction %d", d)
	}
}

func TestBetweenIsTheCostOfTheCanonicalPath(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		side, price := 1<<r.IntN(21), []lattice.Cost{1, 1000, 1000 * grid.MaxCost}[r.IntN(3)]
		a, b := image.Pt(r.IntN(side), r.IntN(side)), image.Pt(r.IntN(side), r.IntN(side))
		dx, dy := lattice.Cost(max(a.X-b.X, b.X-a.X)), lattice.Cost(max(a.Y-b.Y, b.Y-a.Y))
		for l, want := range map[*lattice.Lattice]lattice.Cost{
			&lattice.Four:  (dx + dy) * lattice.StraightLength,
			&lattice.Eight: min(dx, dy)*lattice.DiagonalLength + (max(dx, dy)-min(dx, dy))*lattice.StraightLength,
			&lattice.Six:   max(dx, dy, lattice.Cost(max(b.X-a.X+b.Y-a.Y, a.X-b.X+a.Y-b.Y))) * lattice.StraightLength,
		} {
			if got := l.Metric(price).Between(a, b); got != want*price {
				t.Fatalf("%d ways from %v to %v cost %d, want %d", l.Ways(), a, b, got, want*price)
			}
			via := l.Elbow(a, b)
			sweep, ray := lattice.Toward(via.Sub(a)), lattice.Toward(b.Sub(via))
			legs := lattice.Cost(lattice.Span(a, via))*l.Length(sweep) + lattice.Cost(lattice.Span(via, b))*l.Length(ray)
			if legs != want || via != a && (!l.Sweeps.Has(sweep) || via != b && !l.Natural(sweep).Has(ray)) {
				t.Fatalf("%d ways from %v to %v turn at %v", l.Ways(), a, b, via)
			}
		}
	}
}

func TestRaysRunUpThroughPlacesOfTheirOwn(t *testing.T) {
	for s := range shapes(sizes) {
		size, planes, taken, rays := s.Bounds().Max, s.BitPlanes(), map[int]bool{}, lattice.Straights
		if s.Layout.Hex() {
			rays = lattice.Six.Dirs &^ lattice.Six.Sweeps
		}
		// The first and last 20 columns and rows are all of a small map.
		ends := func(n int) (ends []int) {
			for i := range min(n, 40) {
				ends = append(ends, i+i/20*max(n-40, 0))
			}
			return ends
		}
		for _, y := range ends(size.Y) {
			for _, x := range ends(size.X) {
				p, places := s.Layout.ToAxial(image.Pt(x, y)), [4]int{}
				planes.Locate(p, &places)
				for todo := rays; todo != 0; todo = todo.Rest() {
					d := todo.First()
					place := planes.Place(d, p)
					if place <= 0 || place/64+1 >= planes.Words || taken[place] || place != places[d/2] || planes.Place(d, p.Add(d.Delta())) != place+1 {
						t.Fatalf("on %v, %v has place %d in plane %d, and is located at %v", size, p, place, d, places)
					}
					if taken[place] = true; !s.HasAxial(p.Add(d.Delta())) {
						if taken[place+1] {
							t.Fatalf("on %v, a ray from %v runs into another line", size, p)
						}
						taken[place+1] = true
					}
				}
			}
		}
	}
}

func TestCellSetListsEachMemberOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var set lattice.CellSet
	for range 200 {
		cells := 1 + r.IntN(400)
		set.Reset(cells)
		var want []lattice.Cell
		for range r.IntN(8) {
			first := lattice.Cell(r.IntN(cells))
			last := min(first+lattice.Cell(r.IntN(1<<r.IntN(9)))-1, lattice.Cell(cells-1)) // some runs are empty
			if first == last {
				set.Add(first)
			} else {
				set.AddRun(first, last)
			}
			for c := first; c <= last; c++ {
				if !slices.Contains(want, c) {
					want = append(want, c)
				}
			}
		}
		if !slices.Equal(set.Cells, want) {
			t.Fatalf("got %v, want %v", set.Cells, want)
		}
		for c := range lattice.Cell(cells) {
			if set.Has(c) != slices.Contains(want, c) {
				t.Fatalf("Has(%d) is %v for %v", c, set.Has(c), want)
			}
		}
	}
}

func TestStepsAlongASegment(t *testing.T) {
	for to, want := range map[image.Point]lattice.Line{
		{0, 0}:  {{0, 0}},
		{-3, 3}: {{0, 0}, {-3, 3}},
		{5, 1}:  {{0, 0}, {2, 0}, {3, 1}, {5, 1}},
		{4, -5}: {{0, 0}, {2, -2}, {2, -3}, {4, -5}},
	} {
		if got := (lattice.Line{{}}).Along(to); !slices.Equal(got, want) {
			t.Errorf("to %v: got %v, want %v", to, got, want)
		}
	}
}

func TestCrossedLeavesOutSquaresThatAreOnlyTouched(t *testing.T) {
	got := slices.Collect(lattice.Crossed(image.Pt(4, 0), image.Pt(0, 2)))
	if want := []image.Point{{4, 0}, {3, 0}, {2, 1}, {1, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLineKeepsOnlyTurns(t *testing.T) {
	var line lattice.Line
	for _, p := range []image.Point{{0, 0}, {0, 0}, {1, 0}, {3, 0}, {4, 1}, {5, 2}, {4, 1}} {
		line = line.To(p)
	}
	if want := (lattice.Line{{0, 0}, {3, 0}, {5, 2}, {4, 1}}); !slices.Equal(line, want) {
		t.Errorf("got %v, want %v", line, want)
	}
}
