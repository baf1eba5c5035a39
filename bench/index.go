package main

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/waysight/waysight/route"
)

// indexReport gathers what is measured of the indexes of some maps.
type indexReport struct {
	queries, costs table
	worst          findings
}

// indexed builds, saves and loads an index, and returns a Router that uses it.
func (r *indexReport) indexed(l level, moves route.Moves) *route.Router {
	dir := must(os.MkdirTemp("", "index"))
	defer os.RemoveAll(dir)
	file, router := filepath.Join(dir, "index"), newRouter(l, moves)
	start := time.Now()
	ix := must(router.BuildIndex(context.Background(), route.IndexOptions{}))
	build := time.Since(start).Seconds()
	check(ix.Save(file))
	load := race(1, timed("waysight load", func() float64 {
		check(router.UseIndex(must(route.LoadIndex(file))))
		return unchecked
	}))
	r.costs.put("build, s", l.family, build)
	r.costs.put("size, MB", l.family, float64(ix.Size())/1e6)
	if l.m.Width()*l.m.Height() <= 512*512 {
		r.worst.note("longest build up to 512×512, s", l, build, math.Max)
	}
	for _, result := range load {
		r.costs.put("load, ms", l.family, result.micros/1e3)
		r.worst.note("least build time / load time", l, build*1e6/result.micros, math.Min)
	}
	return router
}

// compare races the plain contenders, the last of them our own, and the index.
func (r *indexReport) compare(l level, moves route.Moves, plain ...contender) {
	indexed := eachQuery("waysight with an index", l, finder(r.indexed(l, moves), route.Auto, new(route.Path)))
	results := race(len(l.queries), append(plain, indexed)...)
	r.queries.add(l.family, results)
	if n := len(results); n > 1 {
		r.worst.note("least gain over no index", l, results[n-2].micros/results[n-1].micros, math.Min)
	}
}

func (r *indexReport) print(title string) {
	r.queries.printRatios(title)
	r.queries.printValues(title + ", µs")
	r.costs.printValues("the index")
	r.worst.print()
}

func indexes() {
	r := indexReport{worst: findings{}}
	for l := range corpus() {
		l = l.sample(*queries)
		plain := append([]contender{gruidAStar(l, route.EightWay)}, natives(l)...)
		r.compare(l, route.EightWay, append(plain, ours(l, route.EightWay, route.Auto))...)
	}
	r.print("8 ways")
}

func landmarks() {
	for _, moves := range ways() {
		r := indexReport{worst: findings{}}
		for _, l := range terrains(*queries) {
			r.compare(l, moves, ours(l, moves, route.Auto))
		}
		r.print("costs 1 to 9, " + moves.String() + " ways")
	}
	r := indexReport{worst: findings{}}
	for l := range corpus() {
		l = l.sample(*queries)
		r.compare(l, route.FourWay, ours(l, route.FourWay, route.Auto))
	}
	r.print("one cost, 4 ways")
}
