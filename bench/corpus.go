package main

import (
	"image"
	"iter"
	"log"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/movingai"
)

// level is a map and the queries to put to it.
type level struct {
	family, name string
	file         string // of the map, if it has one
	m            *grid.Map
	queries      []movingai.Query
}

// corpus yields each benchmark map with all its queries that have an answer.
func corpus() iter.Seq[level] {
	return func(yield func(level) bool) {
		files := must(filepath.Glob(filepath.Join(*corpusDir, "*", "*.scen")))
		if len(files) == 0 {
			log.Fatalf("%s holds no FAMILY/NAME.scen: give the Moving AI benchmarks' folder with -corpus", *corpusDir)
		}
		fsys := os.DirFS(*corpusDir)
		for _, file := range files {
			name := filepath.ToSlash(must(filepath.Rel(*corpusDir, file)))
			if !isWanted(name) {
				continue
			}
			scenario := must(movingai.LoadScenario(fsys, name))
			mapName := must(scenario.MapPath(scenario.Queries[0]))
			l := level{family: path.Dir(name), name: path.Base(mapName), file: filepath.Join(*corpusDir, mapName), m: must(movingai.Load(fsys, mapName))}
			l.queries = scenario.Queries
			if !yield(l.where(movingai.Query.Reachable)) {
				return
			}
		}
	}
}

func isWanted(name string) bool { return must(regexp.MatchString(*mapFilter, name)) }

func (l level) where(keep func(movingai.Query) bool) level {
	all := l.queries
	l.queries = nil
	for _, q := range all {
		if keep(q) {
			l.queries = append(l.queries, q)
		}
	}
	return l
}

// sample returns l with at most n of its queries, evenly spaced.
func (l level) sample(n int) level {
	if all := l.queries; n < len(all) {
		l.queries = make([]movingai.Query, n)
		for i := range n {
			l.queries[i] = all[i*len(all)/n]
		}
	}
	return l
}

// terrain returns a 512×512 map in square patches of random costs from 1 to 9,
// with n queries between random cells.
func terrain(family string, patch, n int) level {
	const side = 512
	random := rand.New(rand.NewPCG(1, uint64(patch)))
	l := level{family: family, m: must(grid.New(side, side))}
	for y := range side {
		for x := range side {
			t := l.m.At(image.Pt(x-x%patch, y-y%patch))
			if x%patch == 0 && y%patch == 0 {
				t, _ = grid.Builtin('1' + random.Int32N(9))
			}
			check(l.m.Set(image.Pt(x, y), t))
		}
	}
	point := func() image.Point { return image.Pt(random.IntN(side), random.IntN(side)) }
	for range n {
		l.queries = append(l.queries, movingai.Query{From: point(), To: point()})
	}
	return l
}

func terrains(n int) []level {
	return []level{terrain("noise", 1, n), terrain("patches of 8", 8, n), terrain("patches of 32", 32, n)}
}

// likeGames yields the maps of games, streets, rooms and mazes.
func likeGames(yield func(level) bool) {
	for l := range corpus() {
		if !slices.Contains([]string{"random", "warehouse"}, l.family) && !yield(l.sample(*queries)) {
			return
		}
	}
}

// gameMaps yields 512×512 maps: open ground, and those of likeGames.
func gameMaps(yield func(level) bool) {
	if open := terrain("open", 512, *queries); isWanted(open.family) {
		if open.m = must(grid.New(512, 512)); !yield(open) {
			return
		}
	}
	for l := range likeGames {
		if l.m.Bounds().Size() == image.Pt(512, 512) && !yield(l) {
			return
		}
	}
}

// scattered returns a square map with some of its cells rock.
func scattered(random *rand.Rand, side, rockPercent int) *grid.Map {
	cells := make([]uint8, side*side)
	for i := range cells {
		if random.IntN(100) < rockPercent {
			cells[i] = 1
		}
	}
	return must(grid.FromPalette(side, side, []grid.Terrain{grid.Floor, grid.Rock}, cells))
}
