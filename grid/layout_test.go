package grid_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestNeighboursOfAHexagon(t *testing.T) {
	for _, c := range []struct {
		layout grid.Layout
		want   []image.Point // of 3,3, clockwise from the top
	}{
		{grid.HexOddR, []image.Point{{4, 2}, {4, 3}, {4, 4}, {3, 4}, {2, 3}, {3, 2}}},
		{grid.HexEvenR, []image.Point{{3, 2}, {4, 3}, {3, 4}, {2, 4}, {2, 3}, {2, 2}}},
		{grid.HexOddQ, []image.Point{{3, 2}, {4, 3}, {4, 4}, {3, 4}, {2, 4}, {2, 3}}},
		{grid.HexEvenQ, []image.Point{{3, 2}, {4, 2}, {4, 3}, {3, 4}, {2, 3}, {2, 2}}},
	} {
		if got := slices.Collect(c.layout.Ring(image.Pt(3, 3), 1)); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.layout, got, c.want)
		}
	}
}

func TestEachSideFacesItsWay(t *testing.T) {
	sign := func(v float64) int { return int(math.Round(v*100)) / max(int(math.Abs(math.Round(v*100))), 1) }
	for _, l := range maptest.Layouts {
		m := maptest.Rows(l, ".")
		for p := range lattice.Points(image.Rect(-3, -3, 3, 3)) {
			x, y := m.Center(p)
			for side, next := range l.Neighbors(p) {
				nx, ny := m.Center(next)
				if math.Abs(math.Hypot(nx-x, ny-y)-1) > 1e-9 || image.Pt(sign(nx-x), sign(ny-y)) != side.Step() ||
					l.Neighbor(p, side) != next || l.Neighbor(next, side.Opposite()) != p {
					t.Fatalf("%v: %v of %v is %v", l, side, p, next)
				}
				if step := l.ToAxial(next).Sub(l.ToAxial(p)); step != l.ToAxial(l.Neighbor(image.Point{}, side)) || l.FromAxial(l.ToAxial(p)) != p {
					t.Fatalf("%v: the axial step %v from %v is %v", l, side, p, step)
				}
			}
		}
	}
	if got := grid.HexOddQ.ToAxial(image.Pt(5, 3)); got != image.Pt(5, 1) {
		t.Errorf("5,3 is at %v, want q=5, r=1", got)
	}
}

func TestRingsAndDistancesAreThoseOfAFlood(t *testing.T) {
	for _, l := range maptest.Layouts {
		for center := range lattice.Points(image.Rect(-1, -1, 1, 1)) {
			steps, rim := map[image.Point]int{center: 0}, []image.Point{center}
			for radius := range 6 {
				ring := slices.Collect(l.Ring(center, radius))
				var beyond []image.Point
				for _, p := range rim {
					if !slices.Contains(ring, p) || len(ring) != len(rim) || l.Distance(center, p) != radius {
						t.Fatalf("%v: ring %d of %v is %v, want %v", l, radius, center, ring, rim)
					}
					for _, next := range l.Neighbors(p) {
						if _, seen := steps[next]; !seen {
							steps[next], beyond = radius+1, append(beyond, next)
						}
					}
				}
				rim = beyond
			}
		}
	}
}

func TestAPointLiesInTheHexagonWithTheClosestCentre(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 4000 {
		l := maptest.Hexes[i%4]
		m := maptest.Rows(l, "...", "...", "...")
		f, _ := m.Frame()
		f.OriginX, f.OriginY, f.CellWidth, f.CellHeight, f.YUp = -7, 3, 20*f.CellWidth, 20*f.CellHeight, i/4%2 == 0
		maptest.Check(m.SetFrame(f))
		x, y := rng.Float64()*200-100, rng.Float64()*200-100
		distance := func(p image.Point) float64 { cx, cy := m.Center(p); return math.Hypot(cx-x, cy-y) }
		p := m.CellAt(x, y)
		for _, next := range l.Neighbors(p) {
			if distance(next) < distance(p) {
				t.Fatalf("%v %+v: %v,%v is in %v, not %v", l, f, x, y, next, p)
			}
		}
	}
}

func TestSquashedHexagons(t *testing.T) {
	m := maptest.Rows(grid.HexOddR, "..", "..")
	maptest.Check(m.SetFrame(grid.Frame{CellWidth: 14, CellHeight: 12, HexSide: 8}))
	if x, y := m.Center(image.Pt(1, 1)); x != 28 || y != 16 {
		t.Errorf("the centre is at %v,%v, want 28,16", x, y)
	}
	if tip, beside := m.CellAt(7, 11.9), m.CellAt(12, 11.9); tip != image.Pt(0, 0) || beside != image.Pt(0, 1) {
		t.Errorf("got %v and %v, want 0,0 and 0,1", tip, beside)
	}
	if m.SetFrame(grid.Frame{CellWidth: 14, CellHeight: 12, HexSide: 13}) == nil {
		t.Error("a side was longer than its hexagon")
	}
}

func TestEachEdgeHoldsOneWall(t *testing.T) {
	for _, l := range maptest.Layouts {
		blank := maptest.Rows(l, "...", "...", "...")
		m := maptest.Join(blank, blank)
		edges := map[[2]image.Point]bool{}
		for _, floor := range m.Floors() {
			for p := range lattice.Points(floor.Bounds) {
				for side, next := range l.Neighbors(p) {
					placed, has := m.Wall(p, side)
					if has != edges[[2]image.Point{next, p}] || has && (placed.At != next || placed.Side != side.Opposite()) {
						t.Fatalf("%v: %v %v has %+v, %v", l, p, side, placed, has)
					}
					if !has {
						edges[[2]image.Point{p, next}] = true
						maptest.Check(m.SetWall(p, side, grid.Ledge))
					}
				}
			}
		}
		if listed := slices.Collect(m.Walls()); len(listed) != len(edges) || m.WallCount() != len(edges) {
			t.Errorf("%v: %d walls are listed and %d counted, want %d", l, len(listed), m.WallCount(), len(edges))
		}
		if !m.Clone().Equal(m) || m.Equal(maptest.Join(blank, blank)) {
			t.Errorf("%v: Equal misjudges walls", l)
		}
	}
}
