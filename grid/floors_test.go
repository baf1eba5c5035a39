package grid_test

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestFloorsComeBackAsTheyWereJoined(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 100 {
		parts := make([]*grid.Map, 1+rng.IntN(3))
		for j := range parts {
			m := maptest.Must(maptest.Random(rng, 1+rng.IntN(5), 1+rng.IntN(5), grid.Rock, grid.Floor).WithLayout(maptest.Layouts[i%5]))
			maptest.Check(m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), grid.Ledge))
			maptest.Check(m.SetFrame(grid.Frame{OriginX: float64(j), CellWidth: 8, CellHeight: 9, YUp: j == 1}))
			maptest.Check(m.SetGoals(maptest.Point(rng, m)))
			if a, b := maptest.Point(rng, m), maptest.Point(rng, m); a != b {
				maptest.Check(m.AddLink(grid.Link{From: a, To: b, Name: "hatch"}))
			}
			parts[j] = m
		}
		whole := maptest.Join(parts...)
		for j, floor := range whole.Floors() {
			if !maptest.Alone(whole, floor).Equal(parts[j]) {
				t.Fatalf("case %d: floor %d has changed", i, j)
			}
			place := grid.Place{Floor: floor.Name, At: maptest.Point(rng, parts[j])}
			p := maptest.Must(whole.Point(place))
			x, y := parts[j].Center(place.At)
			wholeX, wholeY := whole.Center(p)
			back, _ := whole.Place(p)
			if cell, ok := floor.CellAt(x, y); back != place || !ok || cell != p || x != wholeX || y != wholeY {
				t.Fatalf("case %d: %v is %v, which is %v and %v", i, place, p, back, cell)
			}
			for side, next := range whole.Layout().Neighbors(p) {
				if next.Sub(floor.Bounds.Min) != whole.Layout().Neighbor(place.At, side) {
					t.Fatalf("case %d: %v has other neighbours in the whole map", i, place)
				}
			}
		}
	}
}

func TestNothingOpensTheGapBetweenFloors(t *testing.T) {
	m := maptest.Join(maptest.Rows(grid.Square, "."), maptest.Rows(grid.Square, ".."))
	for _, p := range []image.Point{{1, 0}, {0, 1}} {
		for _, err := range []error{m.Set(p, grid.Floor), m.SetWall(p, grid.North, grid.Fence), m.SetStart(p), m.AddLink(grid.Link{To: p})} {
			if !errors.Is(err, grid.ErrOffMap) {
				t.Errorf("%v: got %v", p, err)
			}
		}
	}
	gap := m.At(image.Pt(0, 1))
	if m.Set(image.Point{}, gap) == nil || m.Define(grid.Terrain{Name: gap.Name}) == nil || !m.At(image.Pt(0, 1)).Blocked {
		t.Error("the gap's terrain was used or changed")
	}
	if p := m.CellAt(0, 2.5); p.In(m.Bounds()) {
		t.Errorf("a point below the first floor is at %v", p)
	}
}

func TestJoiningKeepsTerrainsAndFloorsApart(t *testing.T) {
	pond := func(cost float64) *grid.Map {
		return maptest.Must(grid.FromRows([]string{"~"}, grid.Terrain{Name: "water", Char: '~', Cost: cost}))
	}
	house := maptest.Join(pond(2), pond(3), pond(2))
	m := maptest.Join(pond(2), house)
	var got []string
	for _, floor := range m.Floors() {
		got = append(got, floor.Name+" "+m.At(floor.Bounds.Min).Name)
	}
	if want := []string{"0 water", "1/0 water", "1/1 1:water", "1/2 water"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALinkOwnsItsSteps(t *testing.T) {
	m, a, b := maptest.Rows(grid.Square, "..."), image.Pt(0, 0), image.Pt(2, 0)
	there, back := grid.Link{From: a, To: b, OneWay: true, Cost: 1.5}, grid.Link{From: b, To: a, OneWay: true}
	maptest.Check(errors.Join(m.AddLink(back), m.AddLink(there)))
	before := m.Clone()
	if got := slices.Collect(m.Links()); !slices.Equal(got, []grid.Link{there, back}) {
		t.Errorf("got %v", got)
	}
	both := grid.Link{From: b, To: a, Name: "door"}
	maptest.Check(m.SetLink(both))
	if got, _ := m.Link(a, b); got != both || m.LinkCount() != 1 || m.Equal(before) {
		t.Errorf("got %v among %d", got, m.LinkCount())
	}
	if !m.RemoveLink(a, b) || m.RemoveLink(b, a) || m.LinkCount() != 0 || before.LinkCount() != 2 {
		t.Error("the link was not removed once, from one map")
	}
}

func TestBadLinksAndFloorsSayWhereAndWhat(t *testing.T) {
	plain, hexes := maptest.Rows(grid.Square, ".."), maptest.Rows(grid.HexOddR, "..")
	m, b := maptest.Join(plain, plain), image.Pt(1, 2)
	maptest.Check(m.AddLink(grid.Link{To: b}))
	second := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		`another link already leads from "0:0,0" to "1:1,0"`: m.AddLink(grid.Link{From: b, OneWay: true}),
		"its ends are one cell":                              plain.AddLink(grid.Link{}),
		"cost NaN is not between 0 and 1000":                 m.SetLink(grid.Link{To: b, Cost: math.NaN()}),
		"link to 1,2 is outside the map":                     plain.SetLink(grid.Link{To: b}),
		`whose floors are ["0" "1"]`:                         second(m.Point(grid.Place{Floor: "attic"})),
		`"1:1,2" is outside the map (that floor is 2×1)`:     second(m.Point(grid.Place{Floor: "1", At: b})),
		"no floors to join":                                  second(grid.JoinFloors()),
		"floor number 1 needs a name":                        second(grid.JoinFloors(grid.Floorplan{Map: plain})),
		`two floors are named "a"`:                           second(grid.JoinFloors(grid.Floorplan{Name: "a", Map: plain}, grid.Floorplan{Name: "a", Map: plain})),
		`floor "b" is hex-odd-r, but "a" is square`:          second(grid.JoinFloors(grid.Floorplan{Name: "a", Map: plain}, grid.Floorplan{Name: "b", Map: hexes})),
		"a map with floors cannot be given another layout":   second(m.WithLayout(grid.HexOddQ)),
		`side "north" is not northeast, east`:                hexes.SetWall(image.Point{}, grid.North, grid.Fence),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}
