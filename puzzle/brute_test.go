package puzzle_test

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/puzzle"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func randomRows(rng *rand.Rand, width, height int, chars string) (rows []string) {
	row := make([]byte, width)
	for range height {
		for x := range row {
			row[x] = chars[rng.IntN(len(chars))]
		}
		rows = append(rows, string(row))
	}
	return rows
}

func squares(width, height int) (all []image.Point) {
	for i := range width * height {
		all = append(all, image.Pt(i%width, i/width))
	}
	return all
}

// distances relaxes every step until none helps. A step of cost 0 is forbidden.
func distances(width, height int, from image.Point, cost func(a, b image.Point) int) map[image.Point]int {
	dist := map[image.Point]int{from: 0}
	for changed := true; changed; {
		changed = false
		for a, d := range maps.Clone(dist) {
			for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				b := a.Add(step)
				if !b.In(image.Rect(0, 0, width, height)) || cost(a, b) == 0 {
					continue
				}
				if old, ok := dist[b]; !ok || d+cost(a, b) < old {
					dist[b], changed = d+cost(a, b), true
				}
			}
		}
	}
	return dist
}

func randomWalls(rng *rand.Rand, side, oneIn int) [][]int {
	walls := make([][]int, side)
	for i := range walls {
		walls[i] = make([]int, side)
		for j := range side {
			if rng.IntN(oneIn) == 0 {
				walls[i][j] = 1 + rng.IntN(2)
			}
		}
	}
	return walls
}

func lessJSON(n int, left, bottom [][]int) string {
	return string(must(json.Marshal(map[string]any{"n": n, "leftWall": left, "bottomWall": bottom})))
}

func lessNumbers(n int, left, bottom [][]int) string {
	return strings.NewReplacer("[", "", "]", "\n").Replace(fmt.Sprintln(1, n, left, bottom))
}

// solveLess returns each board's two answers, with -1 for no way.
func solveLess(t testing.TB, input string) (answers [][2]int) {
	for _, board := range must(puzzle.ReadLess(strings.NewReader(input))) {
		a, simple := must(puzzle.Less(t.Context(), board)), -1
		if a.Simple != nil {
			simple = int(a.Simple.Cost())
		}
		answers = append(answers, [2]int{simple, int(a.WithJumps.Cost())})
	}
	return answers
}

func TestLessAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		n := 1 + rng.IntN(8)
		side := n - rng.IntN(2)
		left, bottom := randomWalls(rng, side, 1+rng.IntN(4)), randomWalls(rng, side, 1+rng.IntN(4))
		wall := func(a, b image.Point) int {
			i, j := max(a.X, b.X), max(a.Y, b.Y)
			switch {
			case i >= side || j >= side:
				return 0
			case a.Y == b.Y:
				return left[i][j]
			}
			return bottom[i][j]
		}
		goal := image.Pt(n-1, n-1)
		simple, ok := distances(n, n, image.Point{}, func(a, b image.Point) int { return max(1-wall(a, b), 0) })[goal]
		if !ok {
			simple = -1
		}
		want := [][2]int{{simple, distances(n, n, image.Point{}, func(a, b image.Point) int { return 1 + wall(a, b) })[goal]}}
		inputs := []string{lessJSON(n, left, bottom)}
		if side < n {
			inputs = append(inputs, lessNumbers(n, left, bottom))
		}
		for _, input := range inputs {
			if got := solveLess(t, input); !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", input, got, want)
			}
		}
	}
}

func TestRooksAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		width, height := 1+rng.IntN(9), 1+rng.IntN(9)
		rows := randomRows(rng, width, height, "X"+strings.Repeat(".", rng.IntN(30)))
		rooks := slices.DeleteFunc(squares(width, height), func(p image.Point) bool { return rows[p.Y][p.X] != 'X' })
		safeFrom := func(rooks []image.Point) []image.Point {
			return slices.DeleteFunc(squares(width, height), func(p image.Point) bool {
				return slices.ContainsFunc(rooks, func(r image.Point) bool { return r.X == p.X || r.Y == p.Y })
			})
		}
		want, move := -1, image.Point{}
		for _, p := range safeFrom(rooks) {
			if left := len(safeFrom(append(rooks, p))); want < 0 || left < want {
				want, move = left, p
			}
		}
		got := must(puzzle.Rooks(t.Context(), rows))
		if got.Safe != want || got.Move != move || !slices.Equal(got.Rooks, rooks) || got.Attacked.Len() != width*height-max(want, 0) {
			t.Fatalf("%q: got %d at %v, want %d at %v", rows, got.Safe, got.Move, want, move)
		}
	}
}

func TestHillAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		width, height := 1+rng.IntN(10), 1+rng.IntN(10)
		rows, all := randomRows(rng, width, height, "123456789"[rng.IntN(9):]), squares(width, height)
		from, to := all[rng.IntN(len(all))], all[rng.IntN(len(all))]
		dist := distances(width, height, from, func(a, b image.Point) int {
			return 2 + min(max(int(rows[b.Y][b.X])-int(rows[a.Y][a.X]), -1), 1)
		})
		got, count := must(puzzle.Hill(t.Context(), rows, from, to)), 0
		for _, p := range all {
			want := dist[p]+max(p.X-to.X, to.X-p.X)+max(p.Y-to.Y, to.Y-p.Y) <= dist[to]
			if got.Expanded(p) != want {
				t.Fatalf("%q from %v to %v: %v expanded is %v", rows, from, to, p, !want)
			}
			if want {
				count++
			}
		}
		if got.Count != count || got.Path.Cost() != float64(dist[to]) {
			t.Fatalf("%q from %v to %v: got %d at cost %v, want %d at %d", rows, from, to, got.Count, got.Path.Cost(), count, dist[to])
		}
	}
}

func TestLasersAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	values := []uint16{0, 1, 63, 64, 700, 1023}
	const along = puzzle.DisplaySide // in place of the coordinate that a laser runs along
	lasersOf := func(p puzzle.Voxel) []puzzle.Voxel {
		return []puzzle.Voxel{{along, p.Y, p.Z}, {p.X, along, p.Z}, {p.X, p.Y, along}}
	}
	for range 300 {
		var points, ghosts []puzzle.Voxel
		on := map[puzzle.Voxel]bool{}
		for range rng.IntN(20) {
			p := puzzle.Voxel{X: values[rng.IntN(6)], Y: values[rng.IntN(6)], Z: values[rng.IntN(6)]}
			points = append(points, p)
			for _, laser := range lasersOf(p) {
				on[laser] = true
			}
		}
		want := len(on)
		for i := range 6 * 6 * 6 {
			p := puzzle.Voxel{X: values[i/36], Y: values[i/6%6], Z: values[i%6]}
			if l := lasersOf(p); on[l[0]] && on[l[1]] && on[l[2]] && !slices.Contains(points, p) {
				ghosts, want = append(ghosts, p), -1
			}
		}
		got := must(puzzle.Lasers(points))
		if got.Lasers != want || got.GhostCount != len(ghosts) || !slices.Equal(slices.Collect(got.Ghosts()), ghosts) {
			t.Fatalf("%v: got %d and %v, want %d and %v", points, got.Lasers, slices.Collect(got.Ghosts()), want, ghosts)
		}
	}
}

// A tree is an atom, as a string, or a set, as a []tree.
type tree any

func randomSet(rng *rand.Rand, depth int) (set []tree) {
	for range rng.IntN(4) {
		if depth == 0 || rng.IntN(2) == 0 {
			set = append(set, []string{"a", "A", "é_1"}[rng.IntN(3)])
		} else {
			set = append(set, randomSet(rng, depth-1))
		}
	}
	return set
}

func written(t tree) string {
	set, isSet := t.([]tree)
	if !isSet {
		return t.(string)
	}
	var items []string
	for _, item := range set {
		items = append(items, written(item))
	}
	return "{" + strings.Join(items, ", ") + "}"
}

func same(a, b tree) bool {
	setA, aIsSet := a.([]tree)
	setB, bIsSet := b.([]tree)
	if aIsSet && bIsSet {
		return within(setA, setB) && within(setB, setA)
	}
	return reflect.DeepEqual(a, b)
}

func holds(set []tree, t tree) bool {
	return slices.ContainsFunc(set, func(item tree) bool { return same(item, t) })
}

func within(a, b []tree) bool {
	return !slices.ContainsFunc(a, func(item tree) bool { return !holds(b, item) })
}

func size(set []tree) (n int) {
	for i, item := range set {
		if !holds(set[:i], item) {
			n++
		}
	}
	return n
}

func subsets(set []tree) []tree {
	all := []tree{[]tree{}}
	for _, item := range set {
		for _, subset := range all {
			all = append(all, append([]tree{item}, subset.([]tree)...))
		}
	}
	return all
}

func TestSetsAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 5000 {
		a, b := randomSet(rng, 2), randomSet(rng, 2)
		if rng.IntN(3) == 0 {
			a = subsets(b)
			if rng.IntN(2) == 0 {
				a[rng.IntN(len(a))] = append(randomSet(rng, 1), "a")[0]
			}
		}
		var want []puzzle.Relation
		for relation, holds := range map[puzzle.Relation]bool{
			puzzle.Equipotent: size(a) == size(b), puzzle.Equivalent: same(a, b), puzzle.Member: holds(b, a),
			puzzle.PowerSet: same(a, subsets(b)), puzzle.ProperSubset: within(a, b) && !within(b, a), puzzle.Subset: within(a, b),
		} {
			if holds {
				want = append(want, relation)
			}
		}
		slices.Sort(want) // their order is alphabetical
		if got := must(puzzle.Sets(written(a), written(b))); !slices.Equal(got.Relations, want) || got.SizeA != size(a) || got.SizeB != size(b) {
			t.Fatalf("%s and %s: got %+v, want %q", written(a), written(b), got, want)
		}
	}
}
