package moves_test

import (
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func TestBaselineCountsWhatDiffersNow(t *testing.T) {
	tabletest.Seeds(t, 100, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 12, tabletest.Rules(r))
		then := tabletest.Compile(s.Map.Clone(), s.Rules)
		often, once := moves.NewBaseline(s.Table), moves.NewBaseline(s.Table)
		for range 10 {
			s.Mutate(r, nil)
			often.Compare(s.Table, s.Bounds())
		}
		once.Compare(s.Table, s.Bounds())
		opened := 0
		for _, c := range s.All() {
			for d := range lattice.None {
				_, was := then.Step(c, d)
				if _, is := s.Step(c, d); is && !was {
					opened++
					break
				}
			}
		}
		if often.Opened != opened || often.Drift() != once.Drift() {
			t.Fatalf("%d cells opened, want %d; a drift of %d, want %d\n%v", often.Opened, opened, often.Drift(), once.Drift(), s)
		}
	})
}
