package lns

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

func blankWorld(r *rand.Rand) *worldtest.World {
	size := worldtest.Pick(r, image.Pt(70, 2), image.Pt(3, 40), image.Pt(18, 10), image.Pt(9, 9), image.Pt(5, 4))
	return worldtest.Plain(r, size.X, size.Y)
}

// wander returns a wasteful plan. Each agent mostly goes on as it went, for a number of ticks of its own.
func wander(w *worldtest.World, starts []image.Point) (tasks []reference.Task, paths [][]image.Point) {
	u, at := w.Unit(nil), starts
	steps, ticks := u.Steps(), worldtest.Pick(w.Rand, 20, 70, 140)
	paths, lasts := make([][]image.Point, len(at)), make([]int, len(at))
	for i := range at {
		paths[i], lasts[i] = []image.Point{at[i]}, w.IntN(ticks)
	}
	for tick := range ticks {
		next := slices.Clone(at)
		for i, path := range paths {
			if ends := steps[at[i]]; tick < lasts[i] && len(ends) > 0 && !w.OneIn(8) {
				if next[i] = at[i].Mul(2).Sub(path[max(tick-1, 0)]); !slices.Contains(ends, next[i]) || w.OneIn(10) {
					next[i] = worldtest.Pick(w.Rand, ends...)
				}
				if u.CheckTick(at, next) != nil {
					next[i] = at[i]
				}
			}
			paths[i] = append(path, next[i])
		}
		at = next
	}
	for i, path := range paths {
		tasks, paths[i] = append(tasks, reference.Task{From: path[0], To: at[i]}), path[:reference.LastArrival(path)+1]
	}
	return tasks, paths
}

func convert[A, B any](from []A, f func(A) B) (to []B) {
	for _, a := range from {
		to = append(to, f(a))
	}
	return to
}

func refinerFor(g *graph.Graph, tasks []reference.Task, paths [][]image.Point, seed uint64) *Refiner {
	goals := convert(tasks, func(t reference.Task) *graph.Goal { return g.NewGoal(g.Node(t.To), g.Node(t.From)) })
	var distances []lattice.Cost
	for i, goal := range goals {
		distances = append(distances, goal.Distance(g.Node(tasks[i].From)))
	}
	nodes := convert(paths, func(path []image.Point) []graph.Node { return convert(path, g.Node) })
	return New(g, goals, distances, nodes, effort.NewMeter(&g.Work, effort.Unlimited, time.Time{}, nil), seed)
}

// reroute gives agents new paths, one at a time. Each must be sound and within its limit, and,
// where every tick costs the same, the cheapest. It returns the board that found them.
func reroute(t *testing.T, w *worldtest.World) board {
	t.Helper()
	g, u, cells := graph.New(mover.Of(w.Router())), w.Unit(nil), w.OpenCells()
	tasks, paths := wander(w, cells[:min(1+len(cells)/4, 12)])
	r := refinerFor(g, tasks, paths, w.Uint64())
	_, uniform := g.LeastTick()
	for range 8 {
		i := w.IntN(len(tasks))
		agent, path := int32(i), slices.Clone(r.paths[i])
		limit := worldtest.Pick(w.Rand, 0, g.Wait, 2*g.Wait, 7*g.Wait, r.delays[i], r.delays[i], r.delays[i]+100*g.Wait)
		if r.remove(agent, path); r.apart {
			r.board.remove(agent, path)
		}
		found, ok := r.board.route(agent, []graph.Node{path[0]}, limit)
		cost := math.Inf(1)
		if ok {
			path, r.delays[i], cost = found.path, found.delay, g.Float(r.distances[i]+found.delay)
			paths[i] = convert(path, g.Point)
			if _, err := u.CheckPlan(tasks, paths); err != nil || found.delay > limit || g.Cost(path) != r.distances[i]+found.delay {
				t.Fatalf("agent %d has a delay of %d, and a limit of %d: %v\n%v\n%v", i, found.delay, limit, err, paths, w)
			}
		}
		if uniform {
			others := slices.Delete(slices.Clone(paths), i, i+1)
			if want := u.CheapestAmong(tasks[i], others, int(r.words)*64-1, min(cost, g.Float(r.distances[i]+limit))); cost != want {
				t.Fatalf("agent %d pays %v, not %v\n%v\n%v", i, cost, want, paths, w)
			}
		}
		if r.add(agent, path); r.apart {
			r.board.add(agent, path)
		}
	}
	return r.board
}

func TestWaveFindsTheEarliestArrival(t *testing.T) {
	worldtest.ForEachSeed(t, 60, func(t *testing.T, r *rand.Rand) {
		w := blankWorld(r)
		w.Rules = route.Rules{}
		if _, ok := reroute(t, w.Scatter()).(*wave); !ok {
			t.Fatal("another board was used")
		}
	})
}

func TestSafeIntervalsGiveTheEarliestArrival(t *testing.T) {
	worldtest.ForEachSeed(t, 60, func(t *testing.T, r *rand.Rand) {
		w := blankWorld(r)
		w.Rules, w.Ledges, w.Links, w.PlainLinks = route.Rules{}, w.OneIn(2), 0.02, true
		w.Map = maptest.Must(w.Map.WithLayout(worldtest.Pick(r, maptest.Layouts...)))
		for w.Scatter(); graph.New(mover.Of(w.Router())).Plain(); {
			w.Link(w.Point())
		}
		if s, ok := reroute(t, w).(*sipp); !ok || !s.uniform {
			t.Fatal("another board was used")
		}
	})
}

func TestNewPathsAreSoundUnderEveryRule(t *testing.T) {
	worldtest.ForEachSeed(t, 100, func(t *testing.T, r *rand.Rand) { reroute(t, blankWorld(r).ForAgents(8)) })
}
