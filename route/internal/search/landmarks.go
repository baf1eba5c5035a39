package search

import "github.com/waysight/waysight/route/internal/moves"

// Landmarks sharpen the estimate of A*. Each plane gives every cell a level
// that no step lowers by more than the step costs, so the drop in level from a
// cell to the goal is a lower bound for the cost between them.
type Landmarks struct {
	Planes [][]uint32
	Unit   moves.Cost // the cost of one level
}

// bound is a plane, with the highest level of any goal.
type bound struct {
	levels []uint32
	goal   int64
}

func (b *bound) at(c moves.Cell) int64 { return int64(b.levels[c]) - b.goal }

// choose appends the bounds that say most about the start.
func (l *Landmarks) choose(bounds []bound, start moves.Cell, goals []moves.Cell) []bound {
	const most = 4
	for _, levels := range l.Planes {
		b := bound{levels: levels}
		for _, c := range goals {
			b.goal = max(b.goal, int64(levels[c]))
		}
		bounds = append(bounds, b)
		for i := len(bounds) - 1; i > 0 && bounds[i].at(start) > bounds[i-1].at(start); i-- {
			bounds[i], bounds[i-1] = bounds[i-1], bounds[i]
		}
		bounds = bounds[:min(len(bounds), most)]
	}
	return bounds
}
