// Package guide gives each agent a short stretch of path, which avoids the stretches of the others
// where that is cheap (Arita and Okumura's local guidance). Agents that follow those jam far less
// than when each looks one step ahead.
package guide

import (
	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
)

// ring is how many ticks are kept: what is of tick t is at t%ring.
const ring = 32

// MaxWindow is the longest that a stretch is worth making. It must be under ring.
const MaxWindow = 24

// Guide keeps the stretches.
type Guide struct {
	g      *graph.Graph
	goals  []*graph.Goal
	random effort.Random

	window    uint // of the stretches, in ticks
	tick      uint
	stretches []stretch
	traffic   []*[64]traffic // by tile
	hints     []graph.Node
	search    search
}

// stretch is where an agent means to be at each tick of the window.
type stretch struct {
	nodes [ring]graph.Node
	dirs  [ring]lattice.Dir // by which it gets there
	cost  lattice.Cost      // of its detours and collisions, when they were chosen
	laid  bool              // it is counted in the traffic
}

// traffic tells of the stretches through a node, at each tick.
type traffic struct {
	agents [ring]uint8
	// The sides by which they come. Two by one side cancel out, which keeps this cheap to undo.
	from [ring]lattice.Set
}

// New returns a Guide that looks some ticks ahead.
func New(g *graph.Graph, goals []*graph.Goal, window int, seed uint64) *Guide {
	return &Guide{
		g: g, goals: goals, random: effort.Random(seed), window: uint(window),
		stretches: make([]stretch, len(goals)), traffic: make([]*[64]traffic, g.Tiles()), hints: make([]graph.Node, len(goals)),
		search: search{seen: make([]uint32, g.Nodes())},
	}
}

func (d *Guide) at(n graph.Node) *traffic {
	tile := &d.traffic[n.Tile()]
	if *tile == nil {
		*tile, d.g.Work = new([64]traffic), d.g.Work+128
	}
	return &(*tile)[n&63]
}

// count adds some ticks of a stretch to the traffic, or takes them away.
func (d *Guide) count(s *stretch, first, last uint, by int8) {
	for tick := first; tick <= last; tick++ {
		t := d.at(s.nodes[tick%ring])
		if t.agents[tick%ring] += uint8(by); s.dirs[tick%ring] < lattice.None {
			t.from[tick%ring] ^= s.dirs[tick%ring].Back().Set()
		}
	}
}

// Advance moves on by a tick, to where the agents now are, and returns the node that each should go to next.
func (d *Guide) Advance(now []graph.Node, order []pibt.Agent) []graph.Node {
	d.tick++
	end := d.tick + d.window
	for i := range d.stretches {
		switch s := &d.stretches[i]; {
		case !s.laid:
		case s.nodes[d.tick%ring] != now[i]:
			d.count(s, d.tick, end-1, -1)
			s.laid = false
		default:
			d.count(s, d.tick, d.tick, -1)
			d.extend(s, d.goals[i], d.window-1, collision(d.g, leaders), 0)
			d.count(s, end, end, 1)
		}
	}
	for rank, i := range order {
		s := &d.stretches[i]
		if s.laid {
			if now[i] == d.goals[i].At || !d.isInDoubt(s) {
				continue
			}
			d.count(s, d.tick+1, end, -1)
		}
		// To expect most of the last cost again is to overestimate, which ends a search much sooner.
		expected := s.cost * 7 / 10 / lattice.Cost(d.window)
		s.nodes[d.tick%ring], s.cost, s.laid = now[i], 0, true
		d.extend(s, d.goals[i], 0, collision(d.g, rank), expected)
		d.count(s, d.tick+1, end, 1)
	}
	for i := range d.stretches {
		d.hints[i] = d.stretches[i].nodes[(d.tick+1)%ring]
	}
	d.g.Work += effort.Work(len(now))
	return d.hints
}

// leaders is how many of the first agents mind collisions less, or they might wait for ever behind some
// that are on their goals.
const leaders = 8

// collision returns what one costs the agent of some rank.
func collision(g *graph.Graph, rank int) lattice.Cost {
	return 3 * g.Wait * lattice.Cost(min(rank, leaders)) / leaders
}

// isInDoubt reports whether a stretch collides and, now and then, whether it has a detour that may no longer be needed.
func (d *Guide) isInDoubt(s *stretch) bool {
	if s.cost > 0 && effort.Below(&d.random, 4) == 0 {
		return true
	}
	before := d.at(s.nodes[d.tick%ring])
	for tick := d.tick + 1; tick <= d.tick+d.window; tick++ {
		t, dir := d.at(s.nodes[tick%ring]), s.dirs[tick%ring]
		if t.agents[tick%ring] > 1 || dir < lattice.None && before.from[tick%ring].Has(dir) {
			return true
		}
		before = t
	}
	d.g.Work += effort.Work(d.window) / 8
	return false
}
