package lns

import (
	"math/bits"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
)

// timetable tells who is where at each tick. A word holds 64 ticks of a node, so that the end of a
// wait is found in one instruction. It has pages only for the tiles and times that are used.
type timetable struct {
	tiles, words int32
	pages        []*page // at word*tiles + tile
	parked       []int32 // by node, who ends there, plus one
	paths        [][]graph.Node
	spare        []*names
	memory       *memory
}

// memory counts that of the tables, and the work of first touching it.
type memory struct {
	bytes int64
	work  *effort.Work
}

func (m *memory) take(bytes int) {
	m.bytes, *m.work = m.bytes+int64(bytes), *m.work+effort.Work(bytes/32)
}

type page struct {
	slots [64]slot
	names [64]*names // for the slots that are busy, though not with those who have ended there
}

type slot struct {
	busy uint64
	seen uint64 // by the search that is under way
}

type names [64]uint16

const nobody = -1

func newTimetable(g *graph.Graph, agents int, words int32) timetable {
	t := timetable{tiles: int32(g.Tiles()), words: words, parked: make([]int32, g.Nodes()), paths: make([][]graph.Node, agents)}
	t.pages = make([]*page, t.tiles*t.words)
	t.memory = &memory{work: &g.Work}
	t.memory.take(8*len(t.pages) + 4*len(t.parked))
	return t
}

func (t *timetable) page(n graph.Node, word int32) *page {
	p := &t.pages[word*t.tiles+n.Tile()]
	if *p == nil {
		*p = new(page)
		t.memory.take(64 * (16 + 8))
	}
	return *p
}

func (t *timetable) slot(n graph.Node, word int32) *slot { return &t.page(n, word).slots[n&63] }

// add enters an agent's path, and its stay at the end of that.
func (t *timetable) add(agent int32, path []graph.Node) {
	t.paths[agent] = path
	for tick, n := range path {
		p := t.page(n, int32(tick>>6))
		p.slots[n&63].busy |= 1 << (tick & 63)
		if p.names[n&63] == nil {
			p.names[n&63] = t.newNames()
		}
		p.names[n&63][tick&63] = uint16(agent)
	}
	t.park(path, agent+1)
}

func (t *timetable) newNames() *names {
	if len(t.spare) == 0 {
		block := make([]names, 64)
		for i := range block {
			t.spare = append(t.spare, &block[i])
		}
		t.memory.take(64 * 128)
	}
	last := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	return last
}

// remove undoes add.
func (t *timetable) remove(_ int32, path []graph.Node) {
	t.park(path, 0)
	for tick, n := range path {
		p := t.page(n, int32(tick>>6))
		if p.slots[n&63].busy &^= 1 << (tick & 63); p.slots[n&63].busy == 0 {
			t.spare, p.names[n&63] = append(t.spare, p.names[n&63]), nil
		}
	}
}

// park turns over the ticks after the end of a path.
func (t *timetable) park(path []graph.Node, who int32) {
	end, ticks := path[len(path)-1], ^uint64(0)<<(len(path)&63)
	t.parked[end] = who
	for word := int32(len(path) >> 6); word < t.words; word++ {
		t.slot(end, word).busy ^= ticks
		ticks = ^uint64(0)
	}
}

// who returns the agent at a node at some tick, or nobody.
func (t *timetable) who(n graph.Node, tick int32) int32 {
	p := t.pages[tick>>6*t.tiles+n.Tile()]
	if p == nil || p.slots[n&63].busy>>(tick&63)&1 == 0 {
		return nobody
	}
	if parked := t.parked[n] - 1; parked != nobody && int(tick) >= len(t.paths[parked]) {
		return parked
	}
	return int32(p.names[n&63][tick&63])
}

// mover returns the agent that goes from one node to another, arriving at some tick, or nobody.
func (t *timetable) mover(from, to graph.Node, tick int32) int32 {
	if agent := t.who(from, tick-1); agent != nobody && agent == t.who(to, tick) {
		return agent
	}
	return nobody
}

// crosser returns the agent whose step crosses a diagonal one that arrives at some tick, or nobody.
func (t *timetable) crosser(g *graph.Graph, from graph.Node, step graph.Step, tick int32) int32 {
	a, b := g.Flanks(from, step)
	if agent := t.mover(a, b, tick); agent != nobody && g.Crosses(a, b) {
		return agent
	}
	if agent := t.mover(b, a, tick); agent != nobody && g.Crosses(b, a) {
		return agent
	}
	return nobody
}

// freeFrom returns the tick from which nobody comes to a node again.
func (t *timetable) freeFrom(n graph.Node) int32 {
	for word := t.words - 1; word >= 0; word-- {
		if p := t.pages[word*t.tiles+n.Tile()]; p != nil && p.slots[n&63].busy != 0 {
			return word<<6 + int32(bits.Len64(p.slots[n&63].busy))
		}
	}
	return 0
}
