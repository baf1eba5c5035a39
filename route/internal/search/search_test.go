package search

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func unlimited() *Meter { return &Meter{Budget: math.MaxInt} }

// randomJob returns a job with one goal, under any rules, and the reference's
// view of it.
func randomJob(t *testing.T, r *rand.Rand) (*tabletest.Scene, Job, *reference.Unit) {
	rules := tabletest.Rules(r)
	rules.TurnPrice = tabletest.Pick[moves.Price](r, 0, 0, 0, 0, 0, 300, 10000)
	s := tabletest.Pick(r, tabletest.Random, tabletest.Random, tabletest.Plain)(r, 12, rules)
	cells, unit := s.Footholds(t, r, 8), s.Unit()
	job := Job{Table: s.Table, Goals: cells[:1], Sources: cells[1:2], Anchor: cells[1], Local: s.Avoiding(), Limit: lattice.Infinite, Backward: r.IntN(2) == 0}
	if job.Backward {
		job.Sources = cells[1:min(len(cells), 2+r.IntN(3))]
	}
	if s.Size == 1 && len(cells) > 4 && r.IntN(3) == 0 {
		job.Local, unit.Avoid = s.Avoiding(cells[4:]...), s.Points(cells[4:])
	}
	if r.IntN(8) == 0 {
		costs := []float64{0.5, 1, 1, 2.25, 4, math.Inf(1)}
		unit.StepCost = func(a, b image.Point) float64 { return costs[(a.X*7+a.Y*3+b.X*5+b.Y*b.X)%len(costs)] }
		job.MinPrice, job.Price = 500, func(a, b lattice.Cell) moves.Price {
			if cost := unit.StepCost(s.Point(a), s.Point(b)); !math.IsInf(cost, 1) {
				return moves.PriceOf(cost)
			}
			return 0
		}
	}
	return s, job, unit
}

func referenceCosts(s *tabletest.Scene, job Job, unit *reference.Unit) map[image.Point]float64 {
	if job.Backward {
		return unit.CostsTo(s.Points(job.Sources)...)
	}
	return unit.CostsFrom(s.Points(job.Sources)...)
}

func near(s *tabletest.Scene, got lattice.Cost, want float64) bool {
	return math.Abs(s.Scale.Float(got)-want) <= want*1e-6
}

func TestSearchesFindTheReferencesCost(t *testing.T) {
	var scratch Scratch // shared, as no job may leave anything to the next
	tabletest.Seeds(t, 500, func(t *testing.T, r *rand.Rand) {
		s, job, unit := randomJob(t, r)
		want, reachable := referenceCosts(s, job, unit)[s.Point(job.Goals[0])]
		check := func(name string, end lattice.Cell) {
			if (end != NoCell) != reachable || reachable && (end != job.Goals[0] || !near(s, scratch.Costs.At(end), want)) {
				t.Fatalf("%s ended at cell %d, for %d, want %v, %v\n%v", name, end, scratch.Costs.At(job.Goals[0]), want, reachable, s)
			}
			if !reachable {
				return
			}
			line := scratch.Trace(nil, end)
			source := s.Cell(line[len(line)-1])
			if !job.Backward {
				slices.Reverse(line)
			}
			if !slices.Contains(job.Sources, source) || job.Price == nil && s.Walk(line, job.Local.Cells...) != scratch.Costs.At(end) {
				t.Fatalf("%s traced %v, which does not cost %v\n%v", name, line, want, s)
			}
		}
		check("A*", scratch.AStar(job, nil, unlimited()))
		check("Dijkstra", scratch.Dijkstra(job, unlimited()))
		if job.Features().Allows(moves.BreadthFirst) && !job.againstLedges() {
			check("breadth-first", scratch.BreadthFirst(job, unlimited()))
		}
	})
}

func TestFillKeepsTheReferencesCosts(t *testing.T) {
	var scratch Scratch
	var result Result
	tabletest.Seeds(t, 400, func(t *testing.T, r *rand.Rand) {
		s, job, unit := randomJob(t, r)
		limit := tabletest.Pick(r, math.Inf(1), math.Inf(1), 0, 2.3456, 9.8765)
		job.Goals, job.Limit, job.Record = nil, s.Scale.AtMost(limit), !math.IsInf(limit, 1)
		meter, costs := unlimited(), referenceCosts(s, job, unit)
		scratch.Fill(job, meter)
		count, within := scratch.Keep(&result, meter), 0
		for _, c := range s.All() {
			want, ok := costs[s.Point(c)]
			if ok = ok && want <= limit; ok {
				within++
			}
			if got, reached := result.At(c); reached != ok || ok && !near(s, got.Cost, want) {
				t.Fatalf("at %v within %v: got %v, %v, want %v, %v\n%v", s.Point(c), limit, s.Scale.Float(got.Cost), reached, want, ok, s)
			}
		}
		if listed := len(slices.Collect(result.All())); count != within || listed != within {
			t.Fatalf("counted %d cells and listed %d, want %d\n%v", count, listed, within, s)
		}
	})
}

func TestHeuristicNeverOvershoots(t *testing.T) {
	tabletest.Seeds(t, 1200, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Pick(r, tabletest.Random(r, 30, tabletest.Rules(r)), tabletest.Linked(r, tabletest.Pick(r, 24, 80)))
		cells, consistent := s.Footholds(t, r, 4), r.IntN(2) == 0
		job := Job{Table: s.Table, Local: s.Avoiding(), Goals: tabletest.Pick(r, cells[1:2], cells[1:]), Anchor: cells[0], Backward: r.IntN(2) == 0}
		var h Heuristic
		h.Aim(&job, nil, consistent)
		left := s.Distances(job.Goals, !job.Backward)
		at := func(c lattice.Cell) lattice.Cost { return h.At(c, s.Axial(c)) }
		for _, c := range s.All() {
			if at(c) > left[c] {
				t.Fatalf("between %v and %v: estimated %d, but it costs %d\n%v", s.Point(c), h.Goal, at(c), left[c], s)
			}
			for steps := job.Legal(c); consistent && steps != 0; steps = steps.Rest() {
				if d := steps.First(); at(c)-at(c+s.Offset[d]) > job.StepCost(c, d, 0) {
					t.Fatalf("toward %v, step %d from %v lowers the estimate by more than it costs\n%v", h.Goal, d, s.Point(c), s)
				}
			}
			for link := range job.Links(c) {
				if consistent && at(c)-at(link.To) > link.Cost {
					t.Fatalf("toward %v, a link from %v lowers the estimate by more than it costs\n%v", h.Goal, s.Point(c), s)
				}
			}
		}
	})
}

func TestHeuristicKnowsTheGroundAroundItsGoal(t *testing.T) {
	s := tabletest.Draw(tabletest.Four, ". . . . . . . . . 4 4 4 4 4 4 4 4 8 8 8 8")
	job := Job{Table: s.Table, Goals: []lattice.Cell{s.At(20, 0)}, Anchor: s.At(0, 0)}
	var h Heuristic
	const cost, slack = 8 + 8*4 + 4*8, 8 - 1 // each change of price may be up to a step early
	if h.Aim(&job, nil, true); s.Scale.Float(h.At(job.Anchor, image.Point{})) < cost-slack {
		t.Errorf("estimated %v for a cost of %v", s.Scale.Float(h.At(job.Anchor, image.Point{})), cost)
	}
}

func TestHeuristicDiscountsOnlyWhatCheapCellsSave(t *testing.T) {
	s := tabletest.Draw(tabletest.Four, "4 4 4 4 4 .")
	job := Job{Table: s.Table, Goals: []lattice.Cell{s.At(5, 0)}, Anchor: s.At(0, 0)}
	for consistent, want := range map[bool]float64{false: 17, true: 5} {
		var h Heuristic
		if h.Aim(&job, nil, consistent); s.Scale.Float(h.At(job.Anchor, image.Point{})) != want {
			t.Errorf("consistent %v: got %v, want %v", consistent, s.Scale.Float(h.At(job.Anchor, image.Point{})), want)
		}
	}
}

func TestCostsForgetAtEachReset(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var costs Costs
	for range 500 {
		cells, known := tabletest.Pick(r, 8, 8, 8, 8, 8, 16), map[lattice.Cell]lattice.Cost{}
		costs.Reset(cells)
		for range 12 {
			// Costs this high make the base start over every few resets.
			c, cost := lattice.Cell(r.IntN(cells)), tabletest.Pick(r, 0, 1, 2, 1<<40, 1<<61, lattice.Infinite-1)
			old, ok := known[c]
			if got := costs.At(c); ok && got != old || !ok && got >= 0 || costs.Below(c, cost) != (ok && old < cost) {
				t.Fatalf("cell %d has cost %d, want %d, %v", c, got, old, ok)
			}
			better := !ok || cost < old
			if costs.Improve(c, cost) != better {
				t.Fatalf("%d improves on %d, %v: want %v", cost, old, ok, better)
			}
			if better {
				known[c] = cost
			}
		}
	}
}
