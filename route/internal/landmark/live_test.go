package landmark

import (
	"image"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/search"
)

func TestNoStepOutrunsALivePlane(t *testing.T) {
	tabletest.Seeds(t, 200, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 18, tabletest.Rules(r))
		build := func() *search.Landmarks { return maptest.Must(Build(t.Context(), s.Table, 1<<30, quiet)) }
		shared, twin := build(), build()
		live := Follow(shared, true)
		for range 10 {
			if s.Mutate(r, nil); r.IntN(5) == 0 {
				live.Renew(s.Table, 1+r.IntN(MostPlanes))
			}
			live.Update(s.Table, []image.Rectangle{s.Bounds()}, r.IntN(4))
			for _, p := range live.Planes {
				wantConsistent(t, s, p)
			}
		}
		if !reflect.DeepEqual(shared, twin) {
			t.Fatal("the landmarks that were followed have changed")
		}
	})
}

func wantConsistent(t *testing.T, s *tabletest.Scene, p search.Plane) {
	for _, c := range s.All() {
		for d := range lattice.None {
			if cost, legal := s.Step(c, d); legal {
				if rise := (lattice.Cost(p.Levels[c+s.Offset[d]]) - lattice.Cost(p.Levels[c])) * p.Unit; p.From && rise > cost || p.To && -rise > cost {
					t.Fatalf("step %d from %v costs %d, but rises by %d\n%v", d, s.Point(c), cost, rise, s)
				}
			}
		}
	}
}
