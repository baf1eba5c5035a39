package reference

import (
	"image"
	"math"
	"slices"
)

// CheapestAmong returns the least that one more agent pays among some paths, or +Inf if it cannot
// arrive for good within some ticks and at most some cost. It tries every cell at every tick.
func (u *Unit) CheapestAmong(task Task, paths [][]image.Point, ticks int, atMost float64) float64 {
	steps, alone, best := u.Steps(), u.CostsTo(task.To), math.Inf(1)
	moves := map[image.Point][]move{}
	for from, cost := range alone {
		if cost <= atMost {
			for _, to := range append(steps[from], from) {
				moves[from] = append(moves[from], u.move(from, to))
			}
		}
	}
	costs := map[image.Point]float64{task.From: 0}
	for tick := 0; tick <= ticks && len(costs) > 0; tick++ {
		var others []move
		visited := false // the goal, from now on
		for _, path := range paths {
			rest := path[min(tick, len(path)-1):]
			others, visited = append(others, u.move(rest[0], rest[min(1, len(rest)-1)])), visited || slices.Contains(rest, task.To)
		}
		if cost, there := costs[task.To]; there && !visited {
			best = min(best, cost)
		}
		next := map[image.Point]float64{}
		for from, cost := range costs {
			for _, m := range moves[from] {
				left, reachable := alone[m.to]
				if known, ok := next[m.to]; !reachable || cost+m.cost+left > min(atMost, best) || ok && known <= cost+m.cost {
					continue
				}
				if !slices.ContainsFunc(others, func(other move) bool { return collision(&other, &m) != "" }) {
					next[m.to] = cost + m.cost
				}
			}
		}
		costs = next
	}
	return best
}
