package sight_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

func editAtRandom(rng *rand.Rand, m *grid.Map) {
	switch p, side := randomPoint(rng, m), maptest.Side(rng, m); rng.IntN(8) {
	case 0:
		check(m.Set(p, grid.Rock))
	case 1:
		check(m.SetWall(p, side, pick(rng, wallKinds...)))
	case 2, 3, 4:
		check(m.Set(p, grid.Floor))
	default:
		check(m.RemoveWall(p, side))
	}
}

func TestSceneFollowsEdits(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(6, 6))
		var v sight.View
		for range 20 {
			m := randomMap(rng, layouts, pick(rng, 8, 9, 17, 66), 6, 0.3)
			s := must(sight.New(m))
			for range 40 {
				for range pick(rng, 1, 1, 1, 5, 30, 30, 6000) {
					editAtRandom(rng, m)
				}
				if rng.IntN(10) == 0 {
					check(m.Define(grid.Terrain{Name: fog.Name, Opaque: rng.IntN(2) == 0}))
				}
				checkView(t, m, s, reference.NewSight(m), sight.Query{From: randomPoint(rng, m)}, &v)
			}
		}
	})
}

func TestManyGoroutinesAfterAnEdit(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(7, 7))
		m := randomMap(rng, layouts, 20, 12, 0.2)
		s := must(sight.New(m))
		for range 30 {
			editAtRandom(rng, m)
			q := sight.Query{From: randomPoint(rng, m)}
			want := reference.NewSight(m).View(q.From, math.Inf(1))
			var viewers sync.WaitGroup
			for range 16 {
				viewers.Go(func() {
					var v sight.View
					if err := s.Look(q, &v); err != nil || !slices.Equal(slices.Collect(v.All()), want) {
						t.Errorf("from %v: wrong view, error %v", q.From, err)
					}
				})
			}
			viewers.Wait()
		}
	})
}
