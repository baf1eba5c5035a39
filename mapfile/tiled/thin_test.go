package tiled_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/mapfile/tiled"
)

// thinWalls lists each wall by the cell west or north of it, as in "0,1e 2,0s".
func thinWalls(t *testing.T, m *grid.Map) string {
	t.Helper()
	var walls []string
	for i := range m.Width() * m.Height() {
		for _, side := range []grid.Dir{grid.East, grid.South} {
			at := image.Pt(i%m.Width(), i/m.Width())
			if w, ok := m.Wall(at, side); ok && w.Wall != (grid.Wall{}).WithSolid(true) {
				t.Errorf("the wall at %v is %+v", at, w)
			} else if ok {
				walls = append(walls, fmt.Sprintf("%d,%d%c", at.X, at.Y, side.String()[0]))
			}
		}
	}
	return strings.Join(walls, " ")
}

// thinCases are on a map of 3×2 cells, whose centres are at 8, 24 and 40.
var thinCases = map[string]string{
	`<object x="14" width="4" height="32"/>`:                                 "0,0e 0,1e",
	`<object x="14" width="4" height="23"/>`:                                 "0,0e",
	`<object x="14" width="4" height="24"/>`:                                 "0,0e 0,1e",
	`<object x="18" y="32" width="-4" height="-9"/>`:                         "0,1e",
	`<object x="10" y="10" width="12" height="12"/>`:                         "",
	`<object y="16" width="30"/>`:                                            "0,0s 1,0s",
	`<object y="16" width="48" height="0"><ellipse/></object>`:               "0,0s 1,0s 2,0s",
	`<object><polyline points="16,0 16,16 48,16"/></object>`:                 "0,0e 1,0s 2,0s",
	`<object><polygon points="32,0 32,32"/></object>`:                        "1,0e 1,1e",
	`<object y="8"><polyline points="20,0 28,0"/></object>`:                  "0,0e 1,0e 1,0s",
	`<object x="12" y="4" width="8" height="8"><ellipse/></object>`:          "0,0e",
	`<object y="14" width="48" height="4"><capsule/></object>`:               "0,0s 1,0s 2,0s",
	`<object x="-4" width="3" height="32"/><object x="16"><point/></object>`: "",
	`<object width="20" height="16"/>`:                                       "", // its rock needs no walls
}

func TestThinShapes(t *testing.T) {
	for content, want := range thinCases {
		m, _, err := load(tmx(3, 2, objects("walls", content)), tiled.Options{})
		if maptest.Check(err); thinWalls(t, m) != want {
			t.Errorf("%s: got %q, want %q", content, thinWalls(t, m), want)
		}
		without, _, _ := load(tmx(3, 2, objects("walls", content)), tiled.Options{NoThinWalls: true})
		if without.WallCount() > 0 || maptest.Draw(without) != maptest.Draw(m) {
			t.Errorf("%s: NoThinWalls gives %d walls, and %s", content, without.WallCount(), maptest.Draw(without))
		}
	}
}

func TestThinShapesTurnWithTheTile(t *testing.T) {
	const strip = 10 // along its top
	for flips, want := range map[uint32]string{0: "1,0s", flipY: "1,1s", flipDiagonal: "0,1e", flipDiagonal | flipX: "1,1e"} {
		m, report, _ := load(tmx(3, 3, layer("a", 0, 0, 0, 0, strip|flips, 0, 0, 0, 0)), tiled.Options{})
		if maptest.WantMessage(t, report.Notes, "make 1 thin wall;"); thinWalls(t, m) != want || report.Warnings != nil {
			t.Errorf("flips %#x: got %q, want %q; warnings %q", flips, thinWalls(t, m), want, report.Warnings)
		}
	}
}

type point struct{ x, y float64 }

func crosses(a, b, c, d point) bool {
	side := func(p, q, r point) bool { return (q.x-p.x)*(r.y-p.y) > (q.y-p.y)*(r.x-p.x) }
	return side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

// figure is an object's attributes and content, and what they mean in its own coordinates.
type figure struct {
	attrs, content string
	touches        func(a, b point) bool // a segment that does not end inside it
	covers         func(point) bool
}

func randomShape(rng *rand.Rand) figure {
	if form := rng.IntN(4); form < 2 {
		corners, points := make([]point, 3+rng.IntN(4)), ""
		for i := range corners {
			corners[i] = point{60 * rng.NormFloat64(), 8 * rng.NormFloat64()}
			points += fmt.Sprintf("%v,%v ", corners[i].x, corners[i].y)
		}
		tag := "polyline"
		if form == 0 {
			tag, corners = "polygon", append(corners, corners[0])
		}
		crossings := func(a, b point) (n int) {
			for i, c := range corners[1:] {
				if crosses(a, b, corners[i], c) {
					n++
				}
			}
			return n
		}
		return figure{
			content: fmt.Sprintf("<%s points=%q/>", tag, points),
			touches: func(a, b point) bool { return crossings(a, b) > 0 },
			covers:  func(p point) bool { return form == 0 && crossings(p, point{1e4, 1e4})%2 == 1 },
		}
	}
	w, h := 1+120*rng.Float64()*rng.Float64(), 1+120*rng.Float64()*rng.Float64()
	rx, ry, tag := w/2, h/2, "<ellipse/>"
	if rng.IntN(2) == 0 {
		rx, ry, tag = min(rx, ry), min(rx, ry), "<capsule/>"
	}
	depth := func(x, y float64) float64 { return math.Hypot(max(0, rx-x, x-w+rx)/rx, max(0, ry-y, y-h+ry)/ry) } // convex
	return figure{
		attrs: fmt.Sprintf(`width="%v" height="%v"`, w, h), content: tag,
		touches: func(a, b point) bool {
			return reference.Least(func(t float64) float64 { return depth(a.x+t*(b.x-a.x), a.y+t*(b.y-a.y)) }) <= 1
		},
		covers: func(p point) bool { return depth(p.x, p.y) <= 1 },
	}
}

func TestThinWallsAreWhereShapesTouch(t *testing.T) {
	rng, walls := rand.New(rand.NewPCG(5, 5)), 0
	for range 400 {
		shape := randomShape(rng)
		degrees, at := 360*rng.Float64(), point{128 * rng.Float64(), 128 * rng.Float64()}
		object := fmt.Sprintf(`<object x="%v" y="%v" rotation="%v" %s>%s</object>`, at.x, at.y, degrees, shape.attrs, shape.content)
		m, _, _ := load(tmx(8, 8, objects("walls", object)), tiled.Options{})
		centre := func(c image.Point) point { return pointOf(c.Mul(16).Add(image.Pt(8, 8))).from(at).unturned(degrees) }
		for i := range 2 * 64 {
			from, side := image.Pt(i/2%8, i/16), grid.East+grid.Dir(i%2)
			to := from.Add(side.Step())
			want := !m.At(from).Blocked && !m.At(to).Blocked && shape.touches(centre(from), centre(to))
			if _, got := m.Wall(from, side); got != want {
				t.Fatalf("a wall %v of %v: got %v under %s", side, from, got, object)
			}
		}
		walls += m.WallCount()
	}
	if walls < 1000 {
		t.Errorf("only %d walls were tried", walls)
	}
}
