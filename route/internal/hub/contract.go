package hub

import (
	"slices"

	"github.com/waysight/waysight/route/internal/moves"
	"github.com/waysight/waysight/route/internal/queue"
	"github.com/waysight/waysight/route/internal/search"
)

// contractor removes corners one by one, those that matter least first, and
// adds shortcuts that keep the distances between the rest.
type contractor struct {
	graph     graph
	depth     []int32 // how many removals have led up to each corner
	shortcuts []shortcut
	work      int64 // arcs looked at

	costs search.Costs // of the search for ways round a corner
	open  queue.Heap
}

type shortcut struct {
	from, to uint32
	length   moves.Cost
}

// workPerCell bounds the work of a contraction, at a few seconds for 512×512.
const workPerCell = 1500

// contract returns the corners in the order it removed them, and leaves each
// with the arcs that it had then.
func (b *builder) contract(g graph) (order []uint32, err error) {
	c := &contractor{graph: g, depth: make([]int32, len(g))}
	maxWork := workPerCell * int64(max(b.table.Width*b.table.Height, 512*512))
	room := b.maxBytes - cornerBytes*int64(len(g))
	var waiting queue.Heap
	for v := range g {
		room -= arcBytes * int64(len(g[v]))
		waiting.Push(0, queue.Item{Cell: moves.Cell(v)})
	}
	// A priority is brought up to date only when it comes to the front.
	for round := 0; ; round++ {
		at, ok := waiting.Pop()
		if !ok {
			return order, nil
		}
		if round%256 == 0 {
			if err := b.ctx.Err(); err != nil {
				return nil, err
			}
			b.progress(0.4 * float64(len(order)) / float64(len(g)))
		}
		v := uint32(at.Cell)
		priority := c.assess(v)
		if c.work > maxWork || room < 0 || len(g[v]) > 1<<16 {
			return nil, ErrTooCostly
		}
		if priority > at.Cost {
			waiting.Push(priority, queue.Item{Cost: priority, Cell: at.Cell})
			continue
		}
		if slices.ContainsFunc(c.shortcuts, func(s shortcut) bool { return s.length > maxLength }) {
			return nil, ErrTooCostly
		}
		room -= 2 * arcBytes * int64(c.remove(v))
		order = append(order, v)
	}
}

// assess finds the shortcuts that removing v takes, and returns its priority:
// low if they are few for the arcs that go, and if v is not deep.
func (c *contractor) assess(v uint32) moves.Cost {
	arcs := c.graph[v]
	c.shortcuts = c.shortcuts[:0]
	for i, a := range arcs[:max(len(arcs)-1, 0)] {
		c.searchRound(v, a, arcs[i+1:])
		for _, b := range arcs[i+1:] {
			if length := moves.Cost(a.length) + moves.Cost(b.length); !c.costs.Below(moves.Cell(b.to), length+1) {
				c.shortcuts = append(c.shortcuts, shortcut{a.to, b.to, length})
			}
		}
	}
	return 1 + moves.Cost(c.depth[v])*moves.Cost(PA) + moves.Cost(len(c.shortcuts))*moves.Cost(PB)/moves.Cost(max(len(arcs), 1))
}

var PA, PB, PC = env("A", 100), env("B", 400), env("C", 30)

// searchRound looks for ways from one neighbour of v to others that avoid v.
// It may give up early: a needless shortcut costs only time.
func (c *contractor) searchRound(v uint32, from arc, others []arc) {
	var longest moves.Cost
	for _, a := range others {
		longest = max(longest, moves.Cost(from.length)+moves.Cost(a.length))
	}
	c.costs.Reset(len(c.graph), 2*maxLength)
	c.open.Reset()
	c.costs.Improve(moves.Cell(v), 0)
	c.costs.Improve(moves.Cell(from.to), 0)
	c.work += int64(len(others))
	at, ok := queue.Item{Cell: moves.Cell(from.to)}, true
	for settled := 0; ok && settled < PC; at, ok = c.open.Pop() {
		if c.costs.Below(at.Cell, at.Cost) {
			continue
		}
		settled++
		c.work += int64(len(c.graph[at.Cell]))
		for _, a := range c.graph[at.Cell] {
			if cost := at.Cost + moves.Cost(a.length); cost <= longest && c.costs.Improve(moves.Cell(a.to), cost) {
				c.open.Push(cost, queue.Item{Cost: cost, Cell: moves.Cell(a.to)})
				c.work += 8
			}
		}
	}
}

// remove takes out v, which has just been assessed, and returns how many edges it added.
func (c *contractor) remove(v uint32) (added int) {
	g := c.graph
	for _, a := range g[v] {
		i := g.find(a.to, v)
		g[a.to] = slices.Delete(g[a.to], i, i+1)
		c.depth[a.to] = max(c.depth[a.to], c.depth[v]+1)
	}
	for _, s := range c.shortcuts {
		c.work += int64(len(g[s.from]))
		if g.join(s.from, arc{s.to, uint32(s.length), v}, v) {
			added++
		}
	}
	return added
}
