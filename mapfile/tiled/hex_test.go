package tiled_test

import (
	"encoding/xml"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile/tiled"
)

// honeycomb is a hexagonal map's attributes. Its methods say literally where Tiled draws a cell.
type honeycomb struct {
	Width  int    `xml:"tilewidth,attr"`
	Height int    `xml:"tileheight,attr"`
	Side   int    `xml:"hexsidelength,attr"`
	Axis   string `xml:"staggeraxis,attr"`
	Index  string `xml:"staggerindex,attr"`
}

var (
	pointy = honeycomb{16, 16, 8, "y", "odd"}
	flat   = honeycomb{16, 16, 8, "x", "odd"}
)

func randomHoneycomb(rng *rand.Rand) honeycomb {
	h := honeycomb{12 + rng.IntN(12), 12 + rng.IntN(12), rng.IntN(13), []string{"x", "y"}[rng.IntN(2)], ""}
	return h.restaggered(rng)
}

func (h honeycomb) restaggered(rng *rand.Rand) honeycomb {
	h.Index = []string{"odd", "even"}[rng.IntN(2)]
	return h
}

// box returns the pixels around a cell's hexagon.
func (h honeycomb) box(cell image.Point) image.Rectangle {
	if h.Axis == "x" {
		b := honeycomb{h.Height, h.Width, h.Side, "y", h.Index}.box(image.Pt(cell.Y, cell.X))
		return image.Rect(b.Min.Y, b.Min.X, b.Max.Y, b.Max.X)
	}
	half, tip := h.Width/2, (h.Height-h.Side)/2
	b := image.Rect(0, 0, 2*half, tip+h.Side+tip).Add(image.Pt(cell.X*2*half, cell.Y*(tip+h.Side)))
	if (cell.Y%2 == 0) == (h.Index == "even") {
		return b.Add(image.Pt(half, 0))
	}
	return b
}

func (h honeycomb) centre(cell image.Point) point {
	b := h.box(cell)
	return point{float64(b.Min.X+b.Max.X) / 2, float64(b.Min.Y+b.Max.Y) / 2}
}

// tmx returns a map of some cells, which is infinite unless they start at 0,0.
func (h honeycomb) tmx(cells image.Rectangle, ids []uint32, more string) string {
	content := layer("a", ids...)
	if cells.Min != (image.Point{}) {
		content = strings.NewReplacer(`"csv">`, fmt.Sprintf(`"csv"><chunk x="%d" y="%d" width="%d" height="%d">`, cells.Min.X, cells.Min.Y, cells.Dx(), cells.Dy()),
			"</data>", "</chunk></data>").Replace(content)
	}
	return fmt.Sprintf(`<map orientation="hexagonal" width="%d" height="%d" tilewidth="%d" tileheight="%d" hexsidelength="%d" staggeraxis=%q staggerindex=%q>`+
		`<tileset firstgid="1" source="../sets/t.tsx"/>%s</map>`, cells.Dx(), cells.Dy(), h.Width, h.Height, h.Side, h.Axis, h.Index, content+more)
}

func (h honeycomb) plain(width, height int, more string) string {
	return h.tmx(image.Rect(0, 0, width, height), slices.Repeat([]uint32{1}, width*height), more)
}

func eachCell(cells image.Rectangle) (all []image.Point) {
	for i := range cells.Dx() * cells.Dy() {
		all = append(all, cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx())))
	}
	return all
}

func centreOf(m *grid.Map, cell image.Point) (p point) {
	p.x, p.y = m.Center(cell)
	return p
}

// wantCentres checks a map whose cell 0,0 is corner in Tiled.
func (h honeycomb) wantCentres(t *testing.T, m *grid.Map, corner image.Point) {
	t.Helper()
	for _, cell := range eachCell(m.Bounds()) {
		if want := h.centre(cell.Add(corner)); centreOf(m, cell) != want || m.CellAt(want.x, want.y) != cell {
			t.Fatalf("%+v from %v: %v is at %v, want %v", h, corner, cell, centreOf(m, cell), want)
		}
		for side, next := range m.Layout().Neighbors(cell) {
			if !h.box(cell.Add(corner)).Inset(-1).Overlaps(h.box(next.Add(corner))) {
				t.Fatalf("%+v from %v: %v is not %v of %v", h, corner, next, side, cell)
			}
		}
	}
}

func randomCells(rng *rand.Rand) image.Rectangle {
	return image.Rect(0, 0, 1+rng.IntN(7), 1+rng.IntN(7)).Add(image.Pt(rng.IntN(7)-3, rng.IntN(7)-3).Mul(rng.IntN(2)))
}

func TestHexesAreWhereTiledDrawsThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		h, cells := randomHoneycomb(rng), randomCells(rng)
		m, _, err := load(h.tmx(cells, make([]uint32, cells.Dx()*cells.Dy()), ""), tiled.Options{})
		maptest.Check(err)
		h.wantCentres(t, m, cells.Min)
	}
}

func TestHexSamples(t *testing.T) {
	samples, loaded := os.DirFS(testenv.Shared(t, "samples", "hex")), 0
	maptest.Check(fs.WalkDir(samples, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".tmx") {
			return err
		}
		var h honeycomb
		maptest.Check(xml.Unmarshal(maptest.Must(fs.ReadFile(samples, name)), &h))
		m, _, err := tiled.Load(samples, name, tiled.Options{})
		if maptest.Check(err); strings.Contains(name, "infinite") {
			h.wantCentres(t, m, image.Pt(-16, -16))
		} else {
			h.wantCentres(t, m, image.Point{})
		}
		loaded++
		return nil
	}))
	if loaded < 5 {
		t.Errorf("only %d samples were loaded", loaded)
	}
}

func TestHexesInJSON(t *testing.T) {
	m, _, err := load(`{"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 6, "tilewidth": 15, "tileheight": 13,
		"infinite": true, "tilesets": [{"firstgid": 1, "source": "../sets/t.tsx"}],
		"layers": [{"type": "tilelayer", "chunks": [{"x": -1, "y": 0, "width": 2, "height": 2, "data": [2, 5, 0, 1]}]}]}`, tiled.Options{})
	maptest.WantCells(t, m, err, "#3/..")
	if f, _ := m.Frame(); m.Layout() != grid.HexOddQ || f != (grid.Frame{OriginX: -10, CellWidth: 14, CellHeight: 12, HexSide: 6, Unit: "px"}) {
		t.Errorf("%v with the frame %+v", m.Layout(), f)
	}
}

func TestLedgesTurnWithTheHexagon(t *testing.T) {
	const turn60 = flipDiagonal
	for _, c := range []struct {
		honeycomb
		property string
		flips    uint32
		want     grid.Dir
	}{
		{pointy, "left", 0, grid.West},
		{pointy, "left", turn60, grid.NorthWest},
		{pointy, "up-left", flipY, grid.SouthWest},
		{pointy, "up-right", hexTurn, grid.SouthEast},
		{pointy, "down-right", flipX | turn60, grid.West},
		{flat, "up", flipY | hexTurn, grid.NorthWest},
		{flat, "down-left", turn60 | hexTurn, grid.NorthEast},
	} {
		content := c.tmx(image.Rect(0, 0, 3, 3), []uint32{1, 1, 1, 1, 7 | c.flips, 1, 1, 1, 1}, "")
		m, report, _ := load(content, tiled.Options{}, "sets/t.tsx", strings.Replace(tileset, "xx_collide_up", "ge_collide_"+c.property, 1))
		want := []grid.PlacedWall{{At: m.Layout().Neighbor(image.Pt(1, 1), c.want), Side: c.want.Opposite(), Wall: grid.Ledge.WithSolid(true)}}
		if got := slices.Collect(m.Walls()); !slices.Equal(got, want) || report.Warnings != nil {
			t.Errorf("%+v: got %v and %q", c, got, report.Warnings)
		}
	}
	_, report, _ := loadGridEngine(pointy.plain(1, 1, ""))
	maptest.WantMessage(t, report.Warnings, `not applied: "ge_collide_up"`)
	_, report, _ = load(plain(1, 1), tiled.Options{}, "sets/t.tsx", strings.Replace(tileset, "xx_collide_up", "ge_collide_up-left", 1))
	maptest.WantMessage(t, report.Warnings, `not applied: "ge_collide_up-left"`)
}

func TestBadHexes(t *testing.T) {
	good := pointy.plain(2, 2, "")
	for _, c := range [][3]string{
		{`"y"`, `"z"`, `m.tmx:1:1: staggeraxis must be "y" or "x", not "z"`},
		{`"odd"`, `"1"`, `staggerindex must be "odd" or "even"`},
		{`"8"`, `"18"`, "hexsidelength must be from 0 to the tile's size that way, 16, not 18"},
		{`"8"`, `"-1"`, "hexsidelength must be from 0"},
		{`"8"`, `"8.5"`, "hexsidelength must be a whole number"},
		{`tilewidth="16"`, `tilewidth="1"`, "have no area"},
		{`"16" hexsidelength="8"`, `"1"`, "have no area"},
	} {
		_, _, err := load(strings.Replace(good, c[0], c[1], 1), tiled.Options{})
		maptest.WantError(t, err, c[2])
	}
	for content, want := range map[string]string{
		world("a.tmx", 0, 0, "a.tmx", 35, 0):    `a.tmx:1:1: the world has this map at 35,0, where its hexagons do not line up with those of "a.tmx": they would at 32,0`,
		world("a.tmx", 0, 0, "flat.tmx", 32, 0): "this one is hexagonal with cells of 16×16, flat tops and a side of 8",
	} {
		_, _, err := load(content, tiled.Options{}, "maps/a.tmx", good, "maps/flat.tmx", flat.plain(2, 2, ""))
		maptest.WantError(t, err, want)
	}
}
