package jump

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func TestStopsOfAnEastwardRay(t *testing.T) {
	s := tabletest.Draw(tabletest.Eight,
		". . . . . . . .",
		". # . . . . . .",
		". . . . . . . .",
		". . . . . 3 . .")
	want := []string{
		". . x . . . . x",
		". . . . . . . x",
		". . x . x x x x",
		". . . . x x x x",
	}
	p := NewPlanes(s.Table)
	// It does not matter what a cell holds that no such ray can enter.
	got := s.Picture(func(c lattice.Cell) bool {
		_, entered := s.Step(c-1, lattice.E)
		return entered && p.stops.has(p.layout.Place(lattice.E, s.Point(c)))
	})
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUpdatedPlanesAreFreshOnes(t *testing.T) {
	tabletest.Seeds(t, 150, func(t *testing.T, r *rand.Rand) {
		s := randomScene(r)
		p := NewPlanes(s.Table)
		for range 6 {
			s.Mutate(r, func(c lattice.Cell, _ lattice.Set) { p.Update(c) })
			fresh := NewPlanes(s.Fresh().Table)
			for _, c := range s.All() {
				for rays := p.rays; rays != 0 && s.Steps[c] != 0; rays = rays.Rest() { // no search reads the others
					place := p.layout.Place(rays.First(), s.Point(c))
					if p.stops.has(place) != fresh.stops.has(place) || p.promising.has(place) != fresh.promising.has(place) {
						t.Fatalf("fresh planes differ for ray %d at %v\n%v", rays.First(), s.Point(c), s)
					}
				}
			}
		}
	})
}

// A ray that is not cast must be one that ends at a dead end.
func TestPromisesAndMarksAgainstAScan(t *testing.T) {
	var m marks
	tabletest.Seeds(t, 100, func(t *testing.T, r *rand.Rand) {
		s := randomScene(r)
		p, marked := NewPlanes(s.Table), map[image.Point]bool{}
		m.clear()
		for range 1 + r.IntN(5) {
			centre := maptest.Point(r, s.Map)
			m.add(p, centre)
			for i := range 9 {
				marked[centre.Add(image.Pt(i%3-1, i/3-1))] = true
			}
		}
		for rays := p.rays; rays != 0; rays = rays.Rest() {
			d, cells := rays.First(), s.All()
			if s.Offset[d] > 0 {
				slices.Reverse(cells) // so that the next cell of a ray has been seen
			}
			needsVisit := make([]bool, s.Cells()) // the end of a ray that enters the cell
			for _, c := range cells {
				place, isMarked, onward := p.layout.Place(d, s.Point(c)), marked[s.Point(c)], s.Successors(true)[d][s.Regular[c]]
				ahead := s.Regular[c].Has(d) && needsVisit[c+s.Offset[d]]
				needsVisit[c] = s.Regular[c] != s.Steps[c] || onward&^d.Set() != 0 || isMarked && onward != 0 || ahead
				if m.stops.has(place) != isMarked {
					t.Fatalf("ray %d at %v: want a mark: %v", d, s.Point(c), isMarked)
				}
				if promised := p.promising.has(place) || m.promising.has(place); (ahead || isMarked) && !promised {
					t.Fatalf("ray %d from %v has no promise\n%v", d, s.Point(c), s)
				}
			}
		}
	})
}
