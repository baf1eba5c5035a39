package sight_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

func TestGuardsMatchReference(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(9, 9))
		for i := range 800 {
			m := randomMap(rng, layouts, 1+rng.IntN(9), 1+rng.IntN(9), 0.5)
			if i%100 < 4 {
				m = randomMap(rng, layouts, 70, 3, 0.3)
			}
			q := sight.GuardQuery{Piece: sight.Piece(i % 4), Radius: randomRadius(rng, 7), Count: pick(rng, 0, 1, 1, 3, 99)}
			if m.Layout().Hex() && q.Piece != sight.Eye {
				q.Piece = sight.Rook
			}
			isPost := func(p image.Point) bool { return !m.At(p).Blocked && !m.At(p).Opaque }
			for range pick(rng, 0, 0, 1, 3, 12) {
				if p := randomPoint(rng, m); isPost(p) {
					q.At = append(q.At, p)
				}
			}
			got := must(must(sight.New(m)).PlaceGuards(t.Context(), q))
			placed, safe := reference.NewSight(m).Guards(q.Piece.String(), radiusOf(q.Radius), q.At, q.Count)
			covered := slices.DeleteFunc(cells(m), func(p image.Point) bool { return !isPost(p) || slices.Contains(safe, p) })
			if !slices.Equal(got.Placed, placed) || got.Safe != len(safe) || !slices.Equal(slices.Collect(got.Covered.All()), covered) {
				t.Fatalf("%+v, radius %v: placed %v leaving %d, want %v leaving %d, on%s", q, radiusOf(q.Radius),
					got.Placed, got.Safe, placed, len(safe), draw(m, func(image.Point) bool { return true }))
			}
		}
	})
}
