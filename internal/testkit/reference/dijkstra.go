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
	return u.dijkstra(sources, u.Step)
}

// CostsTo returns the least cost to any goal from each position that has one.
func (u *Unit) CostsTo(goals ...image.Point) map[image.Point]float64 {
	return u.dijkstra(goals, func(a, b image.Point) float64 { return u.Step(b, a) })
}

func (u *Unit) dijkstra(sources []image.Point, step func(a, b image.Point) float64) map[image.Point]float64 {
	costs, done, todo := map[image.Point]float64{}, map[pose]bool{}, &agenda{}
	for _, p := range sources {
		if u.Stands(p) {
			heap.Push(todo, pending{pose: pose{at: p}})
		}
	}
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
			next := pending{pose{now.at.Add(h), h}, now.cost}
			if u.TurnCost == 0 {
				next.heading = image.Point{}
			} else if now.heading != h && now.heading != (image.Point{}) {
				next.cost += u.TurnCost
			}
			if done[next.pose] {
				continue
			}
			if next.cost += step(now.at, next.at); !math.IsInf(next.cost, 1) {
				heap.Push(todo, next)
			}
		}
	}
	return costs
}
