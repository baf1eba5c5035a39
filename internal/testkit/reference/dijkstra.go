package reference

import (
	"container/heap"
	"image"
	"math"
)

type pose struct{ at, heading image.Point }

type pending struct {
	pose
	cost float64
}

type agenda []pending

func (a agenda) Len() int           { return len(a) }
func (a agenda) Less(i, j int) bool { return a[i].cost < a[j].cost }
func (a agenda) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }
func (a *agenda) Push(x any)        { *a = append(*a, x.(pending)) }

func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

// CostsFrom returns the least cost from any source to each reachable position.
func (u *Unit) CostsFrom(sources ...image.Point) map[image.Point]float64 {
	return u.SeededFrom(sources, nil)
}

// CostsTo returns the least cost to any goal from each position that has one.
func (u *Unit) CostsTo(goals ...image.Point) map[image.Point]float64 { return u.SeededTo(goals, nil) }

// SeededFrom is CostsFrom with a cost of its own for each source, unless seeds is nil.
func (u *Unit) SeededFrom(sources []image.Point, seeds []float64) map[image.Point]float64 {
	if u.Escapes && !u.Stands(sources[0]) {
		return u.dijkstra(u.exits(sources[0]), false)
	}
	return u.dijkstra(u.poses(sources, seeds, u.Heading), false)
}

// SeededTo is the same for CostsTo.
func (u *Unit) SeededTo(goals []image.Point, seeds []float64) map[image.Point]float64 {
	return u.dijkstra(u.poses(goals, seeds, image.Point{}), true)
}

func (u *Unit) poses(points []image.Point, seeds []float64, heading image.Point) (first agenda) {
	if seeds == nil {
		seeds = make([]float64, len(points))
	}
	for i, p := range points {
		if u.Stands(p) {
			first = append(first, pending{pose{p, heading}, seeds[i]})
		}
	}
	return first
}

func (u *Unit) dijkstra(first agenda, backward bool) map[image.Point]float64 {
	costs, done, todo := map[image.Point]float64{}, map[pose]bool{}, &first
	far := u.farEnds()
	offer := func(from image.Point, next pending, step func(a, b image.Point) float64) {
		if done[next.pose] {
			return
		}
		if backward {
			next.cost += step(next.at, from)
		} else {
			next.cost += step(from, next.at)
		}
		if !math.IsInf(next.cost, 1) {
			heap.Push(todo, next)
		}
	}
	heap.Init(todo)
	for todo.Len() > 0 {
		now := heap.Pop(todo).(pending)
		if done[now.pose] {
			continue
		}
		done[now.pose] = true
		if _, known := costs[now.at]; !known {
			costs[now.at] = now.cost
		}
		for _, h := range Headings {
			next := pending{pose{u.Next(now.at, h), h}, now.cost + u.turn(now.heading, h)}
			if u.TurnCost == 0 {
				next.heading = image.Point{}
			}
			offer(now.at, next, u.Step)
		}
		for _, p := range far[now.at] {
			offer(now.at, pending{pose{at: p}, now.cost}, u.LinkStep)
		}
	}
	return costs
}
