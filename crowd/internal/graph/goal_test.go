package graph

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// scene is a random world of many tiles, and its graph.
type scene struct {
	*worldtest.World
	g     *Graph
	cells []image.Point // the open ones
}

func blankWorld(r *rand.Rand) *worldtest.World {
	size := worldtest.Pick(r, image.Pt(130, 7), image.Pt(7, 130), image.Pt(33, 26), image.Pt(40, 32), image.Pt(17, 65))
	return worldtest.Plain(r, size.X, size.Y)
}

func sceneIn(w *worldtest.World) *scene { return &scene{w, New(mover.Of(w.Router())), w.OpenCells()} }

func (s *scene) anyNode() Node { return s.g.Node(worldtest.Pick(s.Rand, s.cells...)) }

// is reports whether a cost is some value. √2 is rounded, so a difference is only as exact as its terms.
func (s *scene) is(c lattice.Cost, value, largestTerm float64) bool {
	return math.Abs(s.g.Float(c)-value) <= 1e-6*largestTerm+1e-9
}

// verify asks about some cells, in a random order.
func (s *scene) verify(t *testing.T, goal *Goal, asks int) {
	t.Helper()
	g, u := s.g, s.Unit(nil)
	costs, steps := u.CostsTo(g.Point(goal.At)), u.Steps()
	for i := range asks {
		n := worldtest.Pick(s.Rand, s.anyNode(), s.anyNode(), s.anyNode(), goal.start)
		p := g.Point(n)
		want, reaches := costs[p]
		if got := goal.Distance(n); goal.Reaches(n) != reaches || reaches && !s.is(got, want, want) || !reaches && got != lattice.Infinite {
			t.Fatalf("ask %d: from %v to %v is %v, not %v\n%v", i, p, g.Point(goal.At), want, g.Float(got), s)
		}
		if !reaches {
			continue
		}
		ends := slices.DeleteFunc(slices.Clone(steps[p]), func(to image.Point) bool { _, ok := costs[to]; return !ok })
		got := goal.Steps(n, nil)
		if len(got) != len(ends) {
			t.Fatalf("from %v the steps are %+v, not to %v\n%v", p, got, ends, s)
		}
		for _, step := range got {
			to := g.Point(step.To)
			by, gain := u.MoveCost(p, to)+costs[to], goal.Gain(n, step.To)
			if !slices.Contains(ends, to) || !s.is(step.Cost, by-want, by) || !s.is(gain, want-costs[to], by) || step.Nearer != (gain > 0) || goal.Nearer(n, step) != step.Nearer {
				t.Fatalf("from %v, at %v, to %v, at %v, the step is %+v\n%v", p, want, to, costs[to], step, s)
			}
		}
		if next := goal.Next(n); (next == None) != (n == goal.At) {
			t.Fatalf("from %v the next node is %v\n%v", p, next, s)
		}
	}
}

func TestDistancesAndDetoursAgreeWithTheReference(t *testing.T) {
	worldtest.ForEachSeed(t, 30, func(t *testing.T, r *rand.Rand) {
		s := sceneIn(blankWorld(r).ForAgents(20))
		goal := s.g.NewGoal(s.anyNode(), s.anyNode())
		s.verify(t, goal, 30)
		for range 30 {
			s.Edit()
		}
		s.g.CatchUp()
		if s.cells = s.OpenCells(); s.g.CanStand(goal.At) {
			goal.Renew(s.anyNode())
			s.verify(t, goal, 30)
		}
	})
}

// verifyEstimate checks that on the ways from a start to a goal, no step raises the estimate by more than it costs.
func (s *scene) verifyEstimate(t *testing.T, start, goal Node) {
	t.Helper()
	g, e, to := s.g, s.g.estimate(start, goal), s.g.NewGoal(goal, start)
	if !to.Reaches(start) {
		return
	}
	for _, p := range s.cells {
		n := g.Node(p)
		for _, step := range g.Steps(n, nil) {
			if to.Reaches(step.To) && e.at(g, step.To)-e.at(g, n) > step.Cost {
				t.Fatalf("from %v the estimate rises too much at the step from %v to %v\n%v", g.Point(start), p, g.Point(step.To), s)
			}
		}
	}
}

// Landmarks come with the work that searches do, and go with an edit.
func TestLandmarksChangeNoDistance(t *testing.T) {
	worldtest.ForEachSeed(t, 20, func(t *testing.T, r *rand.Rand) {
		s := sceneIn(blankWorld(r).ForAgents(20))
		for s.g.Plain() {
			s = sceneIn(blankWorld(r).ForAgents(20))
		}
		for range 2 {
			early := s.g.NewGoal(s.anyNode(), s.anyNode())
			for goals := 0; len(s.g.landmarks.costs) < 4 || s.g.landmarks.revision != s.g.revision; goals++ {
				if s.g.NewGoal(s.anyNode(), s.anyNode()).Distance(s.anyNode()); goals == 100_000 {
					t.Fatalf("no landmarks come\n%v", s)
				}
			}
			s.verifyEstimate(t, s.anyNode(), s.anyNode())
			s.verify(t, early, 10)
			s.verify(t, s.g.NewGoal(s.anyNode(), s.anyNode()), 30)
			for range 30 {
				s.Edit()
			}
			s.g.CatchUp()
			s.cells = s.OpenCells()
		}
	})
}

func TestCoverHoldsEveryWayThatIsShortEnough(t *testing.T) {
	worldtest.ForEachSeed(t, 40, func(t *testing.T, r *rand.Rand) {
		w := blankWorld(r)
		w.Rules = route.Rules{}
		s := sceneIn(w.Scatter())
		g, u, start := s.g, s.Unit(nil), s.anyNode()
		from := u.CostsFrom(g.Point(start))
		end := s.cells[slices.IndexFunc(s.cells, func(p image.Point) bool { _, ok := from[p]; return ok })]
		to, goal := u.CostsTo(end), g.NewGoal(g.Node(end), start)
		if !g.Plain() || !goal.Reaches(start) || goal.CountSteps(start) != int(from[end]) {
			t.Fatalf("from %v to %v is not %v steps\n%v", g.Point(start), end, from[end], s)
		}
		for _, extra := range []int{0, 1, 2, 5, 12, 40, 1000} {
			goal.Cover(extra)
			for _, p := range s.cells {
				nodes, least := goal.Covered(g.Node(p).Tile())
				left, reaches := to[p]
				covered := nodes>>(g.Node(p)&63)&1 != 0
				if covered && (!reaches || int(left) < int(least)) || !covered && reaches && from[p]+left <= from[end]+float64(extra) {
					t.Fatalf("from %v to %v, with %d steps more, %v is covered: %t, at %d or more\n%v", g.Point(start), end, extra, p, covered, least, s)
				}
			}
		}
	})
}
