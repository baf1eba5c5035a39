package crowd_test

import (
	"math/rand/v2"
	"testing"
)

// wantPlans checks the first plan, and one that has been worked on.
func (s *scene) wantPlans(t *testing.T) {
	t.Helper()
	bound := s.Unit(nil).LowerBound(s.tasks())
	for _, effort := range []int{0, 3} {
		if p := s.plan(t, effort); !near(p.LowerBound, bound) {
			t.Fatalf("the lower bound is %v, not %v\n%v", bound, p.LowerBound, s)
		}
	}
}

func TestPlansHoldUnderEveryRule(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		s := anyScene(r, pick(r, 6, 12, 20))
		s.solvableAgents(min(1+len(s.OpenCells())/pick(r, 3, 5, 12), 24)).wantPlans(t)
	})
}

func TestPlansHoldOnWideMaps(t *testing.T) {
	forEachSeed(t, 12, func(t *testing.T, r *rand.Rand) {
		wideScene(r).solvableAgents(pick(r, 1, 3, 8)).wantPlans(t)
	})
}
