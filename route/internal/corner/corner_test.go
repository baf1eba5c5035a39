package corner

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func TestCornersOfRockAndWalls(t *testing.T) {
	s := tabletest.Draw(tabletest.Eight,
		". . . . . . .",
		". # . . . . .",
		". . . . . .|.")
	want := []string{
		"x . x . . . .",
		". . . . . x x",
		"x . x . . . .",
	}
	f := NewFinder(s.Table)
	got := s.Picture(func(c lattice.Cell) bool {
		n, ok := f.Number(s.Point(c))
		return ok && f.Points[n] == s.Point(c)
	})
	if !slices.Equal(got, want) || len(f.Points) != 6 {
		t.Errorf("got %q of %v, want %q", got, f.Points, want)
	}
}

// Every shortest path is direct, or as short by way of a corner that its start reaches.
func TestReachHoldsTheFirstBendOfEveryPath(t *testing.T) {
	var scan Scan
	tabletest.Seeds(t, 150, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Plain(r, tabletest.Pick(r, 12, 12, 30), tabletest.Eight)
		f, from := NewFinder(s.Table), s.Footholds(t, r, 2)[:1]
		start, want := s.Point(from[0]), s.Distances(from, false)
		explained := make([]bool, s.Cells())
		for _, n := range scan.Reach(f, start) {
			corner := f.Points[n]
			leg := s.Walk([]image.Point{start, s.Elbow(start, corner), corner})
			if leg == lattice.Infinite || corner == start {
				t.Fatalf("%v does not reach %v, diagonal steps first\n%v", start, corner, s)
			}
			for c, rest := range s.Distances([]lattice.Cell{s.Cell(corner)}, false) {
				explained[c] = explained[c] || rest == want[c]-leg
			}
		}
		for _, c := range s.All() {
			if _, direct := s.Direct(start, s.Point(c)); want[c] != lattice.Infinite && !direct && !explained[c] {
				t.Fatalf("no corner that %v reaches is on the way to %v\n%v", start, s.Point(c), s)
			}
		}
	})
}

func TestLinksAreTaut(t *testing.T) {
	s := tabletest.Draw(tabletest.Eight,
		". . . . . . .",
		". . . . . # .",
		". . . . . . .",
		". . . . . . .",
		". # . . . . .",
		". . . . . . .")
	f := NewFinder(s.Table)
	far, _ := f.Number(image.Pt(4, 2))
	// A path that heads north-east can wrap tightly round the lower rock from 0,3, but not from 2,3.
	if from := image.Pt(2, 3); !slices.Contains(new(Scan).Reach(f, image.Pt(2, 2)), far) || slices.Contains(new(Scan).Links(f, from), far) {
		t.Errorf("4,2 is not reached from 2,2, or is linked to %v", from)
	}
	near, _ := f.Number(image.Pt(4, 0))
	if !slices.Contains(new(Scan).Links(f, image.Pt(0, 3)), near) {
		t.Error("0,3 is not linked to 4,0")
	}
}
