package jump

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/search"
)

// randomScene is often long enough for rays to pass words, and sometimes blocks.
func randomScene(r *rand.Rand) *tabletest.Scene {
	size := tabletest.Pick(r, image.Pt(1+r.IntN(12), 1+r.IntN(12)), image.Pt(20, 20), image.Pt(40, 30), image.Pt(150, 6), image.Pt(6, 150))
	if r.IntN(20) == 0 {
		size = tabletest.Pick(r, image.Pt(2200, 1), image.Pt(3, 2200), image.Pt(100, 90))
	}
	return tabletest.Sized(r, size.X, size.Y, tabletest.Rules(r))
}

func TestFindGivesACheapestPath(t *testing.T) {
	var jumps Search // shared, as no job may leave anything to the next
	var scratch search.Scratch
	tabletest.Seeds(t, 400, func(t *testing.T, r *rand.Rand) {
		s := randomScene(r)
		planes := NewPlanes(s.Table)
		for range 2 {
			cells := s.Footholds(t, r, 16)
			half := len(cells) / 2
			goals, rest := cells[:(half+1)/2], cells[half:]
			sources, avoid, backward := rest[:1], tabletest.Pick(r, nil, nil, cells[len(goals):half]), r.IntN(2) == 0
			if backward {
				sources = slices.Clone(rest[:1+r.IntN(len(rest))])
				for _, offset := range s.Offset { // an area of sources has a shortcut
					if c := rest[0] + offset; s.Steps[c] != 0 && !slices.Contains(cells, c) && r.IntN(2) == 0 {
						sources = append(sources, c)
					}
				}
			}
			want := s.Distances(sources, backward, avoid...)
			for _, goal := range goals {
				job := search.Job{
					Table: s.Table, Sources: sources, Goals: []lattice.Cell{goal}, Anchor: sources[0],
					Local: s.Avoiding(avoid...), Backward: backward, Limit: lattice.Infinite,
				}
				cost, found := jumps.Find(planes, &job, nil, &scratch, &search.Meter{Budget: math.MaxInt})
				if found != (want[goal] != lattice.Infinite) || found && cost != want[goal] {
					t.Fatalf("from %v to %v, backward %v, avoiding %v: got %d, %v, want %d\n%v",
						s.Points(sources), s.Point(goal), backward, s.Points(avoid), cost, found, want[goal], s)
				}
				if !found {
					continue
				}
				line := jumps.Trace(nil)
				joins := line[0] == s.Point(goal) && slices.Contains(sources, s.Cell(line[len(line)-1]))
				if !backward {
					slices.Reverse(line)
				}
				if !joins || s.Walk(line, avoid...) != cost {
					t.Fatalf("%v is no path of cost %d\n%v", line, cost, s)
				}
			}
			s.Mutate(r, func(c lattice.Cell, _ lattice.Set) { planes.Update(c) })
		}
	})
}

func TestDistantMudCostsNoExpansions(t *testing.T) {
	expanded := func(lastRow string) int {
		s := tabletest.Draw(tabletest.Eight,
			". . . . . . # . . . . . .",
			". . . . . . # . . . . . .",
			". . . . . . . . . . . . .",
			". . . . . . . . . . . . .",
			". . . . . . . . . . . . .",
			". . . . . . . . . . . . .",
			". . . . . . . . . . . . .",
			lastRow)
		job := search.Job{
			Table: s.Table, Sources: []lattice.Cell{s.At(0, 0)}, Goals: []lattice.Cell{s.At(12, 0)}, Anchor: s.At(0, 0),
			Local: s.Avoiding(), Limit: lattice.Infinite,
		}
		meter := search.Meter{Budget: 6} // half the steps of the path
		if _, found := new(Search).Find(NewPlanes(s.Table), &job, nil, new(search.Scratch), &meter); !found {
			t.Fatalf("found no path in %d expansions\n%v", meter.Expanded, s)
		}
		return meter.Expanded
	}
	if plain, muddy := expanded(". . . . . . . . . . . . ."), expanded(". . . . . . 3 . . . . . ."); muddy != plain {
		t.Errorf("expanded %d cells with mud, and %d without", muddy, plain)
	}
}
