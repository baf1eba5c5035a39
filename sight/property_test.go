package sight_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

var (
	water     = grid.Terrain{Name: "water", Char: '~', Blocked: true}
	fog       = grid.Terrain{Name: "fog", Char: '%', Opaque: true}
	wallKinds = []grid.Wall{{}, {}, grid.Curtain, grid.Fence, grid.Ledge, grid.Wall{}.WithOneWay(true)}
)

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func randomPoint(rng *rand.Rand, m *grid.Map) image.Point { return maptest.Point(rng, m) }

var squares = []grid.Layout{grid.Square}

// onBothShapes runs a test on squares, and on the layouts of hexes.
func onBothShapes(t *testing.T, test func(*testing.T, []grid.Layout)) {
	t.Helper()
	t.Run("squares", func(t *testing.T) { test(t, squares) })
	t.Run("hexes", func(t *testing.T) { test(t, maptest.Hexes) })
}

func blankMap(l grid.Layout, width, height int) *grid.Map {
	return must(must(grid.New(width, height)).WithLayout(l))
}

func randomMap(rng *rand.Rand, layouts []grid.Layout, width, height int, density float64) *grid.Map {
	m := blankMap(pick(rng, layouts...), width, height)
	most := float64(width*height) * density
	for range int(most * pick(rng, 0, 0.1, 0.3, 1)) {
		check(m.Set(randomPoint(rng, m), pick(rng, grid.Rock, grid.Rock, fog, water)))
	}
	for range int(most * pick(rng, 0, 0, 0.2, 1)) {
		check(m.SetWall(randomPoint(rng, m), maptest.Side(rng, m), pick(rng, wallKinds...)))
	}
	return m
}

func randomRadius(rng *rand.Rand, most int) *float64 {
	return pick(rng, nil, new(float64(rng.IntN(most))), new(rng.Float64()*float64(most)))
}

func radiusOf(radius *float64) float64 {
	if radius == nil {
		return math.Inf(1)
	}
	return *radius
}

func randomQuery(rng *rand.Rand, m *grid.Map) sight.Query {
	return sight.Query{
		From:   randomPoint(rng, m),
		Radius: randomRadius(rng, max(m.Width(), m.Height())),
		Cone: pick(rng, nil, nil, nil,
			&sight.Cone{Facing: float64(rng.IntN(97)-48) * 15, Angle: float64(rng.IntN(13)) * 30},
			&sight.Cone{Facing: rng.Float64() * 360, Angle: rng.Float64() * 360}),
	}
}

func cells(m *grid.Map) (all []image.Point) {
	for i := range m.Width() * m.Height() {
		all = append(all, image.Pt(i%m.Width(), i/m.Width()))
	}
	return all
}

// draw shows the cells that has holds, and a space for any other.
func draw(m *grid.Map, has func(image.Point) bool) string {
	var b strings.Builder
	for _, p := range cells(m) {
		if p.X == 0 {
			b.WriteByte('\n')
		}
		if has(p) {
			b.WriteRune(m.At(p).Char)
		} else {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// checkView compares every way of asking with the reference.
func checkView(t *testing.T, m *grid.Map, s *sight.Scene, ref *reference.Sight, q sight.Query, v *sight.View) {
	t.Helper()
	want := slices.DeleteFunc(ref.View(q.From, radiusOf(q.Radius)), func(p image.Point) bool {
		return q.Cone != nil && !reference.InCone(m.Layout(), q.From, p, q.Cone.Facing, q.Cone.Angle)
	})
	check(s.Look(q, v))
	if got := slices.Collect(v.All()); !slices.Equal(got, want) || v.Len() != len(want) {
		t.Fatalf("from %v, radius %v, cone %v, walls %v: got%s\nwant%s", q.From, radiusOf(q.Radius), q.Cone,
			slices.Collect(m.Walls()), draw(m, v.Has), draw(m, func(p image.Point) bool { return slices.Contains(want, p) }))
	}
	checkSees(t, m, s, q, v)
	checkWalls(t, m, v)
}

func checkSees(t *testing.T, m *grid.Map, s *sight.Scene, q sight.Query, v *sight.View) {
	t.Helper()
	for _, p := range cells(m) {
		if got := must(s.Sees(q, p)); got != v.Has(p) {
			t.Fatalf("Sees from %v to %v is %v, unlike the view", q.From, p, got)
		}
	}
}

func checkWalls(t *testing.T, m *grid.Map, v *sight.View) {
	t.Helper()
	times := map[[2]image.Point]int{}
	edge := func(w grid.PlacedWall) [2]image.Point {
		beyond := m.Layout().Neighbor(w.At, w.Side)
		if w.Side > w.Side.Opposite() && !w.Wall.OneWay() {
			return [2]image.Point{beyond, w.At}
		}
		return [2]image.Point{w.At, beyond}
	}
	for w := range v.Walls() {
		times[edge(w)]++
	}
	shows := func(p image.Point) bool { return v.Has(p) && !m.At(p).Opaque }
	for w := range m.Walls() {
		e, want := edge(w), 0
		if shows(e[0]) || shows(e[1]) {
			want = 1
		}
		if times[e] != want {
			t.Fatalf("wall %v is listed %d times, want %d", w, times[e], want)
		}
		delete(times, e)
	}
	if len(times) > 0 {
		t.Fatalf("walls that the map lacks: %v", times)
	}
}

func TestViewMatchesReference(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(1, 1))
		var v sight.View // shared, so that leftovers would show
		for _, c := range []struct {
			width, height, maps int
			density             float64
		}{{4, 4, 300, 0.6}, {14, 14, 200, 0.5}, {36, 36, 10, 0.2}, {16, 16, 120, 0.04}, {140, 8, 25, 0.1}, {8, 140, 8, 0.1}, {600, 3, 5, 0.02}} {
			for range c.maps {
				m := randomMap(rng, layouts, c.width-rng.IntN(c.width*3/4+1), c.height-rng.IntN(c.height*3/4+1), c.density)
				s, ref := must(sight.New(m)), reference.NewSight(m)
				for range 6 {
					checkView(t, m, s, ref, randomQuery(rng, m), &v)
				}
			}
		}
	})
}

// The two-point test shares no arithmetic with the view, and is quick enough to
// check it where the reference is not.
func TestLargeViewsMatchTwoPointTest(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(2, 2))
		var v sight.View
		for _, size := range []image.Point{{64, 64}, {128, 70}, {200, 150}, {257, 129}, {1500, 9}, {9, 1500}} {
			for range 5 {
				m := randomMap(rng, layouts, size.X, size.Y, pick(rng, 0.003, 0.02, 0.1))
				s, q := must(sight.New(m)), randomQuery(rng, m)
				check(s.Look(q, &v))
				checkSees(t, m, s, q, &v)
			}
		}
	})
}

func TestLongestMapsStayExact(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 3))
	for _, size := range []image.Point{{grid.MaxSide, 4}, {4, grid.MaxSide}} {
		for _, l := range maptest.Layouts {
			m := blankMap(l, size.X, size.Y)
			for range 4 {
				check(m.Set(randomPoint(rng, m), grid.Rock))
			}
			var v sight.View
			s, q := must(sight.New(m)), sight.Query{}
			check(s.Look(q, &v))
			along, shadowEdges := image.Pt(size.X/grid.MaxSide, size.Y/grid.MaxSide), 0
			if l.Hex() {
				along = along.Mul(2) // since the cells between may lie half a cell aside
			}
			for p := range v.All() {
				for _, next := range []image.Point{p.Add(along), p.Sub(along)} {
					if !next.In(m.Bounds()) || v.Has(next) {
						continue
					}
					if shadowEdges++; !must(s.Sees(q, p)) || must(s.Sees(q, next)) {
						t.Errorf("%v: the shadow's edge is not between %v and %v", size, p, next)
					}
				}
			}
			if shadowEdges == 0 {
				t.Errorf("%v: no shadow to check", size)
			}
		}
	}
}

func TestSightIsMutual(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(4, 4))
		for range 60 {
			m := randomMap(rng, layouts, 1+rng.IntN(70), 1+rng.IntN(8), 0.4)
			s, radius := must(sight.New(m)), randomRadius(rng, 30)
			views := map[image.Point]*sight.View{}
			for _, p := range cells(m) {
				if !m.At(p).Opaque {
					views[p] = new(sight.View)
					check(s.Look(sight.Query{From: p, Radius: radius}, views[p]))
				}
			}
			for a, view := range views {
				for b := range view.All() {
					if back, ok := views[b]; ok && !back.Has(a) {
						t.Fatalf("%v sees %v, but not the reverse", a, b)
					}
				}
			}
		}
	})
}

// Whatever mix of rock and walls closes a room, its cells are those that
// straight steps reach.
func TestNoLeakFromClosedRoom(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(5, 5))
		var v sight.View
		for range 1500 {
			m := randomMap(rng, layouts, 12, 12, 1.5)
			from := randomPoint(rng, m)
			room := map[image.Point]bool{from: true}
			for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
				for side, next := range m.Layout().Neighbors(queue[0]) {
					if w, ok := m.Wall(queue[0], side); (!ok || !w.Wall.Opaque()) && !m.At(next).Opaque && !room[next] {
						room[next], queue = true, append(queue, next)
					}
				}
			}
			check(must(sight.New(m)).Look(sight.Query{From: from}, &v))
			for p := range v.All() {
				if !room[p] && !m.At(p).Opaque {
					t.Fatalf("%v sees %v, outside its room", from, p)
				}
			}
		}
	})
}

func TestMergeIsUnion(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(8, 8))
		var team, v sight.View
		for range 100 {
			m := randomMap(rng, layouts, 1+rng.IntN(pick(rng, 150, 700)), 1+rng.IntN(12), 0.2)
			s, want := must(sight.New(m)), map[image.Point]bool{}
			if team.Clear(); rng.IntN(2) == 0 {
				check(s.Look(randomQuery(rng, m), &team))
			}
			for p := range team.All() {
				want[p] = true
			}
			for range 4 {
				check(s.Look(randomQuery(rng, m), &v))
				check(team.Merge(&v))
				check(v.Merge(&v))
				for p := range v.All() {
					want[p] = true
				}
			}
			if got, union := draw(m, team.Has), draw(m, func(p image.Point) bool { return want[p] }); got != union || team.Len() != len(want) {
				t.Fatalf("got%s\nwant%s", got, union)
			}
			checkWalls(t, m, &team)
		}
	})
}
