package region

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/search"
)

func TestLabelsAreGenerousUntilRenewed(t *testing.T) {
	s := tabletest.Draw(tabletest.Four,
		". . # . .",
		". . . . .")
	m, west, east := New(s.Table), s.At(0, 0), s.At(4, 0)
	door := func(terrain grid.Terrain) {
		s.Edit(func() { maptest.Check(s.Map.Set(image.Pt(2, 1), terrain)) }, m.Update)
	}
	want := func(when string, connected, stale bool) {
		t.Helper()
		if m.MayConnect(west, east) != connected || m.Stale() != stale {
			t.Errorf("%s: want connected %v, and stale %v", when, connected, stale)
		}
	}
	want("at first", true, false)
	door(grid.Rock)
	cancelled := make(chan struct{})
	close(cancelled)
	m.Wasted(int64(s.Cells()), cancelled)
	m.Wasted(int64(s.Cells())-1, nil)
	want("just after shutting the door", true, true)
	m.Wasted(1, nil)
	want("once new labels are paid for", false, false)
	door(grid.Floor)
	want("after opening it", true, false)
}

func TestLabelsAgainstASearch(t *testing.T) {
	tabletest.Seeds(t, 300, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 14, tabletest.Rules(r))
		m := New(s.Table)
		for range 8 {
			from := s.Footholds(t, r, 2)[:1]
			costs, exact := s.Distances(from, false), !m.Stale() && !s.Has(moves.Ledges)
			for _, c := range s.All() {
				if may, does := m.MayConnect(from[0], c), costs[c] != lattice.Infinite; may != does && (does || exact) {
					t.Fatalf("MayConnect from %v to %v is %v\n%v", s.Point(from[0]), s.Point(c), may, s)
				}
			}
			s.Mutate(r, m.Update)
			m.Wasted(int64(r.IntN(s.Cells())), nil)
		}
	})
}

func TestLargeRegionsKeepLabelsWhenThoseRunOut(t *testing.T) {
	// Pairs of cells, more than there are labels, and then two long rows.
	const width, height = 900, 2*maxLabels/300 + 6
	cells := make([]uint8, width*height)
	for i := range cells {
		if x, y := i%width, i/width; y%2 == 1 || x%3 == 2 && y < height-4 {
			cells[i] = 1
		}
	}
	s := tabletest.Compile(maptest.Must(grid.FromPalette(width, height, []grid.Terrain{grid.Floor, grid.Rock}, cells)), tabletest.Four)
	m, lastPair := New(s.Table), s.At(width-2, height-6)
	if !m.MayConnect(lastPair, lastPair-1) || m.MayConnect(lastPair, s.At(0, height-4)) || m.MayConnect(s.At(0, height-2), s.At(0, height-4)) {
		t.Error("a pair is parted, or a long row is joined to something else")
	}
}

func TestCentreIsInTheLargestRegion(t *testing.T) {
	s := tabletest.Draw(tabletest.Four,
		". # . . .",
		". # . . .",
		". # . . .")
	if c, ok := New(s.Table).Centre(); !ok || c != s.At(3, 1) {
		t.Errorf("got %v, %v", s.Point(c), ok)
	}
	if _, ok := New(tabletest.Draw(tabletest.Four, ". # .").Table).Centre(); ok {
		t.Error("a map with no step has a centre")
	}
}

func flood(f *Flood, job search.Job) {
	f.Reset(job)
	for f.Add(job.Sources); !f.Complete(); {
		f.Step()
	}
}

func TestFloodReachesWhatASearchDoes(t *testing.T) {
	var f Flood
	tabletest.Seeds(t, 300, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 14, tabletest.Rules(r))
		cells := s.Footholds(t, r, 10)
		job := search.Job{Table: s.Table, Sources: cells[:2], Local: s.Avoiding(cells[2:]...), Backward: r.IntN(2) == 0}
		flood(&f, job)
		costs := s.Distances(job.Sources, job.Backward, job.Local.Cells...)
		entered := func(c lattice.Cell) bool { return f.Has(c) && (!job.Backward || !job.Local.Has(c)) } // a unit may start on one
		if got, want := s.Picture(entered), s.Picture(func(c lattice.Cell) bool { return costs[c] != lattice.Infinite }); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q\n%v", got, want, s)
		}
	})
}

func TestFloodHeedsLedgesAndForbiddenSteps(t *testing.T) {
	s := tabletest.Draw(tabletest.Four, ".>. . . .")
	job := search.Job{Table: s.Table, Sources: []lattice.Cell{s.At(2, 0)}, Local: s.Avoiding()}
	job.Price = func(_, to lattice.Cell) moves.Price { return moves.Price(s.At(4, 0) - to) } // 0 into the last cell
	for backward, want := range map[bool]string{false: ". x x x .", true: "x x x x x"} {
		var f Flood
		job.Backward = backward
		if flood(&f, job); s.Picture(f.Has)[0] != want {
			t.Errorf("backward %v: got %q, want %q", backward, s.Picture(f.Has), want)
		}
	}
}
