package route_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route"
)

func TestConnectedAgreesWithTheReference(t *testing.T) {
	forEachSeed(t, 400, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, pick(r, 5, 12))
		w.Rules.TurnCost = min(w.Rules.TurnCost, pick(r, 0, 0.3)) // which slows the reference
		router := w.Router()
		for range 6 {
			from := w.Foothold()
			costs := w.Unit(nil).CostsFrom(from)
			// A few calls search, and many pay for labels.
			for _, to := range w.Points(pick(r, 1, 40)) {
				if _, want := costs[to]; must(router.Connected(t.Context(), from, to)) != want {
					t.Fatalf("from %v to %v: want %v\n%v", from, to, want, w)
				}
			}
			for range pick(r, 1, 1, 3, 200) {
				w.Edit()
			}
		}
	})
}

func TestRegionAgreesWithTheReference(t *testing.T) {
	forEachSeed(t, 300, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, pick(r, 5, 12))
		router, width := w.Router(), w.Map.Width()
		for range 6 {
			p, unit := pick(r, w.Point(), w.Foothold()), w.Unit(nil)
			unit.StepCost, unit.TurnCost = nil, 0
			first, back, flip := p, unit.CostsTo(p), lattice.Layout(w.Map.Layout()).Flip
			for q := range unit.CostsFrom(p) {
				if _, ok := back[q]; ok && cmp.Or(flip(q).Y-flip(first).Y, flip(q).X-flip(first).X) < 0 {
					first = q
				}
			}
			want := first.Y*width + first.X
			if got, ok := router.Region(p); ok != unit.Stands(p) || ok && got != want {
				t.Fatalf("%v: got %d, %v, want %d\n%v", p, got, ok, want, w)
			}
			w.Edit()
		}
	})
}

func TestConnectedDownAVeryLongFlightOfLedges(t *testing.T) {
	const length = 20_000
	m := must(grid.New(length, 1))
	for x := 1; x < length; x++ {
		check(m.SetWall(image.Pt(x, 0), grid.West, grid.Ledge))
	}
	router, top, bottom := must(route.New(m, route.Rules{})), image.Pt(0, 0), image.Pt(length-1, 0)
	if region, _ := router.Region(bottom); region != length-1 {
		t.Errorf("the last region is %d", region)
	}
	if !must(router.Connected(t.Context(), top, bottom)) || must(router.Connected(t.Context(), bottom, top)) {
		t.Error("the way must lead down, and not up")
	}
}

func TestRegionsFromManyGoroutines(t *testing.T) {
	m := must(grid.New(40, 40))
	router, west, east := must(route.New(m, route.Rules{})), image.Pt(0, 0), image.Pt(39, 0)
	for y := range 40 {
		check(m.Set(image.Pt(20, y), grid.Rock))
		var wg sync.WaitGroup
		for i := range 4 {
			wg.Go(func() {
				connected := must(router.Connected(t.Context(), west, east))
				if i == 0 && y%3 == 0 {
					region, _ := router.Region(east)
					connected = region == 0
				}
				if connected != (y < 39) {
					t.Errorf("with %d rocks: got %v", y+1, connected)
				}
			})
		}
		wg.Wait()
	}
}

func TestRegionsRefuseBadInput(t *testing.T) {
	router, on, off := must(route.New(must(grid.New(2, 2)), route.Rules{})), image.Pt(0, 0), image.Pt(2, 0)
	for role, ends := range map[string][2]image.Point{"start": {off, on}, "goal": {on, off}} {
		_, err := router.Connected(t.Context(), ends[0], ends[1])
		if e, ok := errors.AsType[*grid.PointError](err); !ok || e.Role != role || !errors.Is(err, grid.ErrOffMap) {
			t.Errorf("a %s off the map: got %v", role, err)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := router.Connected(cancelled, on, on); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if _, ok := router.Region(off); ok {
		t.Error("a point off the map has a region")
	}
	for _, router := range []*route.Router{nil, {}} {
		_, err := router.Connected(t.Context(), on, on)
		if _, ok := router.Region(on); ok || err == nil {
			t.Error("a Router with no map answers")
		}
	}
}

func BenchmarkRegions(b *testing.B) {
	for _, c := range []struct{ side, ledges int }{{512, 0}, {512, 20_000}, {2048, 0}} {
		w := worldOf(rand.New(rand.NewPCG(1, 1)), must(grid.New(c.side, c.side)), route.Rules{Moves: route.EightWay})
		for _, p := range w.Points(c.side * c.side / 10) {
			check(w.Map.Set(p, grid.Rock))
		}
		for _, p := range w.Points(c.ledges) {
			check(w.Map.SetWall(p, grid.Dir(w.IntN(4)), grid.Ledge))
		}
		router, points := w.Router(), w.Points(1024)
		run := func(name string, do func(ctx context.Context, p, q image.Point)) {
			b.Run(fmt.Sprintf("side=%d/ledges=%d/%s", c.side, c.ledges, name), func(b *testing.B) {
				b.ReportAllocs()
				router.Region(w.Foothold())
				for i, ctx := 0, b.Context(); b.Loop(); i++ {
					do(ctx, points[i%1024], points[(i+1)%1024])
				}
			})
		}
		run("Connected", func(ctx context.Context, p, q image.Point) { must(router.Connected(ctx, p, q)) })
		run("Region", func(_ context.Context, p, _ image.Point) { router.Region(p) })
		run("EditAndConnected", func(ctx context.Context, p, _ image.Point) {
			was := w.Map.At(p)
			check(w.Map.Set(p, grid.Rock))
			must(router.Connected(ctx, image.Pt(p.X^1, p.Y), image.Pt(p.X, p.Y^3)))
			check(w.Map.Set(p, was))
		})
		run("New", func(context.Context, image.Point, image.Point) { w.Router() })
		start := w.Foothold()
		run("NewAndRegion", func(context.Context, image.Point, image.Point) { w.Router().Region(start) })
	}
}
