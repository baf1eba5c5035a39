package lns

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// wave searches frames. It spreads the set of nodes where an agent could be from tick to tick, and leaves out
// the tiles from which it could not arrive in time.
type wave struct {
	frames
	plan *plan

	state        []tileState // by tile
	stamp        uint32      // of this search
	active, next []int32     // tiles
	history      []reach
	steps        []graph.Step
}

type tileState struct {
	entered [2]uint64 // at even and odd ticks
	useful  uint64    // the nodes on ways that are short enough
	until   int32     // the last tick at which the goal is near enough
	latest  int32     // in history
	stamp   uint32
}

// reach is where the agent can be in a tile at some tick.
type reach struct {
	nodes         uint64
	tick, earlier int32
}

func (w *wave) add(_ int32, path []graph.Node)    { w.flip(path) }
func (w *wave) remove(_ int32, path []graph.Node) { w.flip(path) }

func (w *wave) route(agent int32, path []graph.Node, limit lattice.Cost) (_ way, ok bool) {
	p := w.plan
	wait := w.g.Wait
	steps, soonest := int32(p.distances[agent]/wait), w.freeFrom(agent)
	most := int32(min(limit/wait, lattice.Cost(w.words<<6-1-steps)))
	if soonest > steps+most {
		return way{path: path}, false
	}
	// The work grows with the delay that is allowed, and the last is a good guess.
	for extra := max(int32(p.delays[agent]/wait), soonest-steps) + 2; ; extra += 16 + extra/2 {
		if 4*extra+16 > 3*most {
			extra = most
		}
		p.goals[agent].Cover(int(extra))
		if tick := w.spread(path[0], p.goals[agent], soonest, steps+extra); tick >= 0 {
			return way{w.trace(agent, path, tick), lattice.Cost(tick-steps) * wait}, true
		} else if extra == most || p.isSpent() {
			return way{path: path}, false
		}
	}
}

// spread returns the first tick, from soonest to last, at which the agent can be at its goal, or -1.
func (w *wave) spread(start graph.Node, goal *graph.Goal, soonest, last int32) (arrival int32) {
	if w.stamp++; w.stamp == 0 {
		clear(w.state)
		w.stamp++
	}
	active, next, history, down := w.active[:0], w.next[:0], append(w.history[:0], reach{tick: -1}), w.g.TileRow()
	tick := int32(-1)
	enter := func(tile int32, nodes uint64) {
		s := &w.state[tile]
		if s.stamp != w.stamp {
			useful, least := goal.Covered(tile)
			*s = tileState{useful: useful, until: last - least, stamp: w.stamp}
		}
		if nodes &= s.useful; nodes != 0 && tick < s.until {
			if s.entered[(tick+1)&1] == 0 {
				next = append(next, tile)
			}
			s.entered[(tick+1)&1] |= nodes
		}
	}
	enter(start.Tile(), 1<<(start&63))
	for arrival = -1; arrival < 0 && len(next) > 0 && tick < last && len(history) < mostStates && !w.plan.isSpent(); {
		tick, active, next = tick+1, next, active[:0]
		w.g.Work += effort.Work(len(active)+2) / 4
		for _, tile := range active {
			s, r := &w.state[tile], w.read(tile, tick>>6)
			f := &r.frames[tick&63]
			nodes := s.entered[tick&1] &^ (f.busy | r.parked)
			if s.entered[tick&1] = 0; nodes == 0 {
				continue
			}
			history = append(history, reach{nodes, tick, s.latest})
			s.latest = int32(len(history) - 1)
			gates := w.g.Gates(tile)
			north, east, south, west := f.closed()
			north, east, south, west = nodes&gates[0]&^north, nodes&gates[1]&^east, nodes&gates[2]&^south, nodes&gates[3]&^west
			if tick < s.until {
				if s.entered[(tick+1)&1] == 0 {
					next = append(next, tile)
				}
				s.entered[(tick+1)&1] |= (nodes | north>>8 | east&^graph.EastColumn<<1 | south<<8 | west&^graph.WestColumn>>1) & s.useful
			}
			if north <<= 56; north != 0 {
				enter(tile-down, north)
			}
			if east &= graph.EastColumn; east != 0 {
				enter(tile+1, east>>7)
			}
			if south >>= 56; south != 0 {
				enter(tile+down, south)
			}
			if west &= graph.WestColumn; west != 0 {
				enter(tile-1, west<<7)
			}
		}
		if w.history = history; tick >= soonest && w.reached(goal.At, tick) {
			arrival = tick
		}
	}
	w.active, w.next = active, next
	w.g.Work += 8
	return arrival
}

// reached reports whether the agent can be at a node at some tick. For one tile, the ticks asked about must not rise
// once the search has ended.
func (w *wave) reached(n graph.Node, tick int32) bool {
	s := &w.state[n.Tile()]
	if s.stamp != w.stamp {
		return false
	}
	for w.history[s.latest].tick > tick {
		s.latest = w.history[s.latest].earlier
	}
	return w.history[s.latest].tick == tick && w.history[s.latest].nodes>>(n&63)&1 != 0
}

// trace goes back from the goal. Where it can, it keeps off the old paths of those who still need new ones.
// Otherwise it steps at random rather than wait: paths that differ at no cost are what makes room for cheaper ones.
func (w *wave) trace(agent int32, path []graph.Node, arrival int32) []graph.Node {
	p := w.plan
	path = slices.Grow(path[:0], int(arrival)+1)[:arrival+1]
	at := p.goals[agent].At
	for tick := arrival - 1; tick >= 0; tick-- {
		path[tick+1] = at
		w.steps = append(w.g.Steps(at, w.steps[:0]), graph.Step{To: at})
		best, random := uint64(0), p.random.Bits()
		from := at
		for _, s := range w.steps {
			random >>= 8
			if !w.reached(s.To, tick) || s.To != at && w.isClosed(s.To, at, tick) {
				continue
			}
			rank := random&0xff | 1<<8
			if s.To != at {
				rank |= 1 << 9
			}
			if other := p.who(s.To, tick); other == nobody || !p.pending[other] {
				rank |= 1 << 10
			}
			if rank > best {
				best, from = rank, s.To
			}
		}
		at = from
	}
	path[0] = at
	p.g.Work += effort.Work(arrival)
	return path
}

func (w *wave) isClosed(from, to graph.Node, tick int32) bool {
	f, bit := &w.read(from.Tile(), tick>>6).frames[tick&63], from&63
	return f.entered>>bit&1 != 0 && f.low>>bit&1|f.high>>bit&1<<1 == side(from, to)
}
