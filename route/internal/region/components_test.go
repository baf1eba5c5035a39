package region

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func checkComponents(t *testing.T, s *tabletest.Scene, c *Components, cell lattice.Cell) {
	t.Helper()
	from, to := s.Distances([]lattice.Cell{cell}, false), s.Distances([]lattice.Cell{cell}, true)
	first := cell
	for _, other := range s.All() {
		want := from[other] != lattice.Infinite
		if got, known := c.Reaches(cell, other); got != want || !known {
			t.Fatalf("from %v to %v: got %v, known %v\n%v", s.Point(cell), s.Point(other), got, known, s)
		}
		if want && to[other] != lattice.Infinite {
			first = min(first, other)
		}
	}
	if got := c.First(cell); got != first {
		t.Fatalf("the first cell for %v is %v, want %v\n%v", s.Point(cell), s.Point(got), s.Point(first), s)
	}
}

func TestComponentsAgainstASearch(t *testing.T) {
	tabletest.Seeds(t, 600, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, tabletest.Pick(r, 4, 12), tabletest.Rules(r))
		m := New(s.Table)
		ledges := func() {
			for range s.Width * s.Height * tabletest.Pick(r, 0, 0, 1, 3) {
				maptest.Check(s.Map.SetWall(maptest.Point(r, s.Map), grid.Dir(r.IntN(4)), grid.Ledge))
			}
		}
		s.Edit(ledges, m.Update)
		for range 10 {
			for range 4 {
				checkComponents(t, s, m.Components(), s.Cell(maptest.Point(r, s.Map)))
			}
			s.Mutate(r, m.Update)
		}
	})
}

func TestComponentsOutliveEditsThatChangeNoConnection(t *testing.T) {
	s := tabletest.Draw(tabletest.Eight,
		". . . . . # . .",
		". . . . . . . .",
		". . . . . # . .",
		". . . . . # . .")
	m := New(s.Table)
	for _, edit := range []struct {
		at      image.Point
		terrain grid.Terrain
		kept    bool
	}{
		{image.Pt(2, 2), grid.Rock, true},
		{image.Pt(0, 0), grid.Rock, true},
		{image.Pt(5, 3), grid.Floor, true},
		{image.Pt(5, 1), grid.Rock, true},
		{image.Pt(0, 0), grid.Floor, true},
		{image.Pt(5, 3), grid.Rock, false},
		{image.Pt(5, 0), grid.Floor, false},
	} {
		checkComponents(t, s, m.Components(), s.At(7, 3))
		s.Edit(func() { maptest.Check(s.Map.Set(edit.at, edit.terrain)) }, m.Update)
		if kept := m.CheapComponents() != nil; kept != edit.kept {
			t.Errorf("%s at %v: kept is %v", edit.terrain.Name, edit.at, kept)
		}
	}
}

func TestComponentsArePaidFor(t *testing.T) {
	s := tabletest.Draw(tabletest.Four, ". . .")
	m, cancelled := New(s.Table), make(chan struct{})
	close(cancelled)
	m.PayForComponents(int64(s.Cells()), cancelled)
	if m.PayForComponents(int64(s.Cells())-1, nil); m.CheapComponents() != nil {
		t.Error("they were made too soon")
	}
	if m.PayForComponents(1, nil); m.CheapComponents() == nil {
		t.Error("they were not made")
	}
}
