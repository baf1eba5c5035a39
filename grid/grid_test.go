package grid_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
)

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

var origin image.Point

func TestBadInputSaysWhereAndWhat(t *testing.T) {
	m := must(grid.New(3, 2))
	for want, err := range map[string]error{
		"0×5 has no cells":                  errorOf(grid.New(0, 5)),
		"20000×20000 is too large":          errorOf(grid.New(20000, 20000)),
		"needs 4 cells, not 1":              errorOf(grid.FromPalette(2, 2, []grid.Terrain{grid.Floor}, []uint8{0})),
		"cell 1,0 has terrain 1":            errorOf(grid.FromPalette(2, 1, []grid.Terrain{grid.Floor}, []uint8{0, 1})),
		`two terrains are named "floor"`:    errorOf(grid.FromPalette(1, 1, []grid.Terrain{grid.Floor, grid.Floor}, []uint8{0})),
		"0×0 has no cells":                  errorOf(grid.FromRows(nil)),
		"cell 1,1: the row has 1 cells":     errorOf(grid.FromRows([]string{"..", "."})),
		"cell 1,0: unknown character 'é'":   errorOf(grid.FromRows([]string{".é"})),
		"cell 1,0: a second start":          errorOf(grid.FromRows([]string{"SS"})),
		"two terrains have the character":   errorOf(grid.FromRows([]string{"."}, grid.Terrain{Name: "a", Char: 'x'}, grid.Terrain{Name: "b", Char: 'x'})),
		"another terrain has that name":     errorOf(grid.FromRows([]string{"#"}, grid.Terrain{Name: "rock", Char: 'r'})),
		"cell 3,0 is outside the map":       m.Set(image.Pt(3, 0), grid.Rock),
		"needs a name or a character":       m.Set(origin, grid.Terrain{}),
		`"x": cost -1`:                      m.Set(origin, grid.Terrain{Name: "x", Cost: -1}),
		`"x": cost NaN`:                     m.Define(grid.Terrain{Name: "x", Cost: math.NaN()}),
		`"x": cost 0.0001`:                  m.Define(grid.Terrain{Name: "x", Cost: 0.0001}),
		"U+000A cannot stand for a cell":    m.Define(grid.Terrain{Name: "x", Char: '\n'}),
		`already has a terrain "floor"`:     m.Set(origin, grid.Terrain{Name: "floor", Cost: 2}),
		"wall at 0,2 is outside the map":    m.SetWall(image.Pt(0, 2), grid.North, grid.Fence),
		"wall at 0,0 east: height 10":       m.SetWall(origin, grid.East, grid.Fence.WithHeight(10)),
		"side 8 is not north":               m.RemoveWall(origin, 8),
		"start -1,0 is outside the map":     m.SetStart(image.Pt(-1, 0)),
		"goal 9,9 is outside the map":       m.SetGoals(origin, image.Pt(9, 9)),
		"cell size 0×0 is not above 0":      m.SetFrame(grid.Frame{}),
		"origin +Inf,0 is not finite":       m.SetFrame(grid.Frame{OriginX: math.Inf(1), CellWidth: 1, CellHeight: 1}),
		`side "up" is not north`:            new(grid.Dir).UnmarshalText([]byte("up")),
		"cell 0,0 is outside the map (it i": new(grid.Map).Set(origin, grid.Rock),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
	if !m.Equal(must(grid.New(3, 2))) || len(m.Terrains()) != 1 {
		t.Error("a refused edit changed the map")
	}
}

func TestRowsGiveTerrainsAndMarks(t *testing.T) {
	m := must(grid.FromRows([]string{"S≈#", "G3G"}, grid.Terrain{Char: '≈', Cost: 2.5004, Blocked: true}))
	if got, want := m.At(image.Pt(1, 0)), (grid.Terrain{Name: "≈", Char: '≈', Cost: 2.5, Blocked: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if start, ok := m.Start(); !ok || start != origin || !slices.Equal(m.Goals(), []image.Point{{0, 1}, {2, 1}}) {
		t.Errorf("the marks are %v and %v", start, m.Goals())
	}
	if m.At(origin) != grid.Floor || m.At(image.Pt(1, 1)).Cost != 3 || m.At(image.Pt(-1, 0)) != grid.Rock || m.Count("floor") != 3 {
		t.Errorf("the terrains are %v", m.Terrains())
	}
	if _, marked := must(grid.FromRows([]string{"S"}, grid.Terrain{Name: "sand", Char: 'S'})).Start(); marked {
		t.Error("a redefined S is still a mark")
	}
}

func TestTerrainIsFoundByNameThenCharacterThenAsBuiltIn(t *testing.T) {
	m := must(grid.FromRows([]string{"ab"}, grid.Terrain{Name: "b", Char: 'a'}, grid.Terrain{Name: "bog", Char: 'b'}))
	for key, want := range map[string]string{"b": "b", "a": "b", "bog": "bog", "#": "rock", "floor": "floor", "7": "7", "S": "", "": ""} {
		if got, ok := m.Terrain(key); got.Name != want || ok != (want != "") {
			t.Errorf("%q finds %+v, want %q", key, got, want)
		}
	}
}

func TestEveryTerrainGetsItsOwnCharacter(t *testing.T) {
	m, taken := must(grid.New(1, 1)), map[rune]bool{'S': true, 'G': true}
	for i := 1; i < grid.MaxTerrains; i++ {
		check(m.Define(grid.Terrain{Name: fmt.Sprint("sand ", i), Char: rune(i%2) * '.'}))
	}
	for _, terrain := range m.Terrains()[1:] {
		if _, builtin := grid.Builtin(terrain.Char); builtin || taken[terrain.Char] {
			t.Errorf("%+v has a character that means something else", terrain)
		}
		taken[terrain.Char] = true
	}
	if err := m.Set(origin, grid.Rock); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("one terrain too many gives %v", err)
	}
}

func TestEveryWallReadsBackFromBothSides(t *testing.T) {
	for bits := range 10 * 8 * 4 * 4 {
		m := must(grid.New(2, 2))
		wall := grid.Wall{}.WithSolid(bits&1 != 0).WithOpaque(bits&2 != 0).WithOneWay(bits&4 != 0).WithHeight(bits >> 7)
		want := grid.PlacedWall{At: image.Pt(bits>>3&1, bits>>4&1), Side: grid.Dir(bits >> 5 & 3), Wall: wall}
		check(m.SetWall(want.At, want.Side, wall))
		if got, ok := m.Wall(want.At, want.Side); !ok || got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
		mirror := grid.PlacedWall{At: want.At.Add(want.Side.Step()), Side: want.Side.Opposite(), Wall: wall}
		got, ok := m.Wall(mirror.At, mirror.Side)
		if wall.OneWay() {
			mirror = want
		}
		if ok && got != mirror || ok != want.At.Add(want.Side.Step()).In(m.Bounds()) {
			t.Fatalf("from behind got %v, %v; want %v", got, ok, mirror)
		}
		if all := slices.Collect(m.Walls()); len(all) != 1 || m.WallCount() != 1 || all[0] != want && all[0] != mirror {
			t.Fatalf("the walls are %v, want %v", all, want)
		}
		check(m.RemoveWall(want.At, want.Side))
		if !m.Equal(must(grid.New(2, 2))) {
			t.Fatalf("%v is not gone", want)
		}
	}
}

func TestCloneIsEqualUntilEdited(t *testing.T) {
	m := must(grid.FromRows([]string{"S.", ".G"}))
	check(m.SetWall(origin, grid.East, grid.Ledge))
	for i, edit := range []func(*grid.Map) error{
		func(c *grid.Map) error { return c.Set(origin, grid.Rock) },
		func(c *grid.Map) error { return c.Define(grid.Terrain{Name: "floor", Cost: 2}) },
		func(c *grid.Map) error { return c.SetWall(image.Pt(1, 0), grid.West, grid.Ledge) },
		func(c *grid.Map) error { return c.SetStart(image.Pt(1, 0)) },
		func(c *grid.Map) error { return c.SetGoals() },
		func(c *grid.Map) error { return c.SetFrame(grid.Frame{CellWidth: 1, CellHeight: 1}) },
	} {
		c := m.Clone()
		if !c.Equal(m) {
			t.Fatal("a clone differs")
		}
		if check(edit(c)); c.Equal(m) {
			t.Errorf("edit %d went unnoticed, or reached the original", i)
		}
	}
}

func TestFrameTurnsPointsIntoCellsAndBack(t *testing.T) {
	m := must(grid.New(10, 4))
	check(m.SetFrame(grid.Frame{OriginY: -1, CellWidth: 0.05, CellHeight: 0.5, Unit: "m", YUp: true}))
	if got := m.CellAt(0.15, -1); got != image.Pt(3, 3) {
		t.Errorf("0.15,-1 is in %v", got)
	}
	if x, y := m.Center(origin); x != 0.025 || y != 0.75 {
		t.Errorf("the centre of 0,0 is %v,%v", x, y)
	}
	for _, v := range []float64{math.NaN(), math.Inf(-1), 1e300, -1.01} {
		if p := m.CellAt(0, v); p.In(m.Bounds()) {
			t.Errorf("y = %v is in %v", v, p)
		}
	}
}
