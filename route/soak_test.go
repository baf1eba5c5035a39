package route_test

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/route"
)

// Five Routers, two with an index, follow one map through a million edits and queries.
func TestSoak(t *testing.T) {
	operations := testenv.Rounds(1_000_000, 20)
	w := plainWorld(rand.New(rand.NewPCG(7, 7)), 20, 16)
	w.Rock, w.Walls = 0.1, 0.1
	w.scatter()
	rules := []route.Rules{
		{Moves: route.EightWay},
		{JumpCost: new(1.0), Terrain: map[string]float64{"rock": 4}},
		{Moves: route.EightWay, Corners: route.Cut, Size: 2, TurnCost: 0.5},
		{Moves: route.EightWay},
		{JumpCost: new(2.0)},
	}
	var routers []*route.Router
	for _, w.Rules = range rules {
		routers = append(routers, w.Router())
	}
	for _, r := range routers[3:] {
		check(r.KeepIndex())
		must(r.BuildIndex(t.Context(), route.IndexOptions{}))
	}
	var p route.Path
	var f route.Field
	var warm int64
	for i := range operations {
		which := w.IntN(len(rules))
		r, q := routers[which], route.Query{From: w.Point(), To: w.Points(1), Nearest: w.OneIn(8), AnyAngle: w.OneIn(8)}
		if q.Overlay = pick(w.Rand, nil, w.overlay); i < operations/10 { // has every search take its memory early
			q.Algorithm, q.AnyAngle, q.Extra = pick(w.Rand, algorithms...), w.OneIn(2), []route.Extra{{At: q.From.Add(q.To[0]).Div(2), Cost: 1}, {At: q.To[0], Cost: 1}}
		}
		switch w.Rules = rules[which]; {
		case i == operations/5:
			warm = testenv.LiveBytes()
		case i%2000 == 0:
			w.verify(t, r, w.query())
			w.verifyField(t, r, w.fieldOptions(), &f)
		case w.OneIn(2):
			w.Edit()
			check(w.Map.RemoveWall(w.Point(), grid.Dir(w.IntN(4))))
		case w.OneIn(50):
			w.changeOverlay()
		case w.OneIn(10):
			_ = r.Field(t.Context(), route.FieldQuery{To: q.To, MaxCost: new(5.0)}, &f)
		default:
			_ = r.Search(t.Context(), q, &p)
		}
	}
	if grown := testenv.LiveBytes() - warm; grown > 256<<10 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	runtime.KeepAlive([]any{routers, w, &p, &f})
}

func TestAnOutdatedIndexIsFreed(t *testing.T) {
	w := plainWorld(rand.New(rand.NewPCG(3, 3)), 150, 150)
	w.Rock, w.Walls = 0.01, 0
	w.scatter()
	for _, w.Rules.Moves = range []route.Moves{route.FourWay, route.EightWay} {
		r := w.Router()
		size := must(r.BuildIndex(t.Context(), route.IndexOptions{})).Size()
		for range 20 {
			_, _ = r.Find(w.Foothold(), w.Foothold())
		}
		indexed := testenv.LiveBytes()
		check(w.Map.Set(w.Foothold(), grid.Rock))
		_, _ = r.Find(w.Foothold(), w.Foothold())
		if freed := indexed - testenv.LiveBytes(); freed < size/2 {
			t.Errorf("%v ways: %d bytes of an index of %d were freed", w.Rules.Moves, freed, size)
		}
		runtime.KeepAlive(r)
	}
}

func TestAnOverlayLetsGoOfRoutersThatAreNoMore(t *testing.T) {
	m := must(grid.New(200, 200))
	q := route.Query{To: pts(5, 5), Overlay: must(route.NewOverlay(m))}
	check(q.Overlay.SetExtra(q.To[0], 1))
	var early int64
	for i := range 20 {
		check(must(route.New(m, route.Rules{})).Search(t.Context(), q, new(route.Path)))
		if live := testenv.LiveBytes(); i == 2 {
			early = live
		} else if i > 2 && live-early > 500<<10 {
			t.Fatalf("the heap grew by %d bytes", live-early)
		}
	}
	runtime.KeepAlive(q.Overlay)
}
