package main

import (
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// throngs runs crowds in which each member gets a new goal as soon as it arrives.
func throngs() {
	for _, agents := range []int{1000, warehouse.Agents} {
		for _, f := range fleets(task{Scen: warehouse.Scen, Agents: agents}) {
			var t table
			f.labour(&t, f.name, nil)
			f.labour(&t, "the same, a tenth of them late at each tick", func(random *rand.Rand, _ *grid.Map, members []*crowd.Member) {
				for range len(members) / 10 {
					members[random.IntN(len(members))].Hold()
				}
			})
			f.labour(&t, "the same, with a new wall at each tick", movingWall())
			f.inCountryside().labour(&t, "the same, 8 ways with terrain", nil)
			t.printTurned("a crowd")
		}
	}
}

type mishap func(*rand.Rand, *grid.Map, []*crowd.Member)

func movingWall() mishap {
	var at image.Point
	return func(random *rand.Rand, m *grid.Map, _ []*crowd.Member) {
		check(m.RemoveWall(at, grid.East))
		at = image.Pt(random.IntN(m.Width()), random.IntN(m.Height()))
		check(m.SetWall(at, grid.East, grid.Wall{}))
	}
}

func (f fleet) labour(t *table, name string, happen mishap) {
	const ticks = 1000
	g, before := newGame(f.level, f.rules.Moves), heapBytes()
	c := must(crowd.New(must(route.New(g.m, f.rules))))
	var members []*crowd.Member
	for _, a := range f.agents {
		members = append(members, must(c.Add(a.From)))
		check(members[len(members)-1].SetGoal(a.To))
	}
	var millis []float64
	tasks := 0
	for range ticks {
		began := time.Now()
		if happen != nil {
			happen(g.random, g.m, members)
		}
		check(c.Tick())
		for _, m := range members {
			if m.Arrived() {
				check(m.SetGoal(g.floor()))
				tasks++
			}
		}
		millis = append(millis, time.Since(began).Seconds()*1000)
	}
	for _, took := range millis[1:] {
		t.put("ms a tick", name, took)
	}
	t.put("at worst", name, slices.Max(millis[1:]))
	t.put("the first", name, millis[0])
	t.put("tasks done a tick", name, float64(tasks)/ticks)
	t.put("MB", name, (heapBytes()-before)/1e6)
	runtime.KeepAlive(c)
}
