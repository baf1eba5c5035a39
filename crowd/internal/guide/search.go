package guide

import (
	"slices"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/queue"
)

// search is the scratch of A* over nodes and ticks. An item's Cell is its node, and its Tag
// is parent<<10 | depth<<4 | direction, where parent is an index of expanded.
type search struct {
	open     queue.Buckets
	expanded []queue.Item
	seen     []uint32 // by node, a bit for each depth
	steps    []graph.Step
}

func depthOf(item queue.Item) uint { return uint(item.Tag >> 4 & 63) }

// extend chooses a stretch anew after its first steps. It is given the cost of a collision, and that which
// each tick is expected to add. A collision counts for less the further off it is, as it may not come about.
func (d *Guide) extend(s *stretch, goal *graph.Goal, kept uint, collision, expected lattice.Cost) {
	q, wait := &d.search, d.g.Wait
	fading := collision * 7 / 10 / lattice.Cost(d.window)
	item := queue.Item{Cell: lattice.Cell(s.nodes[(d.tick+kept)%ring]), Tag: uint32(kept) << 4}
	q.open.Reset(expected*lattice.Cost(d.window-kept), wait/4)
	for q.expanded = q.expanded[:0]; depthOf(item) < d.window && graph.Node(item.Cell) != goal.At; item = q.next() {
		at, depth := graph.Node(item.Cell), depthOf(item)
		tag, tick := uint32(len(q.expanded))<<10|uint32(depth+1)<<4, (d.tick+depth+1)%ring
		q.expanded, q.seen[at] = append(q.expanded, item), q.seen[at]|1<<depth
		stay := graph.Stay(at)
		stay.Cost = wait
		if q.steps = goal.Steps(at, append(q.steps[:0], stay)); d.random.Bits()&1 != 0 {
			slices.Reverse(q.steps)
		}
		penalty, rest := collision-fading*lattice.Cost(depth), expected*lattice.Cost(d.window-depth-1)
		oncoming := uint32(d.at(at).from[tick])
		for _, step := range q.steps {
			if q.seen[step.To]>>depth&2 != 0 {
				continue
			}
			others := max(uint32(d.at(step.To).agents[tick]), oncoming>>step.Dir&1)
			next := queue.Item{Cost: item.Cost + step.Cost + penalty*lattice.Cost(others), Cell: lattice.Cell(step.To), Tag: tag | uint32(step.Dir)}
			if bucket, ok := q.open.Bucket(next.Cost + rest); ok {
				q.open.Put(bucket, next)
			} else {
				q.open.Push(next.Cost+rest, next)
			}
		}
	}
	s.cost += item.Cost
	for depth := d.window; depth > kept; depth-- {
		tick := (d.tick + depth) % ring
		if s.nodes[tick], s.dirs[tick] = graph.Node(item.Cell), lattice.None; depth == depthOf(item) {
			s.dirs[tick], item = lattice.Dir(item.Tag&15), q.expanded[item.Tag>>10]
		}
	}
	for _, item := range q.expanded {
		q.seen[item.Cell] = 0
	}
	d.g.Work += effort.Work(len(q.expanded))
}

// next returns the best item that has not been expanded. There always is one, since an agent can wait.
func (q *search) next() queue.Item {
	for {
		q.open.Ready()
		if item := q.open.Take(); q.seen[item.Cell]>>depthOf(item)&1 == 0 {
			return item
		}
	}
}
