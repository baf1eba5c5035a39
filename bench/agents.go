package main

import (
	"cmp"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
)

// In these suites each round has a seed of its own, and the planners take turns.

var firstOnly = new(0)

func firstPlans() {
	var t table
	for _, f := range fleets(listedTasks().Dense...) {
		var ours, rough []outcome
		peers, country := make([][]outcome, len(planners)), f.inCountryside()
		for seed := range *rounds {
			o := crowd.Options{Effort: firstOnly, Seed: uint64(seed)}
			ours, rough = append(ours, f.solve(o)), append(rough, country.solve(o))
			for i, peer := range planners {
				peers[i] = append(peers[i], f.ask(peer, time.Minute, seed))
			}
		}
		t.put("ms", f.name, medianMillis(ours))
		for i, peer := range planners {
			t.put("times as fast as "+peer.name, f.name, medianMillis(peers[i])/medianMillis(ours))
			t.put("cost, in % of "+peer.name+"'s", f.name, 100*meanCost(ours)/meanCost(peers[i]))
		}
		t.put("8 ways with terrain, ms", f.name, medianMillis(rough))
	}
	t.printTurned("first plan")
}

func medianMillis(runs []outcome) float64 {
	slices.SortFunc(runs, func(a, b outcome) int { return cmp.Compare(a.first, b.first) })
	return runs[len(runs)/2].first.Seconds() * 1000
}

func meanCost(runs []outcome) (mean float64) {
	for _, run := range runs {
		mean += run.cost / float64(len(runs))
	}
	return mean
}

// excess returns by how many hundredths a cost is above a lower bound.
func excess(cost, bound float64) float64 { return 100 * (cost - bound) / bound }

func refinedPlans() {
	const limit = 5 * time.Second
	var t table
	for _, f := range fleets(listedTasks().Dense...) {
		country := f.inCountryside()
		for seed := range *rounds {
			o := crowd.Options{Time: limit, Seed: uint64(seed)}
			ours, best := f.solve(o), cmp.Or(f.Cost, math.Inf(1))
			t.put("waysight", f.name, excess(ours.cost, ours.bound))
			for _, peer := range planners {
				cost := f.ask(peer, limit, seed).cost
				t.put(peer.name, f.name, excess(cost, ours.bound))
				best = min(best, cost)
			}
			t.put("ours over the best, here or listed", f.name, (ours.cost-ours.bound)/(best-ours.bound))
			first, rough := country.solve(crowd.Options{Effort: firstOnly, Seed: o.Seed}), country.solve(o)
			t.put("8 ways with terrain, at first", f.name, excess(first.cost, first.bound))
			t.put("and after 5 s", f.name, excess(rough.cost, rough.bound))
		}
	}
	t.printTurned("% above the lower bound after 5 s")
}

func provenOptima() {
	const limit = time.Second / 2
	var t table
	for _, f := range fleets(listedTasks().Optimal...) {
		slowest := 0.0
		for seed := range *rounds {
			reached := math.Inf(1)
			f.solve(crowd.Options{Time: limit, Seed: uint64(seed), Progress: func(p crowd.Progress) {
				if p.Cost == f.Cost {
					reached = p.Elapsed.Seconds() * 1000
				}
			}})
			slowest = max(slowest, reached)
		}
		t.put("ms, with the worst seed", f.name, slowest)
	}
	t.printTurned("time to the optimum")
}

var (
	city      = task{Scen: "Paris_1_256-random-1.scen", Agents: 1000}
	warehouse = task{Scen: "warehouse-20-40-10-2-2-10000agents-1.scen", Agents: 10_000}
)

// peakMemory has only planners. If the command is one, named waysight, it also gets 8 ways with terrain.
func peakMemory() {
	var t table
	folder := must(os.MkdirTemp("", "maps"))
	defer os.RemoveAll(folder)
	measure := func(f fleet, peer nativePeer) {
		began := time.Now()
		process := f.ask(peer, time.Minute, 0).process
		if !process.Success() {
			log.Fatalf("%s failed on %s: %v", peer.name, f.name, process)
		}
		t.put(peer.name+", s", f.name, time.Since(began).Seconds())
		t.put(peer.name+", MB", f.name, peakBytes(process)/1e6)
	}
	for _, f := range fleets(city, warehouse) {
		country := f.inCountryside()
		country.file = filepath.Join(folder, "country.json")
		check(mapfile.Save(country.file, country.m, mapfile.SaveOptions{}))
		for range *rounds {
			for _, peer := range planners {
				if measure(f, peer); peer.name == "waysight" {
					measure(country, nativePeer{"8 ways with terrain", peer.command + " --moves 8"})
				}
			}
		}
	}
	t.printTurned("a whole process, to its first plan")
}

// snags shows what one small change to the map does to the time for a first plan.
func snags() {
	paint := func(cost float64) func(*game) {
		return func(g *game) { check(g.m.Set(g.floor(), grid.Terrain{Name: "odd", Cost: cost})) }
	}
	changes := []feature{
		{"plain", func(*game) {}},
		{"one thin wall", func(g *game) { g.build(1, grid.Fence) }},
		{"one ledge", func(g *game) { g.build(1, grid.Ledge) }},
		{"one cell of cost 3", paint(3)},
		{"one of cost 0.001", paint(0.001)},
		{"one link", func(g *game) { check(g.m.SetLink(grid.Link{From: g.floor(), To: g.floor()})) }},
	}
	var t table
	for _, f := range fleets(listedTasks().Dense...) {
		var contenders []contender
		for _, change := range changes {
			g, changed := newGame(f.level, f.rules.Moves), f
			change.apply(g)
			changed.m = g.m
			contenders = append(contenders, contender{change.name, func() (time.Duration, float64) {
				return changed.solve(crowd.Options{Effort: firstOnly}).first, unchecked
			}})
		}
		t.add(f.name, race(1, contenders...))
	}
	t.printSlowdowns("times as long to a first plan")
}
