package route_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

// sparseWorld is large and mostly plain, so that long rays and sweeps meet a few
// irregular spots.
func sparseWorld(r *rand.Rand) *world {
	size := pick(r, image.Pt(150, 150), image.Pt(150, 20), image.Pt(25, 150), image.Pt(70, 66), image.Pt(90, 45), image.Pt(40, 40))
	w := plainWorld(r, size.X, size.Y).pickShape(40)
	w.Rock, w.Walls = w.Rock/pick(r, 3.0, 30), w.Walls/pick(r, 20.0, 200)
	w.Rules.JumpCost = pick(r, nil, new(0.0), new(2.0), new(0.37))
	if !w.Map.Layout().Hex() {
		w.Rules.Corners, w.Rules.Size = pick(r, route.Strict, route.Strict, route.Cut, route.Squeeze), pick(r, 1, 1, 1, 1, 2)
	}
	w.PickDiagonal()
	w.scatter()
	for range r.IntN(25) {
		w.addSpot()
	}
	return w
}

// addSpot paints a patch or a strip, or builds a straight wall.
func (w *world) addSpot() {
	size := pick(w.Rand, image.Pt(1, 1), image.Pt(1, 1), image.Pt(8, 8), image.Pt(3, 5), image.Pt(30, 1), image.Pt(1, 30))
	spot := image.Rectangle{Max: size}.Add(w.Point())
	cost := pick(w.Rand, 0.5, 0.5, 1, 1.001, 1.2, 3, 8, 1000)
	terrain := pick(w.Rand, grid.Rock, grid.Terrain{Name: fmt.Sprint("cost ", cost), Cost: cost})
	if cost == 1 {
		terrain = grid.Floor
	}
	wall, side := pick(w.Rand, grid.Ledge, grid.Fence, grid.Wall{}.WithSolid(true)), maptest.Side(w.Rand, w.Map)
	isWall := min(size.X, size.Y) == 1 && w.OneIn(2)
	for _, p := range w.Cells(spot) {
		if isWall {
			check(w.Map.SetWall(p, side, wall))
		} else {
			check(w.Map.Set(p, terrain))
		}
	}
}

func area(r image.Rectangle) (cells []image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			cells = append(cells, image.Pt(x, y))
		}
	}
	return cells
}

// One search by the reference answers many queries: from one start, or to one
// set of goals.
func TestLocalJumpsOnLargeMapsUnderEdits(t *testing.T) {
	forEachSeed(t, 120, func(t *testing.T, r *rand.Rand) {
		w := sparseWorld(r)
		router, p := w.Router(), new(route.Path)
		for _, manyGoals := range []bool{false, true} {
			q := route.Query{From: w.Foothold(), Avoid: w.Points(pick(r, 0, 0, 3, 12)), Extra: w.extras()}
			if w.OneIn(2) {
				for range 5 {
					w.changeOverlay()
				}
				q.Overlay = w.overlay
			}
			unit := w.unitFor(q)
			var costs map[image.Point]float64
			if manyGoals {
				q.To = append(w.Points(r.IntN(4)), w.Cells(image.Rect(-2, -2, 3, 3).Add(w.Foothold()))...)
				costs = unit.CostsTo(q.To...)
			} else {
				costs = unit.CostsFrom(q.From)
			}
			for i := range 150 {
				end := w.Foothold()
				if manyGoals {
					q.From = end
				} else {
					q.To = []image.Point{end}
				}
				covered := func(p image.Point) bool { return p.In(image.Rect(0, 0, unit.Size, unit.Size).Add(end)) }
				if len(costs) == 0 || !unit.Stands(end) || slices.ContainsFunc(unit.Avoid, covered) {
					continue
				}
				q.Algorithm = []route.Algorithm{route.JPS, route.JPS, route.JPS, route.AStar, route.Auto}[i%5]
				cost, reached := costs[end]
				v := verdict{unit: unit, query: q, cost: cost}
				if !reached {
					v.err = route.ErrNoPath
				}
				if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil {
					t.Fatalf("%v\n%+v\n%v", fault, q, w)
				}
			}
			for range 1 + r.IntN(4) {
				w.addSpot()
				w.Edit()
			}
		}
	})
}

// With links, the estimate is widened as the search goes, and under a heading it aims at all goals.
func TestGoalsThatAreCutOffChangeNoPathAmongLinks(t *testing.T) {
	forEachSeed(t, 400, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 60, 60)
		w.Rock, w.Walls, w.Links, w.Rules.TurnCost = pick(r, 0.02, 0.2), 0, 0.004, pick(r, 0, 0.5, 1)
		router, goals := w.scatter().Router(), w.Points(6)
		for _, goal := range goals[2:] {
			for _, p := range w.Cells(image.Rect(-3, -3, 4, 4).Add(goal)) {
				if !p.In(image.Rect(-2, -2, 3, 3).Add(goal)) {
					check(w.Map.Set(p, grid.Rock))
				}
			}
		}
		q := route.Query{From: w.Foothold(), Heading: image.Pt(1, 0), To: goals, Within: new(1.5), Algorithm: pick(r, route.Auto, route.AStar)}
		var got, want route.Path
		_, _ = router.Search(t.Context(), q, &got), w.Router().Search(t.Context(), q, &want)
		if !slices.Equal(got.Cells(), want.Cells()) {
			t.Fatalf("got %v, but a new Router gives %v\n%+v\n%v", got.Cells(), want.Cells(), q, w)
		}
	})
}

// Goals that are cut off must change nothing, whether or not that is known yet.
func TestLargeEditedRouterGivesTheCellsOfANewOne(t *testing.T) {
	forEachSeed(t, 60, func(t *testing.T, r *rand.Rand) {
		w := sparseWorld(r)
		w.Rules.TurnCost = pick(r, 0, 0, 0, 0.5)
		router := w.Router()
		for range 4 {
			w.addSpot()
			room := image.Rect(0, 0, 3+r.IntN(20), 3+r.IntN(20)).Add(w.Point())
			for _, p := range w.Cells(room) {
				if !p.In(room.Inset(1)) {
					check(w.Map.Set(p, grid.Rock))
				}
			}
			fresh := w.Router()
			for range 6 {
				q := w.query()
				q.To = append(q.To, w.Cells(room.Inset(1))...)
				q.Algorithm = pick(r, route.Auto, route.AStar, route.JPS)
				var got, want route.Path
				gotErr, wantErr := router.Search(t.Context(), q, &got), fresh.Search(t.Context(), q, &want)
				if (gotErr == nil) != (wantErr == nil) || !slices.Equal(got.Cells(), want.Cells()) {
					t.Fatalf("got %v (%v), but a new Router gives %v (%v)\n%+v\n%v", got.Cells(), gotErr, want.Cells(), wantErr, q, w)
				}
			}
		}
	})
}
