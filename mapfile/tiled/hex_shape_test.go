package tiled_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/tiled"
)

func (p point) from(origin point) point { return point{p.x - origin.x, p.y - origin.y} }

// unturned undoes a clockwise turn.
func (p point) unturned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos + p.y*sin, p.y*cos - p.x*sin}
}

func pointOf(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

// onImage takes a point, measured from the middle of a drawn tile of 20×30, to its image.
func onImage(p point, flips uint32) point {
	if flips&flipDiagonal != 0 {
		p = p.unturned(60)
	}
	if flips&hexTurn != 0 {
		p = p.unturned(120)
	}
	if flips&flipX != 0 {
		p.x = -p.x
	}
	if flips&flipY != 0 {
		p.y = -p.y
	}
	return point{p.x + 10, p.y + 15}
}

// hexPart is a map with a tile, a tile object and a plain object, all of one shape.
type hexPart struct {
	content    string
	cells      map[point]float64   // the cost at each centre, in the world
	placements []func(point) point // from the world to the shape's own coordinates
}

func randomHexPart(rng *rand.Rand, h honeycomb, position image.Point, shape figure) hexPart {
	cells, part := randomCells(rng), hexPart{cells: map[point]float64{}}
	all, away := eachCell(cells), pointOf(position.Mul(-1))
	var ids []uint32
	for _, cell := range all {
		id := 2 + rng.IntN(2)
		ids, part.cells[h.centre(cell).from(away)] = append(ids, uint32(id)), float64(id)
	}
	tile, flips := rng.IntN(len(all)), [2]uint32{rng.Uint32() >> 28 << 28, rng.Uint32() >> 28 << 28}
	ids[tile], part.cells[h.centre(all[tile]).from(away)] = 1|flips[0], 1
	box, degrees := h.box(all[tile]), 360*rng.Float64()
	at := h.centre(all[rng.IntN(len(all))]).from(point{9 * rng.NormFloat64(), 9 * rng.NormFloat64()})
	where := fmt.Sprintf(`x="%v" y="%v" rotation="%v"`, at.x, at.y, degrees)
	part.content = h.tmx(cells, ids, objects("walls", fmt.Sprintf(`<object %s %s>%s</object><object %[1]s gid="%[4]d"/>`, where, shape.attrs, shape.content, 1|flips[1])))
	middle := point{10, -15} // of a tile, from its bottom left
	inObject := func(p point) point { return p.from(pointOf(position)).from(at).unturned(degrees) }
	part.placements = []func(point) point{
		inObject,
		func(p point) point { return onImage(inObject(p).from(middle), flips[1]).from(inTile) },
		func(p point) point {
			return onImage(p.from(pointOf(position.Add(image.Pt(box.Min.X, box.Max.Y)))).from(middle), flips[0]).from(inTile)
		},
	}
	return part
}

// inTile is where the shape is on its tile.
var inTile = point{3.3, 7.7}

// touches reports whether the part has one of two cells, and a shape between them.
func (p hexPart) touches(a, b point, test func(a, b point) bool) bool {
	return p.cells[a]+p.cells[b] > 0 && slices.ContainsFunc(p.placements, func(in func(point) point) bool { return test(in(a), in(b)) })
}

// wantParts checks every cell and side of a map, and returns how many cells the parts have in it.
func wantParts(t *testing.T, m *grid.Map, parts []hexPart, shape figure) (found int) {
	t.Helper()
	touches := func(a, b point, test func(a, b point) bool) bool {
		return slices.ContainsFunc(parts, func(p hexPart) bool { return p.touches(a, b, test) })
	}
	for _, cell := range eachCell(m.Bounds()) {
		centre, cost := centreOf(m, cell), 0.0
		for _, p := range parts {
			if cost = max(cost, p.cells[centre]); p.cells[centre] > 0 {
				found++
			}
		}
		got, rock := m.At(cell), touches(centre, centre, func(a, _ point) bool { return shape.covers(a) })
		if (got.Name == "rock") != rock || (got.Name == "void") != (cost == 0) || !got.Blocked && got.Cost != cost {
			t.Fatalf("%v is %+v, want rock %v and cost %v, in %v", cell, got, rock, cost, parts)
		}
		for side, next := range m.Layout().Neighbors(cell) {
			want := !got.Blocked && !m.At(next).Blocked && touches(centre, centreOf(m, next), shape.touches)
			if _, got := m.Wall(cell, side); got != want {
				t.Fatalf("a wall %v of %v: got %v in %v", side, cell, got, parts)
			}
		}
	}
	return found
}

func TestShapesInWorldsOfHexes(t *testing.T) {
	rng, rock, walls := rand.New(rand.NewPCG(5, 5)), 0, 0
	for range 500 {
		h, shape, cells := randomHoneycomb(rng), randomShape(rng), 0
		files := []string{"sets/t.tsx", fmt.Sprintf(`<tileset tilewidth="20" tileheight="30">
			<tile id="0"><objectgroup><object x="%v" y="%v" %s>%s</object></objectgroup></tile>
			<tile id="1"><properties><property name="cost" value="2"/></properties></tile>
			<tile id="2"><properties><property name="cost" value="3"/></properties></tile></tileset>`, inTile.x, inTile.y, shape.attrs, shape.content)}
		var parts []hexPart
		var places []any
		for i := range 1 + rng.IntN(3) {
			own := h.restaggered(rng)
			position := h.box(image.Pt(rng.IntN(13)-6, rng.IntN(13)-6)).Min.Sub(own.box(image.Point{}).Min).Add(image.Pt(5, -3))
			part, name := randomHexPart(rng, own, position, shape), fmt.Sprint(i, ".tmx")
			parts, places, files = append(parts, part), append(places, name, position.X, position.Y), append(files, "maps/"+name, part.content)
			cells += len(part.cells)
		}
		m, _, err := load(world(places...), tiled.Options{}, files...)
		if maptest.Check(err); wantParts(t, m, parts, shape) != cells {
			t.Fatalf("cells are missing from %v", parts)
		}
		rock, walls = rock+m.Count("rock"), walls+m.WallCount()
	}
	if rock < 1000 || walls < 1000 {
		t.Errorf("only %d cells of rock and %d walls were tried", rock, walls)
	}
}

func TestObjectsOnHexes(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		h, cells := randomHoneycomb(rng), randomCells(rng)
		at, size := point{60 * rng.NormFloat64(), 60 * rng.NormFloat64()}, point{30 + 60*rng.Float64(), 30 + 60*rng.Float64()}
		hexagon := image.Pt(rng.IntN(9)-4, rng.IntN(9)-4)
		content := fmt.Sprintf(`<object x="%v" y="%v" width="%v" height="%v"/><object x="%[1]v" y="%[2]v"><point/></object><object gid="1" x="%[5]d" y="%d" width="10" height="10"/>`,
			at.x, at.y, size.x, size.y, h.box(hexagon).Min.X+h.box(hexagon).Dx()/2-5, h.box(hexagon).Max.Y-h.box(hexagon).Dy()/2+4)
		m, report, err := load(h.tmx(cells, make([]uint32, cells.Dx()*cells.Dy()), objects("things", content)), tiled.Options{})
		maptest.Check(err)
		alone := func(cell image.Point) image.Rectangle { return image.Rect(0, 0, 1, 1).Add(cell) }
		wantCell := []image.Point{m.CellAt(at.x+size.x/2, at.y+size.y/2), m.CellAt(at.x, at.y), hexagon.Sub(cells.Min)}
		wantCells := []image.Rectangle{alone(wantCell[0]), alone(wantCell[1]), alone(wantCell[2])}
		for _, cell := range eachCell(alone(wantCell[0]).Inset(-12)) {
			if p := h.centre(cell.Add(cells.Min)).from(at); p.x > 0 && p.y > 0 && p.x < size.x && p.y < size.y {
				wantCells[0] = wantCells[0].Union(alone(cell))
			}
		}
		for i, cell := range wantCell {
			if o := report.Objects[i]; o.Cell != cell || o.Cells != wantCells[i] {
				t.Fatalf("%+v, object %d of %s: got %v in %v, want %v in %v", h, i, content, o.Cell, o.Cells, cell, wantCells[i])
			}
		}
	}
}

func TestAShapeThatTouchesAHexagonsCentreCoversIt(t *testing.T) {
	// The centres are at 8,8 and 24,8, then 16,20 and 32,20, then 8,32 and 24,32.
	m, _, err := load(pointy.plain(2, 3, objects("walls", `<object><polygon points="24,8 32,20 16,20"/></object>`)), tiled.Options{})
	maptest.WantCells(t, m, err, ".#/##/..")
	m, _, _ = load(pointy.plain(2, 3, objects("walls", `<object><polyline points="0,20 16,20"/></object>`)), tiled.Options{})
	if m.WallCount() != 5 {
		t.Errorf("a line that ends at a centre makes %v", slices.Collect(m.Walls()))
	}
}
