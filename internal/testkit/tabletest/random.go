package tabletest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// Seeds runs check as a subtest for each of n seeds, until one fails.
func Seeds(t *testing.T, n int, check func(t *testing.T, r *rand.Rand)) {
	t.Helper()
	for seed := range uint64(n) {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(seed, 1))) }) {
			return
		}
	}
}

// Pick returns one of the choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// Rules returns random rules that have no turn cost.
func Rules(r *rand.Rand) moves.Rules {
	rules := Pick(r, Four, Eight, Eight)
	rules.Corners = Pick(r, moves.Strict, moves.Strict, moves.Cut, moves.Squeeze)
	rules.Size = Pick(r, 1, 1, 1, 1, 1, 1, 2, 3)
	if rules.CanJump = r.IntN(3) == 0; rules.CanJump {
		rules.JumpPrice = Pick[moves.Price](r, 0, 370, 1000)
	}
	return rules
}

// style is what a random map is made of, besides floor and rock.
type style struct {
	costs                []float64
	walls, ledges, links bool
}

// Random returns a scene of up to side cells each way. Each feature is absent
// from many, so that every fast path gets its share.
func Random(r *rand.Rand, side int, rules moves.Rules) *Scene {
	return Sized(r, 1+r.IntN(side), 1+r.IntN(side), rules)
}

// Sized is [Random] for an exact size.
func Sized(r *rand.Rand, width, height int, rules moves.Rules) *Scene {
	return randomStyle(r).scene(r, width, height, rules)
}

func randomStyle(r *rand.Rand) style {
	costs := Pick(r, nil, nil, []float64{3}, []float64{0.5, 2, 9}, []float64{0.999, 1.001}, []float64{grid.MinCost, grid.MaxCost})
	return style{costs: costs, walls: r.IntN(2) == 0, ledges: r.IntN(2) == 0}
}

// Plain is [Random] with one price and no ledge.
func Plain(r *rand.Rand, side int, rules moves.Rules) *Scene {
	return style{walls: r.IntN(2) == 0}.scene(r, 1+r.IntN(side), 1+r.IntN(side), rules)
}

func (st style) scene(r *rand.Rand, width, height int, rules moves.Rules) *Scene {
	return st.fill(r, maptest.Must(grid.New(width, height)), rules)
}

func (st style) fill(r *rand.Rand, m *grid.Map, rules moves.Rules) *Scene {
	for range m.Width() * m.Height() / Pick(r, 2, 5, 20, 100, 500) / rules.Size / rules.Size {
		st.edit(r, m)
	}
	s := Compile(m, rules)
	s.style = st
	return s
}

// Mutate is [Scene.Edit] with a few random edits, in the style of s's map.
func (s *Scene) Mutate(r *rand.Rand, changed func(c lattice.Cell, before lattice.Set)) {
	s.Edit(func() {
		for range 1 + r.IntN(5) {
			s.style.edit(r, s.Map)
		}
	}, changed)
}

func (st style) edit(r *rand.Rand, m *grid.Map) {
	paint := func(area image.Rectangle, terrain grid.Terrain) {
		for p := range lattice.Points(area) {
			if m.CheckPoint("", p) == nil {
				maptest.Check(m.Set(p, terrain))
			}
		}
	}
	p, side := maptest.Point(r, m), maptest.Side(r, m)
	patch := image.Rect(p.X, p.Y, p.X+Pick(r, 1, 1, 2, 4), p.Y+Pick(r, 1, 1, 2, 4))
	switch n := r.IntN(8); {
	case n == 0:
		paint(patch, grid.Floor)
		maptest.Check(m.RemoveWall(p, side))
	case n == 3 && st.links:
		relink(r, m)
	case n <= 2 && st.costs != nil:
		cost := Pick(r, st.costs...)
		paint(patch, grid.Terrain{Name: fmt.Sprint("cost ", cost), Cost: cost})
	case n >= 5 && st.walls:
		wall := grid.Fence.WithHeight(Pick(r, 0, 1, 1, 2, 9)).WithSolid(r.IntN(4) == 0).WithOneWay(st.ledges && r.IntN(2) == 0)
		maptest.Check(m.SetWall(p, side, wall))
	default:
		maptest.Check(m.Set(p, grid.Rock))
	}
}

// Footholds returns up to n different cells where the unit can stand, and skips
// the test if there are fewer than two.
func (s *Scene) Footholds(t *testing.T, r *rand.Rand, n int) []lattice.Cell {
	t.Helper()
	var found lattice.CellSet
	found.Reset(s.Cells())
	for i := 0; i < 20*n && len(found.Cells) < n; i++ {
		if c := s.Cell(maptest.Point(r, s.Map)); s.CanStand(c) {
			found.Add(c)
		}
	}
	if len(found.Cells) < 2 {
		t.Skip("the unit has no room")
	}
	return found.Cells
}
