package sight_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

// checkSeenFrom asks about random targets, half of them opaque, on a random map.
func checkSeenFrom(t *testing.T, rng *rand.Rand, m *grid.Map, v *sight.View, slow func(*sight.Scene, sight.Query) []image.Point) {
	t.Helper()
	s := must(sight.New(m))
	for range 4 {
		q := randomQuery(rng, m)
		check(m.Set(q.From, pick(rng, grid.Floor, grid.Rock)))
		want := slices.DeleteFunc(slow(s, q), func(p image.Point) bool {
			return q.Cone != nil && !reference.InCone(m.Layout(), q.From, p, q.Cone.Facing, q.Cone.Angle)
		})
		check(s.SeenFrom(q, v))
		if got := slices.Collect(v.All()); !slices.Equal(got, want) || slices.ContainsFunc(want, func(p image.Point) bool { return !v.Has(p) }) {
			t.Fatalf("target %v, radius %v, cone %v, walls %v: got%s\nwant%s", q.From, radiusOf(q.Radius), q.Cone,
				slices.Collect(m.Walls()), draw(m, v.Has), draw(m, func(p image.Point) bool { return slices.Contains(want, p) }))
		}
	}
}

func TestSeenFromMatchesReference(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(10, 10))
		var v sight.View // shared, so that leftovers would show
		for range 400 {
			m := randomMap(rng, layouts, 1+rng.IntN(12), 1+rng.IntN(12), 0.8)
			checkSeenFrom(t, rng, m, &v, func(_ *sight.Scene, q sight.Query) []image.Point {
				return reference.NewSight(m).SeenFrom(q.From, radiusOf(q.Radius))
			})
		}
	})
}

func TestSeenFromMatchesTwoPointTestOnLargeMaps(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(11, 11))
		var v sight.View
		for range 60 {
			size := pick(rng, image.Pt(64, 40), image.Pt(129, 30), image.Pt(700, 6), image.Pt(6, 300))
			m := randomMap(rng, layouts, size.X, size.Y, pick(rng, 0.01, 0.1))
			checkSeenFrom(t, rng, m, &v, func(s *sight.Scene, q sight.Query) []image.Point {
				return slices.DeleteFunc(cells(m), func(p image.Point) bool {
					return !must(s.Sees(sight.Query{From: p, Radius: q.Radius}, q.From))
				})
			})
		}
	})
}

func TestSeenFromRefusesBadInput(t *testing.T) {
	_, s := twoRooms()
	var v sight.View
	for want, q := range map[error]sight.Query{grid.ErrOffMap: {From: image.Pt(8, 0)}, sight.ErrBadQuery: {Radius: new(-1.0)}} {
		check(s.SeenFrom(sight.Query{}, &v))
		if err := s.SeenFrom(q, &v); !errors.Is(err, want) || v.Len() > 0 {
			t.Errorf("got %v and %d cells, want %v", err, v.Len(), want)
		}
	}
	if s.SeenFrom(sight.Query{}, nil) == nil || (*sight.Scene)(nil).SeenFrom(sight.Query{}, &v) == nil {
		t.Error("nil is taken for a Scene or a View")
	}
}

func TestWarmSeenFromAllocatesNothing(t *testing.T) {
	_, s := twoRooms()
	var v sight.View
	ask := func() {
		for x := range 8 {
			check(s.SeenFrom(sight.Query{From: image.Pt(x, 0)}, &v))
		}
	}
	if n := testing.AllocsPerRun(10, ask); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
