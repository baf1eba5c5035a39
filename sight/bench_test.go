package sight_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/sight"
)

// scattered returns a square map with some percent of rock.
func scattered(side, percent int) *grid.Map {
	rng := rand.New(rand.NewPCG(1, 1))
	kinds := make([]uint8, side*side)
	for i := range kinds {
		if rng.IntN(100) < percent {
			kinds[i] = 1
		}
	}
	return must(grid.FromPalette(side, side, []grid.Terrain{grid.Floor, grid.Rock}, kinds))
}

// atSizes runs a benchmark on a million cells and on ten million, 2% of them rock.
func atSizes(b *testing.B, name string, run func(*testing.B, *grid.Map, *sight.Scene)) {
	for _, side := range []int{1024, 3238} {
		b.Run(fmt.Sprintf("%s/side=%d", name, side), func(b *testing.B) {
			m := scattered(side, 2)
			b.ReportAllocs()
			run(b, m, must(sight.New(m)))
		})
	}
}

func BenchmarkLook(b *testing.B) {
	for _, radius := range []*float64{new(8.0), new(64.0), nil} {
		atSizes(b, fmt.Sprint("radius=", radiusOf(radius)), func(b *testing.B, m *grid.Map, s *sight.Scene) {
			rng, v := rand.New(rand.NewPCG(2, 2)), new(sight.View)
			for b.Loop() {
				check(s.Look(sight.Query{From: randomPoint(rng, m), Radius: radius}, v))
			}
		})
	}
}

// The time in a small room must not depend on the map, though there is no radius.
func BenchmarkLookInARoomOfHexes(b *testing.B) {
	for _, l := range []grid.Layout{grid.HexOddR, grid.HexOddQ} {
		atSizes(b, l.String(), func(b *testing.B, m *grid.Map, _ *sight.Scene) {
			m, q, v := must(m.WithLayout(l)), sight.Query{From: image.Pt(512, 512)}, new(sight.View)
			for p := range l.Ring(q.From, 16) {
				check(m.Set(p, grid.Rock))
			}
			check(m.Set(q.From, grid.Floor))
			s := must(sight.New(m))
			check(s.Look(q, v))
			for b.Loop() {
				check(s.Look(q, v))
			}
		})
	}
}

func BenchmarkSeenFrom(b *testing.B) {
	for _, target := range []grid.Terrain{grid.Floor, grid.Rock} {
		for _, radius := range []float64{8, 64} {
			b.Run(fmt.Sprintf("%s/radius=%v", target.Name, radius), func(b *testing.B) {
				m, q, v := scattered(1024, 2), sight.Query{From: image.Pt(512, 512), Radius: &radius}, new(sight.View)
				check(m.Set(q.From, target))
				s := must(sight.New(m))
				for b.Loop() {
					check(s.SeenFrom(q, v))
				}
			})
		}
	}
}

// Both ends lie in one square of 32 cells.
func BenchmarkTwoPoints(b *testing.B) {
	s, line := must(sight.New(scattered(1024, 2))), new(sight.Line)
	run := func(name string, ask func(from, to image.Point)) {
		b.Run(name, func(b *testing.B) {
			for rng := rand.New(rand.NewPCG(2, 2)); b.Loop(); {
				ask(image.Pt(rng.IntN(32), rng.IntN(32)), image.Pt(rng.IntN(32), rng.IntN(32)))
			}
		})
	}
	run("Sees", func(from, to image.Point) { must(s.Sees(sight.Query{From: from}, to)) })
	run("Trace", func(from, to image.Point) { check(s.Trace(from, to, line)) })
}

func BenchmarkEditAndLook(b *testing.B) {
	atSizes(b, "radius=8", func(b *testing.B, m *grid.Map, s *sight.Scene) {
		rng, v, q := rand.New(rand.NewPCG(2, 2)), new(sight.View), sight.Query{Radius: new(8.0)}
		for b.Loop() {
			q.From = randomPoint(rng, m)
			beside := image.Pt(q.From.X^1, q.From.Y)
			was := m.At(beside)
			check(m.Set(beside, grid.Rock))
			check(s.Look(q, v))
			check(m.Set(beside, was))
		}
	})
}

func BenchmarkNew(b *testing.B) {
	atSizes(b, "scene", func(b *testing.B, m *grid.Map, _ *sight.Scene) {
		for b.Loop() {
			must(sight.New(m))
		}
	})
}

func BenchmarkPlaceGuards(b *testing.B) {
	for _, q := range []sight.GuardQuery{
		{Piece: sight.Rook, Count: 1},
		{Piece: sight.Queen, Count: 1},
		{Piece: sight.Queen, Count: 1000},
		{Piece: sight.Eye, Count: 10, Radius: new(8.0)},
	} {
		atSizes(b, fmt.Sprintf("%v/count=%d", q.Piece, q.Count), func(b *testing.B, _ *grid.Map, s *sight.Scene) {
			for b.Loop() {
				must(s.PlaceGuards(b.Context(), q))
			}
		})
	}
}

// Keeping to one district leaves out the cache misses of roaming a large map,
// and so shows whether the work itself grows with the map.
func BenchmarkLookInOneDistrict(b *testing.B) {
	for _, radius := range []float64{8, 64} {
		atSizes(b, fmt.Sprint("radius=", radius), func(b *testing.B, _ *grid.Map, s *sight.Scene) {
			rng, v := rand.New(rand.NewPCG(2, 2)), new(sight.View)
			for b.Loop() {
				check(s.Look(sight.Query{From: image.Pt(256+rng.IntN(512), 256+rng.IntN(512)), Radius: &radius}, v))
			}
		})
	}
}
