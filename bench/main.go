// Bench runs waysight beside other engines and prints how many times faster it
// is. Run it with no arguments for the list of suites.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"runtime/pprof"
	"slices"
	"strconv"

	"github.com/waysight/waysight/route"
)

type suite struct {
	about string
	run   func()
}

var suites = map[string]suite{
	"eight":     {"8-way paths", eightWay},
	"four":      {"4-way paths", fourWay},
	"gonum":     {"8-way paths beside gonum, on a fifth of the queries", besideGonum},
	"short":     {"paths of under 30 steps", shortPaths},
	"terrain":   {"paths over costs 1 to 9", terrainPaths},
	"features":  {"paths with a little terrain, a few ledges, and the like, beside plain ones", smallChanges},
	"country":   {"paths over patches of dear ground and cheap roads", countrysidePaths},
	"diagonal":  {"paths with diagonals of 1", shortDiagonals},
	"angle":     {"lines at any angle, beside 8-way paths", anyAngle},
	"lines":     {"the same with many goals, limits and thin walls", lineOptions},
	"scatter":   {"the same among scattered rocks", scatteredLines},
	"smooth":    {"smoothing, on long and very long paths", longSmoothing},
	"hexes":     {"paths on the maps read as hexes", hexPaths},
	"links":     {"paths with some links, beside those without", fewLinks},
	"portals":   {"paths with 10,000 links, beside Dijkstra's search", manyLinks},
	"floors":    {"paths across 8 floors of 256×256", floorPaths},
	"overlay":   {"extra costs on a tenth of the cells, beside the same as terrain", overlays},
	"crowd":     {"one step beside thousands of occupied cells", overlaySizes},
	"tick":      {"a game's whole tick: buildings, danger and 500 paths", wholeTicks},
	"choice":    {"auto beside each search that can be named", choices},
	"awkward":   {"queries that invite a flood, each beside an easy twin", awkward},
	"setup":     {"the time and memory of a new Router", setup},
	"field":     {"whole-map fields", fields},
	"index":     {"8-way paths with an index", indexes},
	"landmarks": {"paths with an index of landmarks: costs 1 to 9, and 4 ways", landmarks},
	"live":      {"an index on countryside: fresh, and under edits", liveIndex},
	"mend":      {"what an edit costs a kept index", mending},
	"blocked":   {"hub labels, with rocks dropped, cells avoided or costs changed", blockedLabels},
	"scale":     {"each job at 1024×1024 and at ten times the cells", scale},
	"edit":      {"an edit and a short query, on a small and a large map", edits},
	"relink":    {"the same for adding and removing a link", linkEdits},
	"first":     {"the first plan for many agents", firstPlans},
	"refine":    {"the plan after 5 seconds", refinedPlans},
	"optima":    {"the time to plans that are known to be cheapest", provenOptima},
	"memory":    {"the memory that planners take for a first plan", peakMemory},
	"snags":     {"the first plan after one small change to the map", snags},
	"throng":    {"crowds with an endless stream of tasks", throngs},
	"sight":     {"views of radius 8, 16 and 64", views},
}

var (
	corpusDir = flag.String("corpus", "../../shared/corpus/movingai", "`folder` with a folder of maps and scenarios for each family")
	mapFilter = flag.String("maps", "", "use only the maps whose family/name matches this `regexp`")
	only      = flag.String("only", "", "run only the contenders that match this `regexp`, as when profiling")
	queries   = flag.Int("queries", 100, "queries a map")
	rounds    = flag.Int("rounds", 3, "passes to take the median of")
	onlyWays  = flag.Int("ways", 0, "in the suites that have both, use only 4 or only 8 ways")
	profile   = flag.String("cpuprofile", "", "write a CPU profile to this `file`")
)

func main() {
	log.SetFlags(0)
	flag.Usage = usage
	flag.Parse()
	if flag.NArg() == 0 || *queries < 1 || *rounds < 1 ||
		slices.ContainsFunc(flag.Args(), func(name string) bool { return suites[name].run == nil }) {
		usage()
		os.Exit(2)
	}
	if *profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profile))))
		defer pprof.StopCPUProfile()
	}
	for _, name := range flag.Args() {
		suites[name].run()
	}
}

func usage() {
	fmt.Fprint(os.Stderr, "usage: go run . [flags] SUITE...\n\n")
	for _, name := range slices.Sorted(maps.Keys(suites)) {
		fmt.Fprintf(os.Stderr, "  %-10s %s\n", name, suites[name].about)
	}
	fmt.Fprintln(os.Stderr)
	flag.PrintDefaults()
}

func ways() []route.Moves {
	both := []route.Moves{route.EightWay, route.FourWay}
	return slices.DeleteFunc(both, func(m route.Moves) bool { return *onlyWays != 0 && m.String() != strconv.Itoa(*onlyWays) })
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}
