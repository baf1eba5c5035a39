package tiled_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/tiled"
)

// objectCases are on a map of 4×3 cells, whose centres are at 8, 24, 40 and 56.
var objectCases = map[string]string{
	`<object x="9" y="0" width="40" height="20"/>`:                                                    ".##./..../....",
	`<object x="8" y="8" width="16" height="16"/>`:                                                    "##../##../....",
	`<object x="32" y="0" width="48" height="16" rotation="90"/>`:                                     ".#../.#../.#..",
	`<object x="0" y="0" width="64" height="48"><ellipse/></object>`:                                  ".##./####/.##.",
	`<object x="-100" y="0" width="156" height="48"><capsule/></object>`:                              "###./####/###.",
	`<object x="0" y="0"><polygon points="0,0 48,48 0,48"/></object>`:                                 "#.../##../###.",
	`<object x="0" y="0"><polyline points="0,0 16,0 16,32 48,32 48,0 64,0 64,48 0,48 0,0"/></object>`: "#..#/#..#/####",
	`<object x="0" y="0" width="64" height="48"><text>a</text></object>`:                              "..../..../....",
	`<object gid="1" x="16" y="32" width="32" height="16"/>`:                                          "..../.##./....",
	`<object gid="10" x="0" y="48" width="64" height="48"/>`:                                          "####/..../....",
	`<object gid="1073741834" x="0" y="48" width="64" height="48"/>`:                                  "..../..../####",
}

func TestObjects(t *testing.T) {
	for content, want := range objectCases {
		m, _, err := load(tmx(4, 3, objects("Collision", content)), tiled.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestObjectsOutsideCollisionLayers(t *testing.T) {
	const notSolid = `<properties><property name="collides" value="false"/></properties>`
	for content, want := range map[string]string{
		objects("a", `<object width="64" height="16"/>`):                                                                    "....",
		objects("a", `<object type="solid" width="16" height="16"/>`):                                                       "#...",
		objects("a", `<object gid="2" x="16" y="16"/><object gid="1" y="16"/>`):                                             ".#..",
		objects("a", `<object gid="2" y="16">`+notSolid+`</object>`):                                                        "....",
		objects("a", `<object template="crate.tj" x="32" y="16"/>`):                                                         "..#.",
		objects("a", `<object template="crate.tj" y="16" width="32" height="16"/>`):                                         "##..",
		`<group offsetx="16"><objectgroup name="walls" offsetx="32"><object width="16" height="16"/></objectgroup></group>`: "...#",
	} {
		m, _, err := load(tmx(4, 1, content), tiled.Options{}, "maps/crate.tj",
			`{"type": "template", "tileset": {"firstgid": 100, "source": "../sets/t.tsx"}, "object": {"gid": 101, "width": 16, "height": 16}}`)
		maptest.WantCells(t, m, err, want)
	}
}

func TestLargeTileReachesOtherCells(t *testing.T) {
	for flips, want := range map[uint32]string{0: "#../.../...", flipX: ".#./.../...", flipY: ".../.../#..", flipDiagonal | flipX: ".../..#/..."} {
		m, _, err := load(tmx(3, 3, layer("a", 0, 0, 11, 0, 0, 0, 11|flips, 0, 0)), tiled.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestIsometric(t *testing.T) {
	content := tmx(3, 2, layer("a", 0, 0, 0, 0, 0, 1), objects("walls", `<object x="16" y="0" width="16" height="32"/>`))
	content = strings.NewReplacer("orthogonal", "isometric", `tilewidth="16"`, `tilewidth="32"`).Replace(content)
	m, _, err := load(content, tiled.Options{}, "sets/t.tsx",
		`<tileset tilewidth="32" tileheight="32"><tile id="0"><objectgroup><object x="14" y="22" width="4" height="4"/></objectgroup></tile></tileset>`)
	maptest.WantCells(t, m, err, ".#./.##")
	if _, framed := m.Frame(); framed {
		t.Error("an isometric map has a frame")
	}
}

// inside is the even-odd rule, asked of one point.
func inside(corners [][2]float64, x, y float64) (in bool) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if min(a[0], b[0]) < x && x < max(a[0], b[0]) && a[1]+(b[1]-a[1])*(x-a[0])/(b[0]-a[0]) < y {
			in = !in
		}
	}
	return in
}

func TestTurnedPolygonsCoverTheCentresWithin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		corners, points, degrees := make([][2]float64, 3+rng.IntN(6)), "", 360*rng.Float64()
		for i := range corners {
			corners[i] = [2]float64{80 * rng.NormFloat64(), 80 * rng.NormFloat64()}
			points += fmt.Sprintf("%v,%v ", corners[i][0], corners[i][1])
		}
		object := fmt.Sprintf(`<object x="70" y="50" rotation="%v"><polygon points=%q/></object>`, degrees, points)
		m, _, _ := load(tmx(10, 10, objects("walls", object)), tiled.Options{})
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		for i := range 100 {
			dx, dy := float64(i%10*16+8-70), float64(i/10*16+8-50)
			if m.At(image.Pt(i%10, i/10)).Blocked != inside(corners, dx*cos+dy*sin, dy*cos-dx*sin) {
				t.Fatalf("cell %d,%d is wrong under %s", i%10, i/10, object)
			}
		}
	}
}
