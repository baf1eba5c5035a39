package crowd_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// busyScene is so crowded that its first plan is far from the cheapest, and none is proven to be.
func busyScene(rules route.Rules) *scene {
	w := worldtest.Plain(rand.New(rand.NewPCG(2, 2)), 18, 14)
	w.Rock, w.Walls, w.Rules = 0.1, 0.05, rules
	return (&scene{World: w.Scatter()}).solvableAgents(60)
}

// solveUntil cancels the work once the progress is enough.
func (s *scene) solveUntil(t *testing.T, effort int, enough func(crowd.Progress) bool) *crowd.Plan {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, err := crowd.Solve(ctx, s.Router(), s.agents, crowd.Options{Effort: &effort, Progress: func(p crowd.Progress) {
		if enough(p) {
			cancel()
		}
	}})
	if err != nil {
		t.Fatalf("%v\n%v", err, s)
	}
	s.verify(t, p)
	return p
}

func TestEffortAndSeedDecideThePlan(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, rules := range []route.Rules{{}, eightWays} {
		s := busyScene(rules)
		o := crowd.Options{Effort: new(15), Seed: 5}
		want := must(s.solveWith(t, o))
		used := s.Router()
		must(used.BuildIndex(t.Context(), route.IndexOptions{}))
		for _, cores := range []int{1, 2, 7} {
			runtime.GOMAXPROCS(cores)
			if got := must(crowd.Solve(t.Context(), used, s.agents, o)); !samePaths(got, want) {
				t.Errorf("%v ways: %d cores give another plan", rules.Moves, cores)
			}
			o.Time, o.Progress = time.Hour, func(crowd.Progress) {} // which change nothing
		}
		if o.Seed++; samePaths(must(s.solveWith(t, o)), want) {
			t.Errorf("%v ways: another seed gives the same plan", rules.Moves)
		}
	}
}

func TestOneRouterServesManyGoroutines(t *testing.T) {
	s := busyScene(eightWays)
	r, o, plans := s.Router(), crowd.Options{Effort: new(3)}, make(chan *crowd.Plan, 3)
	for range cap(plans) {
		go func() { plans <- must(crowd.Solve(t.Context(), r, s.agents, o)) }()
	}
	want := must(s.solveWith(t, o))
	for range cap(plans) {
		if !samePaths(<-plans, want) {
			t.Error("a goroutine got another plan")
		}
	}
}

func TestProgressFallsFromTheFirstPlanToTheLast(t *testing.T) {
	for _, rules := range []route.Rules{{}, eightWays} {
		s := busyScene(rules)
		var told []crowd.Progress
		p := must(s.solveWith(t, crowd.Options{Effort: new(30), Progress: func(p crowd.Progress) { told = append(told, p) }}))
		first := must(s.solveWith(t, crowd.Options{Effort: new(0)}))
		if len(told) < 2 || told[0].Cost != first.Cost || told[len(told)-1].Cost != p.Cost {
			t.Fatalf("from a cost of %v to %v, the progress is %v", first.Cost, p.Cost, told)
		}
		for i, now := range told[1:] {
			if now.Cost >= told[i].Cost || now.Elapsed < told[i].Elapsed || now.LowerBound != p.LowerBound {
				t.Fatalf("%+v follows %+v", now, told[i])
			}
		}
	}
}

func TestCancellingBeforeTheFirstPlan(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := busyScene(route.Rules{})
	if p, err := crowd.Solve(ctx, s.Router(), s.agents, crowd.Options{}); p != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestCancellingLaterGivesTheBestSoFar(t *testing.T) {
	s := busyScene(route.Rules{})
	for _, plans := range []int{1, 10} {
		told, last := 0, 0.0
		p := s.solveUntil(t, math.MaxInt, func(p crowd.Progress) bool {
			told, last = told+1, p.Cost
			return told == plans
		})
		if told < plans || p.Cost != last || p.Optimal {
			t.Errorf("after %d plans, the last of cost %v, the cost is %v", told, last, p.Cost)
		}
	}
}

// Each of these would never end if its other limit were the one that counts.
func TestTheFirstLimitEndsTheWork(t *testing.T) {
	s := busyScene(route.Rules{})
	for _, o := range []crowd.Options{{Time: 1}, {Time: 1, Effort: new(math.MaxInt)}, {Time: math.MaxInt64, Effort: new(1)}} {
		if _, err := s.solveWith(t, o); err != nil {
			t.Errorf("%+v: %v", o, err)
		}
	}
	alone := draw(route.Rules{}, "a... ...a")
	if p, err := alone.solveWith(t, crowd.Options{Time: math.MaxInt64}); err != nil || !p.Optimal {
		t.Errorf("at the lower bound: %+v, %v", p, err)
	}
}

// Three agents on a ring can never change their order, but there are too many ways to try.
func TestALimitOfTimeEndsASearchThatHasGoneAstray(t *testing.T) {
	side := strings.Repeat(".", 200)
	m := must(grid.FromRows([]string{side, "." + strings.Repeat("#", 198) + ".", side}))
	agents := []crowd.Agent{{From: image.Pt(0, 0), To: image.Pt(1, 0)}, {From: image.Pt(1, 0), To: image.Pt(0, 0)}, {From: image.Pt(2, 0), To: image.Pt(2, 0)}}
	if plan, err := crowd.Solve(t.Context(), must(route.New(m, route.Rules{})), agents, crowd.Options{Time: 1}); plan != nil || !errors.Is(err, crowd.ErrGaveUp) {
		t.Errorf("got %v and the error %v, want ErrGaveUp", plan, err)
	}
}
