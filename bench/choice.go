package main

import (
	"fmt"

	"github.com/waysight/waysight/route"
)

// choices races the informed searches map by map, and shows how much slower than
// the best is the one that auto runs.
func choices() {
	for _, moves := range ways() {
		var t table
		var worst finding
		compare := func(kind string, l level) {
			g := newGame(l, moves)
			results := race(len(g.queries), g.contender("astar", route.AStar), g.contender("jps", route.JPS))
			chosen := results[0]
			if q := l.queries[0]; must(g.router.Find(q.From, q.To)).Algorithm() == route.JPS {
				chosen = results[1]
			}
			ratio := chosen.micros / min(results[0].micros, results[1].micros)
			if t.put(kind, l.family, ratio); ratio > worst.value {
				worst = finding{ratio, kind + ", " + l.family + " " + l.name}
			}
		}
		for l := range corpus() {
			compare("plain", l.sample(*queries))
			compare("countryside", countryside(l.sample((*queries+3)/4)))
		}
		t.printValues("auto's time over the best, " + moves.String() + " ways")
		fmt.Printf("\nthe worst map: %.2f (%s)\n", worst.value, worst.where)
	}
}
