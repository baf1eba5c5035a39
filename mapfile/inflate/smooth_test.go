package inflate_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/inflate"
	"github.com/waysight/waysight/route"
)

// nearestApproach returns how near a line through cells' centres comes to rock, in the frame's unit.
func nearestApproach(m *grid.Map, line []image.Point) float64 {
	f, _ := m.Frame()
	nearest := math.Inf(1)
	for i := range m.Width() * m.Height() {
		rock := image.Pt(i%m.Width(), i/m.Width())
		if t := m.At(rock); !t.Blocked || !t.Opaque {
			continue
		}
		for j, b := range line[1:] {
			a, v := line[j].Sub(rock), b.Sub(line[j])
			distance := func(t float64) float64 { // convex in t
				x, y := float64(a.X)+t*float64(v.X), float64(a.Y)+t*float64(v.Y)
				return math.Hypot(max(0, math.Abs(x)-0.5)*f.CellWidth, max(0, math.Abs(y)-0.5)*f.CellHeight)
			}
			nearest = min(nearest, reference.Least(distance))
		}
	}
	return nearest
}

func TestLinesKeepTheRadius(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	var waypoints, cells int
	for i := range 300 {
		m := maptest.Must(grid.New(40, 30))
		for range 12 {
			maptest.Check(m.Set(maptest.Point(rng, m), grid.Rock))
		}
		maptest.Check(m.SetFrame(grid.Frame{CellWidth: 1, CellHeight: float64(1 + rng.IntN(2))}))
		radius := 3.5 * rng.Float64()
		maptest.Check(inflate.Apply(m, inflate.Options{Radius: radius, World: true}))
		if m = m.Clone(); i%2 == 0 && radius >= 0.5 {
			var file bytes.Buffer
			maptest.Check(mapfile.Write(&file, m, mapfile.SaveOptions{}))
			m = maptest.Must(mapfile.Read(&file, "m.json", mapfile.Options{})).Map
		}
		rules := []route.Rules{{}, {Corners: route.Squeeze}, {Moves: route.EightWay}, {Moves: route.EightWay, Size: 2}}[rng.IntN(4)]
		router, path := maptest.Must(route.New(m, rules)), new(route.Path)
		for i := range 8 {
			q := route.Query{From: maptest.Point(rng, m), To: []image.Point{maptest.Point(rng, m)}, Smooth: i%2 == 0, AnyAngle: i%2 == 1}
			if router.Search(t.Context(), q, path) != nil {
				continue
			}
			line := slices.Collect(path.Waypoints())
			if got := nearestApproach(m, line); got < radius {
				t.Fatalf("%+v: %v passes %v from rock, within %v, on %s", rules, line, got, radius, maptest.Draw(m))
			}
			waypoints, cells = waypoints+len(line), cells+len(path.AppendCells(nil))
		}
	}
	if cells == 0 || waypoints > cells/5 {
		t.Errorf("%d cells were smoothed to %d waypoints", cells, waypoints)
	}
}

func TestARobotCrossesTheDepot(t *testing.T) {
	const radius = 0.22
	m := maptest.Must(mapfile.Open(testenv.Shared(t, "corpus", "ros", "nav2_bringup", "depot.yaml"), mapfile.Options{World: true, Inflate: radius})).Map
	router, path := maptest.Must(route.New(m, route.Rules{Moves: route.EightWay})), new(route.Path)
	maptest.Check(router.Search(t.Context(), route.Query{From: m.CellAt(1.275, 4.425), To: []image.Point{m.CellAt(29.375, 2.925)}, Smooth: true}, path))
	if got := nearestApproach(m, slices.Collect(path.Waypoints())); got < radius {
		t.Errorf("the line passes %v m from rock", got)
	} else {
		t.Logf("the line keeps %v m", got)
	}
}
