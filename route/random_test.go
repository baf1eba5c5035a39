package route_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

// world is a random map and unit. Each feature is absent from most worlds, so
// that every fast path gets its share.
type world struct {
	*rand.Rand
	m     *grid.Map
	rules route.Rules

	rock, walls float64 // densities
	terrains    []grid.Terrain
	ledges      bool
	links       float64 // density
	plainLinks  bool    // whether all are free and go both ways

	overlay *route.Overlay       // nil until it is first changed
	avoided map[image.Point]bool // what it should hold
	extra   map[image.Point]float64
}

var water = grid.Terrain{Name: "water", Char: '~', Blocked: true}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (w *world) oneIn(n int) bool { return w.IntN(n) == 0 }

// forEachSeed runs check on n seeds, or on fewer under -short.
func forEachSeed(t *testing.T, n int, check func(t *testing.T, r *rand.Rand)) {
	t.Parallel()
	if testing.Short() {
		n = (n + 9) / 10
	}
	for seed := range uint64(n) {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(seed, 1))) }) {
			return
		}
	}
}

// plainWorld has one cost, strict corners, and no ledges.
func plainWorld(r *rand.Rand, width, height int) *world {
	w := &world{Rand: r, m: must(grid.New(width, height)), terrains: []grid.Terrain{grid.Floor}}
	w.rock, w.walls = pick(r, 0, 0.01, 0.05, 0.15, 0.3), pick(r, 0, 0, 0.02, 0.1, 0.4)
	w.rules.Moves = pick(r, route.FourWay, route.EightWay)
	return w
}

func wideWorld(r *rand.Rand) *world {
	size := pick(r, image.Pt(300, 7), image.Pt(7, 300), image.Pt(64, 40), image.Pt(30, 129), image.Pt(80, 75))
	w := plainWorld(r, size.X, size.Y)
	w.rock, w.walls = w.rock/pick(r, 1.0, 8), w.walls/pick(r, 1.0, 8)
	return w
}

// anyWorld is of squares or hexes, and may have links and floors.
func anyWorld(r *rand.Rand, side int) *world {
	w := plainWorld(r, 1+r.IntN(side), 1+r.IntN(side))
	w.pickShape(side)
	return w.pickRules()
}

// squareWorld has neither.
func squareWorld(r *rand.Rand, side int) *world {
	return plainWorld(r, 1+r.IntN(side), 1+r.IntN(side)).pickRules()
}

// pickShape may replace the map, which must still be blank, and add floors of up to some side.
func (w *world) pickShape(side int) *world {
	if w.oneIn(3) {
		w.m, w.rules.Moves = must(w.m.WithLayout(pick(w.Rand, maptest.Hexes...))), route.FourWay
	}
	if w.oneIn(4) {
		floors := []*grid.Map{w.m}
		for range 1 + w.IntN(2) {
			floors = append(floors, must(must(grid.New(1+w.IntN(side), 1+w.IntN(side/2+1))).WithLayout(w.m.Layout())))
		}
		w.m = maptest.Join(floors...)
	}
	if w.oneIn(3) || len(w.m.Floors()) > 0 && !w.oneIn(4) {
		w.links, w.plainLinks = pick(w.Rand, 1.0, 3, 3, 10, 60)/float64(w.m.Width()*w.m.Height()), w.oneIn(3)
		w.rules.Links = pick(w.Rand, nil, nil, map[string]float64{"lift": route.Blocked}, map[string]float64{"lift": 0, "stairs": 2.5})
	}
	return w
}

func (w *world) pickRules() *world {
	r := w.Rand
	if w.oneIn(2) {
		for i, cost := range pick(r, []float64{2, 3, 9}, []float64{0.25, 2.5}, []float64{1.001, 0.999}, []float64{0.001, 1000}) {
			w.terrains = append(w.terrains, grid.Terrain{Char: 'a' + rune(i), Cost: cost})
		}
	}
	w.ledges = w.oneIn(3)
	if !w.m.Layout().Hex() {
		w.rules.Corners = pick(r, route.Strict, route.Strict, route.Cut, route.Squeeze)
	}
	w.pickDiagonal()
	w.rules.JumpCost = pick(r, nil, nil, nil, new(0.0), new(1.0), new(0.37))
	w.rules.TurnCost = pick(r, 0, 0, 0, 0, 0, 0.3, 1, 10)
	if w.rules.Size = pick(r, 0, 0, 0, 1, 1, 1, 2, 2, 3, 5); w.m.Layout().Hex() {
		w.rules.Size %= 2
	} else if w.rules.Size > 1 {
		w.rock, w.walls = w.rock/4, w.walls/4
	}
	if w.oneIn(4) {
		check(w.m.Define(water))
		w.rules.Terrain = map[string]float64{"water": pick(r, 1, 0.5, route.Blocked), "rock": pick(r, 7, route.Blocked)}
		if len(w.m.Floors()) > 0 {
			w.rules.Terrain["between floors"] = 1
		}
	}
	if w.oneIn(8) {
		w.rules.MinStepCost = 0.5
		w.rules.StepCost = func(a, b image.Point) float64 {
			return []float64{0.5, 1, 1, 2.25, 4, route.Blocked}[uint(a.X*7+a.Y*3+b.X*5+b.Y*b.X)%6]
		}
	}
	return w.scatter()
}

func (w *world) pickDiagonal() {
	if w.rules.Moves == route.EightWay {
		w.rules.Diagonal = pick(w.Rand, 0, 0, 0, 0, 0, 1, 1, 1.5, 2, 1.001, 1.999)
	}
}

func (w *world) scatter() *world {
	for _, p := range w.cells(w.m.Bounds()) {
		w.paint(p)
		if w.build(p); w.links > 0 && w.Float64() < w.links {
			w.link(p)
		}
	}
	return w
}

// cells returns those of a rectangle that are on the map and its floors.
func (w *world) cells(r image.Rectangle) []image.Point { return cellsOn(w.m, r) }

func cellsOn(m *grid.Map, r image.Rectangle) []image.Point {
	return slices.DeleteFunc(area(r.Intersect(m.Bounds())), func(p image.Point) bool { return m.CheckPoint("", p) != nil })
}

func (w *world) link(p image.Point) {
	l := grid.Link{From: p, To: pick(w.Rand, w.point(), w.point(), p.Add(pick(w.Rand, reference.Headings...))), Name: pick(w.Rand, "", "lift", "stairs")}
	if !w.plainLinks {
		l.Cost, l.OneWay = pick(w.Rand, 0, 0, 0.001, 1, 2.5, 1000), w.oneIn(3)
	}
	if l.To != p && w.m.CheckPoint("", l.To) == nil {
		check(w.m.SetLink(l))
	}
}

// editLink adds or removes a link, or changes the ground at an end.
func (w *world) editLink() {
	if w.m.LinkCount() == 0 || w.m.LinkCount() < 70 && w.oneIn(3) {
		w.link(w.point())
		return
	}
	if l := pick(w.Rand, slices.Collect(w.m.Links())...); w.oneIn(2) {
		w.m.RemoveLink(l.From, l.To)
	} else {
		check(w.m.Set(l.To, pick(w.Rand, grid.Rock, pick(w.Rand, w.terrains...))))
	}
}

func (w *world) paint(p image.Point) {
	terrain := pick(w.Rand, w.terrains...)
	if w.Float64() < w.rock {
		terrain = pick(w.Rand, grid.Rock, grid.Rock, water)
	}
	check(w.m.Set(p, terrain))
}

func (w *world) build(p image.Point) {
	if w.Float64() < w.walls {
		wall := grid.Wall{}.WithHeight(pick(w.Rand, 0, 1, 1, 1, 2, 9)).WithSolid(w.oneIn(4)).WithOneWay(w.ledges && w.oneIn(2))
		check(w.m.SetWall(p, maptest.Side(w.Rand, w.m), wall))
	}
}

func (w *world) edit() {
	if w.links > 0 && w.oneIn(4) {
		w.editLink()
		return
	}
	switch p := w.point(); w.IntN(6) {
	case 0:
		check(w.m.Set(p, grid.Rock))
	case 1:
		check(w.m.SetWall(p, maptest.Side(w.Rand, w.m), grid.Wall{}))
	case 2:
		w.build(p)
	case 3:
		for _, side := range w.m.Layout().Sides() {
			check(w.m.RemoveWall(p, side))
		}
	default:
		w.paint(p)
	}
}

func (w *world) point() image.Point { return maptest.Point(w.Rand, w.m) }

func (w *world) points(n int) []image.Point {
	points := make([]image.Point, n)
	for i := range points {
		points[i] = w.point()
	}
	return points
}

// foothold returns a point where the unit can stand, if one is easy to find.
func (w *world) foothold() image.Point {
	p := w.point()
	for i := 0; i < 10 && !w.unit(nil).Stands(p); i++ {
		p = w.point()
	}
	return p
}

func (w *world) unit(avoid []image.Point) *reference.Unit {
	r := w.rules
	return &reference.Unit{
		Map: w.m, Diagonals: r.Moves == route.EightWay, Corners: r.Corners.String(), JumpCost: r.JumpCost,
		TurnCost: r.TurnCost, Size: max(r.Size, 1), Terrain: r.Terrain, Links: r.Links, StepCost: r.StepCost, Avoid: avoid, Diagonal: r.Diagonal,
	}
}

func (w *world) router() *route.Router { return must(route.New(w.m, w.rules)) }

func (w *world) String() string {
	var s strings.Builder
	for y := range w.m.Height() {
		for x := range w.m.Width() {
			s.WriteRune(w.m.At(image.Pt(x, y)).Char)
		}
		s.WriteByte('\n')
	}
	for wall := range w.m.Walls() {
		fmt.Fprint(&s, wall)
	}
	fmt.Fprint(&s, w.m.Layout(), slices.Collect(w.m.Links()))
	return fmt.Sprintf("%s\n%v\n%+v\noverlay: %v %v", &s, w.m.Terrains(), w.rules, w.avoided, w.extra)
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
