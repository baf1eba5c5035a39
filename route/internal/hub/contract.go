package hub

import (
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
	"github.com/waysight/waysight/route/internal/parallel"
)

// contraction removes corners, those that matter least first, and adds
// shortcuts that keep the distances between the rest. It goes in rounds: some
// corners, no two of them neighbours, are assessed at once, and those that
// still look less important than all that wait are removed.
type contraction struct {
	graph   graph
	depth   []int32 // how many removals have led up to each corner
	inRound []bool
	waiting queue.Heap // an item's cost is its priority
	left    int

	round    []candidate
	bar      lattice.Cost // the highest priority that the round took from waiting
	deferred []queue.Item
}

// candidate is a corner in a round.
type candidate struct {
	corner    uint32
	shortcuts []shortcut
	work      int64
}

type shortcut struct {
	from, to uint32
	length   lattice.Cost
}

// workPerCell bounds the work of a contraction, at some seconds for 512×512.
const workPerCell = 4000

// contract returns the corners in the order it removed them, and leaves each
// with the arcs that it had then.
func (b *builder) contract(g graph) (order []uint32, err error) {
	c := &contraction{graph: g, depth: make([]int32, len(g)), inRound: make([]bool, len(g)), left: len(g)}
	work := workPerCell * int64(max(b.table.Width*b.table.Height, 512*512))
	room := b.maxBytes - cornerBytes*int64(len(g))
	for v := range g {
		room -= arcBytes * int64(len(g[v]))
		c.waiting.Push(0, queue.Item{Cell: lattice.Cell(v)})
	}
	searches := make([]witnessSearch, parallel.Workers())
	for c.left > 0 {
		b.progress(0.5 * float64(len(order)) / float64(len(g)))
		c.nominate()
		err := parallel.For(b.ctx, len(searches), len(c.round), func(worker, i int) error {
			return searches[worker].assess(c, &c.round[i])
		})
		if err != nil {
			return nil, err
		}
		for _, v := range c.round {
			c.inRound[v.corner], work = false, work-v.work
			if priority := c.priority(v); priority > c.bar {
				c.waiting.Push(priority, queue.Item{Cost: priority, Cell: lattice.Cell(v.corner)})
			} else {
				room -= 2 * arcBytes * int64(c.remove(v))
				order = append(order, v.corner)
			}
		}
		if work < 0 || room < 0 {
			return nil, ErrTooCostly
		}
	}
	return order, nil
}

// nominate starts a round. Its size does not depend on the number of cores, so
// neither does the outcome.
func (c *contraction) nominate() {
	size := min(2+c.left/200, 256)
	c.round, c.deferred = slices.Grow(c.round[:0], size), c.deferred[:0]
	for range min(size, c.left) {
		at, _ := c.waiting.Pop()
		c.bar = at.Cost
		if slices.ContainsFunc(c.graph[at.Cell], func(a arc) bool { return c.inRound[a.to] }) {
			c.deferred = append(c.deferred, at)
			continue
		}
		c.inRound[at.Cell], c.round = true, c.round[:len(c.round)+1]
		v := &c.round[len(c.round)-1]
		*v = candidate{corner: uint32(at.Cell), shortcuts: v.shortcuts[:0]}
	}
	for _, at := range c.deferred {
		c.waiting.Push(at.Cost, at)
	}
}

// priority is low if a corner needs few shortcuts for the arcs that go with
// it, and is not deep.
func (c *contraction) priority(v candidate) lattice.Cost {
	return 1 + 100*lattice.Cost(c.depth[v.corner]) + 400*lattice.Cost(len(v.shortcuts))/lattice.Cost(max(len(c.graph[v.corner]), 1))
}

// remove takes out a corner, and returns how many edges that added.
func (c *contraction) remove(v candidate) (added int) {
	g := c.graph
	for _, a := range g[v.corner] {
		i := g.find(a.to, v.corner)
		g[a.to] = slices.Delete(g[a.to], i, i+1)
		c.depth[a.to] = max(c.depth[a.to], c.depth[v.corner]+1)
	}
	for _, s := range v.shortcuts {
		if g.join(s.from, arc{s.to, uint32(s.length), v.corner}) {
			added++
		}
	}
	c.left--
	return added
}
