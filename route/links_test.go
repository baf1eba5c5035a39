package route_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

func TestWhatALinkCosts(t *testing.T) {
	for name, c := range map[string]struct {
		rules route.Rules
		link  grid.Link
		want  float64
	}{
		"the cell and the link":         {link: grid.Link{Cost: 1.5}, want: 1 + 3 + 1.5 + 1},
		"the unit's own cost":           {route.Rules{Links: map[string]float64{"lift": 0.25}}, grid.Link{Cost: 900, Name: "lift"}, 5.25},
		"no turn into it or out of it":  {route.Rules{TurnCost: 10}, grid.Link{}, 5},
		"a step-cost function's answer": {route.Rules{StepCost: flat(2), MinStepCost: 1}, grid.Link{Cost: 1}, 7},
	} {
		m := maptest.Rows(grid.Square, "..#3", "###.")
		c.link.From, c.link.To = image.Pt(1, 0), image.Pt(3, 0)
		check(m.AddLink(c.link))
		if p := must(must(route.New(m, c.rules)).Find(image.Pt(0, 0), image.Pt(3, 1))); p.Cost() != c.want {
			t.Errorf("%s: got %v, want %v", name, p.Cost(), c.want)
		}
	}
	_, err := route.New(must(grid.New(1, 1)), route.Rules{Links: map[string]float64{"lift": -1}})
	wantError(t, err, `link "lift": cost -1 is not between 0 and 1000`)
}

// Out by a link and back spares the turn, which a search from the goals would miss.
func TestAPathMayPassItsStartAgain(t *testing.T) {
	m, p := maptest.Rows(grid.Square, "...#."), new(route.Path)
	check(m.AddLink(grid.Link{From: image.Pt(2, 0), To: image.Pt(4, 0)}))
	q := route.Query{From: image.Pt(2, 0), Heading: grid.North.Step(), To: pts(0, 0, 1, 0)}
	if check(must(route.New(m, route.Rules{TurnCost: 9})).Search(t.Context(), q, p)); !slices.Equal(p.Cells(), pts(2, 0, 4, 0, 2, 0, 1, 0)) {
		t.Errorf("got %v", p.Cells())
	}
}

func TestAnotherFloorIsNeverNear(t *testing.T) {
	m := maptest.Join(maptest.Rows(grid.Square, "...."), maptest.Rows(grid.Square, "#..#"))
	r, p := must(route.New(m, route.Rules{})), new(route.Path)
	q := route.Query{To: pts(3, 2), Within: new(1e9)}
	if err := r.Search(t.Context(), q, p); !errors.Is(err, route.ErrNoPath) {
		t.Errorf("within any distance: got %v", err)
	}
	q.Within, q.Nearest = nil, true
	if check(r.Search(t.Context(), q, p)); p.Len() != 1 || p.Reached() {
		t.Errorf("with no way down, got %v", p.Cells())
	}
	check(m.AddLink(grid.Link{From: image.Pt(3, 0), To: image.Pt(1, 2)}))
	if check(r.Search(t.Context(), q, p)); p.End() != image.Pt(2, 2) {
		t.Errorf("with a way down, got %v", p.Cells())
	}
	if _, err := r.Find(image.Pt(0, 1), image.Pt(0, 0)); !errors.Is(err, grid.ErrOffMap) {
		t.Errorf("from between the floors: got %v", err)
	}
}

func TestAFieldKeepsItsLinks(t *testing.T) {
	m, f, p := maptest.Rows(grid.Square, ".#."), new(route.Field), new(route.Path)
	check(m.AddLink(grid.Link{To: image.Pt(2, 0)}))
	r := must(route.New(m, route.Rules{}))
	for _, limit := range []*float64{nil, new(5.0)} {
		check(m.SetLink(grid.Link{To: image.Pt(2, 0)}))
		check(r.Field(t.Context(), route.FieldQuery{To: pts(2, 0), MaxCost: limit}, f))
		m.RemoveLink(image.Pt(0, 0), image.Pt(2, 0))
		check(f.Path(image.Pt(0, 0), p))
		if next, _ := f.Next(image.Pt(0, 0)); next != image.Pt(2, 0) || slices.Collect(p.Steps())[0].Kind != route.Link {
			t.Errorf("the next cell is %v and the steps are %v", next, slices.Collect(p.Steps()))
		}
	}
}

// Here the estimate has more links than it can heed.
func TestManyLinksOnLargeMaps(t *testing.T) {
	forEachSeed(t, 30, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 60, 50).pickShape(40)
		w.Rock, w.Walls, w.Links, w.PlainLinks = w.Rock/2, 0, pick(r, 0.01, 0.05, 0.3), w.OneIn(2)
		w.scatter()
		w.verifyManyGoals(t, pick(r, w.Router, w.indexedRouter)(), route.Query{From: w.Foothold(), Algorithm: pick(r, route.Auto, route.AStar, route.JPS)})
	})
}

func wrap(m *grid.Map) {
	size := m.Bounds().Max
	if floors := m.Floors(); len(floors) > 0 {
		size = floors[0].Bounds.Max
	}
	for _, p := range area(image.Rectangle{Max: size}) {
		for _, beyond := range m.Layout().Neighbors(p) {
			if to := beyond.Mod(image.Rectangle{Max: size}); to != beyond {
				check(m.SetLink(grid.Link{From: p, To: to}))
			}
		}
	}
}

func TestWorldsThatWrapUnderEdits(t *testing.T) {
	forEachSeed(t, 40, func(t *testing.T, r *rand.Rand) {
		w := plainWorld(r, 70, 40).pickShape(20)
		w.Rock, w.Walls, w.Links, w.Rules.TurnCost = w.Rock/2, 0, 0.001, pick(r, 0, 0, 0, 0, 0.5)
		wrap(w.scatter().Map)
		router := w.Router()
		for range 2 {
			w.verifyManyGoals(t, router, route.Query{From: w.Foothold(), Algorithm: pick(r, route.AStar, route.Auto)})
			for range 30 {
				w.EditLink()
			}
		}
	})
}

func TestTheEstimateSeesAcrossASeam(t *testing.T) {
	for _, l := range maptest.Layouts {
		m, p := must(must(grid.New(200, 200)).WithLayout(l)), new(route.Path)
		wrap(m)
		check(must(route.New(m, route.Rules{})).Search(t.Context(), route.Query{From: image.Pt(40, 30), To: pts(170, 160), Algorithm: route.AStar}, p))
		if p.Expanded() > 3*p.Len() {
			t.Errorf("%v: %d expansions for %d cells", l, p.Expanded(), p.Len())
		}
	}
}

func TestQueriesTowardAnotherFloorStayShort(t *testing.T) {
	hall := must(grid.New(300, 300))
	m, p := maptest.Join(hall, hall), new(route.Path)
	upstairs, downstairs := image.Pt(200, 200), image.Pt(9, 309)
	check(m.AddLink(grid.Link{To: image.Pt(0, 301), OneWay: true}))
	r := must(route.New(m, route.Rules{}))
	if check(r.Search(t.Context(), route.Query{From: downstairs, To: []image.Point{upstairs}, Nearest: true}, p)); p.Len() != 1 || p.Expanded() > 1000 {
		t.Errorf("with no way up, got %d cells after %d expansions", p.Len(), p.Expanded())
	}
	for _, algorithm := range []route.Algorithm{route.AStar, route.Dijkstra} {
		q := route.Query{From: upstairs, To: []image.Point{downstairs}, MaxExpanded: new(100), Partial: true, Algorithm: algorithm}
		if err := r.Search(t.Context(), q, p); !errors.Is(err, route.ErrGaveUp) || p.End().X+p.End().Y > 395 {
			t.Errorf("%v: a partial path ends at %v: %v", algorithm, p.End(), err)
		}
	}
}
