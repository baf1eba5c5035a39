// Package lns makes a plan cheaper by large-neighbourhood search (Li et al.). Again and again it takes a few
// agents out, finds each a new path round all the others, and keeps those unless they are much worse.
package lns

import (
	"math/bits"
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// plan is the paths that have been accepted, and what the searches need to know.
type plan struct {
	*timetable
	g         *graph.Graph
	goals     []*graph.Goal
	distances []lattice.Cost
	delays    []lattice.Cost // what each agent pays beyond its distance
	pending   []bool         // it is in the group, and has no new path yet
	meter     *effort.Meter
	random    effort.Random
}

// board holds paths, and finds one more.
type board interface {
	add(agent int32, path []graph.Node)
	remove(agent int32, path []graph.Node)
	// route returns a cheap path for an agent that is not on the board, with a delay that is within a limit. It
	// is given a path with the start alone, whose memory it takes.
	route(agent int32, path []graph.Node, limit lattice.Cost) (_ way, ok bool)
}

type way struct {
	path  []graph.Node
	delay lattice.Cost
}

// Refiner holds a plan while it is improved.
type Refiner struct {
	plan
	board   board
	apart   bool // the board is not the plan's timetable
	tactics []tactic

	delay, bestDelay lattice.Cost
	best             [][]graph.Node
	changed          []int32 // whose paths differ from the best
	isChanged        []bool

	group      []int32
	old, fresh []way
	unused     [][]graph.Node
	steps      []graph.Step
}

const (
	maxBytes   = 1 << 30 // that the tables of a Refiner take, roughly
	mostStates = 1 << 22 // of one search, which then fails
)

// New returns a Refiner for some paths, which it overwrites with cheaper ones. It returns nil if its
// tables would be too large, or the meter runs out.
func New(g *graph.Graph, goals []*graph.Goal, distances []lattice.Cost, paths [][]graph.Node, meter *effort.Meter, seed uint64) *Refiner {
	ticks := 0
	for _, path := range paths {
		ticks = max(ticks, len(path))
	}
	words := int32((ticks+ticks/8+32)/64 + 1)
	if 16*int64(words)*int64(g.Tiles()+len(paths)) > maxBytes {
		return nil
	}
	r := &Refiner{tactics: newTactics(), best: paths, isChanged: make([]bool, len(paths)), plan: plan{
		g: g, goals: goals, distances: distances, meter: meter,
		random: effort.Random(seed), delays: make([]lattice.Cost, len(paths)), pending: make([]bool, len(paths)),
	}}
	s := &sipp{timetable: newTimetable(g, len(paths), words), plan: &r.plan}
	s.leastTick, s.uniform = g.LeastTick()
	if r.timetable, r.board, r.apart = &s.timetable, s, s.uniform && g.Plain(); r.apart {
		r.board = &wave{frames: newFrames(g, goals, words, r.memory), plan: &r.plan, state: make([]tileState, g.Tiles())}
	}
	for i, path := range paths {
		if r.add(int32(i), slices.Clone(path)); r.apart {
			r.board.add(int32(i), path)
		}
		r.delays[i] = g.Cost(path) - distances[i]
		if r.delay, g.Work = r.delay+r.delays[i], g.Work+effort.Work(len(path)); r.isSpent() {
			return nil
		}
	}
	r.bestDelay = r.delay
	return r
}

func (p *plan) isSpent() bool { return p.meter.Spent() || p.memory.bytes > maxBytes }

// Run improves the plan until the meter runs out. It tells of each cheaper one by how
// much that is above the lower bound.
func (r *Refiner) Run(improved func(delay lattice.Cost)) {
	for r.bestDelay > 0 && !r.isSpent() {
		// A worse plan is taken now and then, and ever more seldom, as in simulated annealing.
		heat := r.g.Wait / 2 * lattice.Cost(effort.Whole-r.meter.Used()) / lattice.Cost(effort.Whole)
		t, work, delay := r.pickTactic(), r.g.Work, r.delay
		r.pickGroup(t)
		r.replan(heat * lattice.Cost(bits.TrailingZeros64(r.random.Bits())<<8+int(r.random.Bits()>>56)) >> 8)
		r.credit(t, int64(16*(delay-r.delay)/r.g.Wait), int64(r.g.Work-work))
		if r.delay < r.bestDelay {
			r.keepBest()
			improved(r.delay)
		}
	}
}

func (r *Refiner) keepBest() {
	for _, agent := range r.changed {
		r.best[agent], r.isChanged[agent] = append(r.best[agent][:0], r.paths[agent]...), false
	}
	r.changed, r.bestDelay = r.changed[:0], r.delay
}
