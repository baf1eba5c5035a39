package graph

import (
	"iter"

	"github.com/waysight/waysight/crowd/internal/effort"
)

// Spot is a node that a walk outward has come to.
type Spot struct {
	At     Node
	First  Node  // the first step of the way there
	Parent int32 // how many were yielded before the one that it is reached from
	Steps  int32
}

// nearby is the scratch of Nearby.
type nearby struct {
	seen  []uint64 // by tile
	spots []Spot
	steps []Step
}

// Nearby yields a node, and then those that Steps or Inbound lead to, the fewest steps first. It passes only through
// nodes that through accepts, if that is not nil. One such loop must end before another begins.
func (g *Graph) Nearby(from Node, steps func(Node, []Step) []Step, through func(Node) bool) iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		w := &g.nearby
		if w.seen == nil {
			w.seen = make([]uint64, g.Tiles())
		}
		w.spots, w.seen[from.Tile()] = append(w.spots[:0], Spot{At: from, First: from}), 1<<(from&63)
		for i := 0; i < len(w.spots) && yield(w.spots[i]); i++ {
			here := w.spots[i]
			w.steps = steps(here.At, w.steps[:0])
			for _, s := range w.steps {
				if seen := &w.seen[s.To.Tile()]; *seen>>(s.To&63)&1 == 0 && (through == nil || through(s.To)) {
					if *seen |= 1 << (s.To & 63); i == 0 {
						here.First = s.To
					}
					w.spots = append(w.spots, Spot{s.To, here.First, int32(i), here.Steps + 1})
				}
			}
		}
		for _, spot := range w.spots {
			w.seen[spot.At.Tile()] = 0
		}
		g.Work += effort.Work(len(w.spots))
	}
}
