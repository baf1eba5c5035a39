package graph

import (
	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// costs holds distances on any graph, in about four bytes a cell.
type costs struct {
	window[*costTile]
	frontier []queue.Item
}

// costTile has the distance of its known cell i as base + low[i] + high[i]<<32.
type costTile struct {
	high  *[64]int32 // nil while all are 0
	known uint64
	base  lattice.Cost
	low   [64]int32
}

func (t *costTile) at(n Node) lattice.Cost {
	cost := t.base + lattice.Cost(t.low[n&63])
	if t.high != nil {
		cost += lattice.Cost(t.high[n&63]) << 32
	}
	return cost
}

func (t *costTile) set(n Node, cost lattice.Cost) {
	if t.known == 0 {
		t.base = cost
	}
	cost -= t.base
	t.known, t.low[n&63] = t.known|1<<(n&63), int32(cost)
	high := int32((cost - lattice.Cost(int32(cost))) >> 32)
	if high != 0 && t.high == nil {
		t.high = new([64]int32)
	}
	if t.high != nil {
		t.high[n&63] = high
	}
}

// search is the scratch of the searches for costs.
type search struct {
	open    *queue.Buckets
	saved   []lattice.Cost // by node, how much less than Infinite its cheapest way so far costs
	touched []Node
	steps   []Step
}

func (goal *Goal) beginSearch() {
	c, g := &goal.costs, goal.g
	if g.search.open == nil {
		g.search.open, g.search.saved = new(queue.Buckets), make([]lattice.Cost, g.Nodes())
	}
	c.reset(g, goal.At, goal.start)
	c.frontier = []queue.Item{{Cell: lattice.Cell(goal.At)}}
}

// known returns n's tile if n has been reached.
func (c *costs) known(g *Graph, n Node) *costTile {
	if i := c.index(g.tileAt(n.Tile())); i >= 0 {
		if tile := c.tiles[i]; tile != nil && tile.known>>(n&63)&1 != 0 {
			return tile
		}
	}
	return nil
}

func (c *costs) tile(g *Graph, n Node) *costTile {
	x, y := g.tileAt(n.Tile())
	if c.index(x, y) < 0 {
		c.grow(g, x, y)
	}
	tile := &c.tiles[c.index(x, y)]
	if *tile == nil {
		*tile = new(costTile)
	}
	return *tile
}

func (goal *Goal) cost(n Node) lattice.Cost {
	if tile := goal.costs.known(goal.g, n); tile != nil {
		return tile.at(n)
	}
	if len(goal.costs.frontier) == 0 {
		return lattice.Infinite
	}
	goal.g.tendLandmarks(goal.start)
	goal.searchTo(n)
	return goal.cost(n)
}

// searchTo goes on with A* until it is a few steps past a node. It stops only between two buckets of
// its queue, when all that it has expanded is final.
func (goal *Goal) searchTo(target Node) {
	c, g, s := &goal.costs, goal.g, &goal.g.search
	step, estimate := g.usualStep(), g.estimate(goal.start, goal.At)
	priority := func(item queue.Item) lattice.Cost { return item.Cost + estimate.at(g, Node(item.Cell)) }
	offer := func(item queue.Item) {
		if saved := &s.saved[item.Cell]; lattice.Infinite-item.Cost > *saved {
			if *saved == 0 {
				s.touched = append(s.touched, Node(item.Cell))
			}
			*saved = lattice.Infinite - item.Cost
			s.open.Push(priority(item), item)
		}
	}
	floor := lattice.Infinite
	for _, item := range c.frontier {
		floor = min(floor, priority(item))
	}
	s.open.Reset(floor, min(g.leastStep()/4+step/64, step/4))
	for _, item := range c.frontier {
		offer(item)
	}
	c.frontier = c.frontier[:0]
	for end := lattice.Infinite; s.open.Ready(); {
		item := s.open.Take()
		n := Node(item.Cell)
		if s.saved[n] != lattice.Infinite-item.Cost {
			continue
		}
		if tile := c.known(g, n); tile != nil && tile.at(n) <= item.Cost {
			continue // it was expanded before this search went on
		}
		if s.open.Floor() > end {
			c.frontier = append(c.frontier, item)
			continue
		}
		if c.tile(g, n).set(n, item.Cost); n == target {
			end = s.open.Floor() + 3*step
		}
		s.steps = g.Inbound(n, s.steps[:0])
		for _, in := range s.steps {
			offer(queue.Item{Cost: item.Cost + in.Cost, Cell: lattice.Cell(in.To)})
		}
	}
	for _, n := range s.touched {
		s.saved[n] = 0
	}
	g.landmarks.due = max(g.landmarks.due-len(s.touched), 0)
	s.touched, g.Work = s.touched[:0], g.Work+effort.Work(len(s.touched))
}
