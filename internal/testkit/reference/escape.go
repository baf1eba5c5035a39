package reference

import (
	"image"
	"math"
	"slices"
)

// escapeStep returns the cost of a step, turning aside, for a unit that has been
// blocked since start, or +Inf if it is illegal.
func (u *Unit) escapeStep(start, from, to image.Point) float64 {
	heading, bounds := u.Toward(from, to), u.floor(start)
	if !u.crossesSide(from, to) || !to.In(bounds) || u.avoids(to) {
		return math.Inf(1)
	}
	for _, cell := range u.Covers(to) {
		alike := func(p image.Point) bool {
			return p.In(bounds) == cell.In(bounds) && (!p.In(bounds) || u.Map.At(p) == u.Map.At(cell))
		}
		if (!cell.In(bounds) || math.IsInf(u.terrainCost(cell), 1)) && !slices.ContainsFunc(u.Covers(start), alike) {
			return math.Inf(1)
		}
		if _, faced := wallFacing(u.Map, cell.Sub(to.Sub(from)), heading); faced && cell.In(bounds) && !cell.In(u.body(from)) {
			return math.Inf(1)
		}
	}
	if !u.Stands(to) {
		return 1
	}
	return u.entryCost(from, to)
}

// exits returns the ends of the shortest ways out of a blocked start. It tries
// all ways of one step, then all of two, and so on.
func (u *Unit) exits(start image.Point) (out agenda) {
	ways, seen := map[pose]float64{{start, u.Heading}: 0}, map[image.Point]bool{}
	for len(out) == 0 && len(ways) > 0 {
		for now := range ways {
			seen[now.at] = true
		}
		longer := map[pose]float64{}
		for now, before := range ways {
			for _, h := range Headings {
				next := pose{u.Next(now.at, h), h}
				switch cost := before + u.turn(now.heading, h) + u.escapeStep(start, now.at, next.at); {
				case math.IsInf(cost, 1) || seen[next.at]:
				case u.Stands(next.at):
					out = append(out, pending{next, cost})
				case longer[next] == 0 || cost < longer[next]:
					longer[next] = cost
				}
			}
		}
		ways = longer
	}
	return out
}
