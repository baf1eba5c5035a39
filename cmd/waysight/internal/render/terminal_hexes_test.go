package render

import (
	"image"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// walledHexes is a scene with a ring of plain walls that a path jumps out of, a ring
// of ledges, and a ring with one wall of six other kinds.
func walledHexes(l grid.Layout) *Scene {
	m := maptest.Rows(l, ".........", ".........", ".........", "..3...##.", "......#..")
	plain := grid.Wall{}
	others := []grid.Wall{plain.WithHeight(2), plain.WithSolid(true), grid.Fence, grid.Fence.WithSolid(true), grid.Curtain, grid.Fence.WithHeight(0)}
	for i, side := range l.Sides() {
		must(0, m.SetWall(image.Pt(1, 1), side, plain))
		must(0, m.SetWall(image.Pt(4, 1), side, grid.Ledge))
		must(0, m.SetWall(image.Pt(7, 1), side, others[i]))
	}
	path := []image.Point{{1, 1}}
	for _, side := range []grid.Dir{grid.SouthEast, grid.SouthEast, grid.SouthEast, grid.NorthEast} {
		path = append(path, l.Neighbor(path[len(path)-1], side))
	}
	return &Scene{Map: m, Path: path, Jumps: []int{0}, Starts: path[:1], Goals: path[4:]}
}

// checkDrawing compares a drawing with want, which begins with a line break.
func checkDrawing(t *testing.T, columns int, s *Scene, want string) {
	t.Helper()
	got := drawn(t, Terminal{Columns: columns}, s)
	if diff := cmp.Diff(want[1:], got); diff != "" {
		t.Errorf("%s\nin\n%s", diff, got)
	}
}

func TestTerminalShowsWallsOnSixSides(t *testing.T) {
	checkDrawing(t, 0, walledHexes(grid.HexOddR), `
 ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱
: · : · : · : · : · : · : · : · : · :
 ⋱ ⋰ ⋱ ╱ ╲ ⋰ ⋱ ⋰ ⋱ v v ⋰ ⋱ ⋰ ⋱ `+"`"+` ━ ⋰ ⋱
  : · │ S │ · : · > · < · : · ┊ · ║ · :
 ⋰ ⋱ ⋰ ╲ ╱ ⋱ ⋰ ⋱ ⋰ ^ ^ ⋱ ⋰ ⋱ ⋰ ╍ ╌ ⋱ ⋰
: · : · : ↘ : · : · : · : · : · : · :
 ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ▟█▙ ▟█▙ ⋰ ⋱
  : · : · : ↘ : G : · : · ▐███████▌ · :
 ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ▟███▛ ▜█▛ ⋱ ⋰
: · : · : · : ↗ : · : · ▐███▌ · : · :
 ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ▜█▛ ⋱ ⋰ ⋱ ⋰
S start  G goal  → path  ⇒ jump  ╱ wall  ┃ tall wall  ║ solid wall  ╎ fence
╏ window  > one-way  ┊ curtain  ' wall that stops nothing  · floor  3 cost 3
█ rock
`)
	checkDrawing(t, 0, walledHexes(grid.HexEvenQ), `
     ...     ...     ...     ...
 ...⋰ · ⋱...⋰ · ⋱...⋰ · ⋱...⋰ · ⋱...
⋰ · ⋱___⋰ · ⋱...⋰ · ⋱...⋰ · ⋱━━━⋰ · ⋱
⋱...╱ S ╲...⋰ · ⋱vvv⋰ · ⋱...' · ║...⋰
⋰ · ╲___╱ ↘ ⋱...> · <...⋰ · ┊╍╍╍╎ · ⋱
⋱...⋰ · ⋱...⋰ ↘ >^^^< G ⋱...⋰ · ⋱...⋰
⋰ · ⋱...⋰ · ⋱...⋰ ↗ ⋱...⋰ · ⋱...⋰ · ⋱
⋱...⋰ · ⋱...⋰ · ⋱...⋰ · ⋱...▟███▙...⋰
⋰ · ⋱...⋰ 3 ⋱...⋰ · ⋱...▟███████▛ · ⋱
⋱...⋰ · ⋱...⋰ · ⋱...⋰ · ▜███▛ · ⋱...⋰
⋰ · ⋱...⋰ · ⋱...⋰ · ⋱...▟███▙...⋰ · ⋱
⋱...⋰   ⋱...⋰   ⋱...⋰   ▜███▛   ⋱...⋰
S start  G goal  → path  ⇒ jump  ╱ wall  ┃ tall wall  ║ solid wall  ╎ fence
╏ window  > one-way  ┊ curtain  ' wall that stops nothing  · floor  3 cost 3
█ rock
`)
}

func TestTerminalKeepsWallsOnNarrowHexes(t *testing.T) {
	for l, want := range map[grid.Layout]string{
		grid.HexEvenR: `

  · · · · · · · · ·
  ╱╲    vv    ` + "`" + `━
 ·│S│· ·>·<· ·┊·║·
  ╲╱    ^^    ╍╌
  · ↘ · · · · · · ·
            ▟▙▟▙
 · · ↘ G · ·▐███▌·
            ▜██▛
  · · ↗ · · ·▐█▌· ·
             ▜▛
`,
		grid.HexOddQ: `

 ·   ·   ·   ·   ·
   ·   · v ·   ·
 · _ ·  >·<  · ━ ·
  ╱S╲  ·>^<·  '·║
 ·╲_╱↘   ·   ·┊╍╎·
   ·   ↘   G   ·
 ·   3   ↗  ▟█▙  ·
   ·   ·   ·▜███▙
 ·   ·   ·  ▟███▛·
   ·   ·   ·▜█▛·

`,
	} {
		if got := drawn(t, Terminal{Columns: 20}, walledHexes(l)); !strings.HasPrefix(got, want[1:]) {
			t.Errorf("%v: got\n%s", l, got)
		}
	}
}

func TestTerminalStaggersHexesThatHaveNoRoomForOutlines(t *testing.T) {
	scene := func(l grid.Layout) *Scene {
		path := []image.Point{{0, 0}, {1, 0}, {1, 1}, {2, 1}}
		return &Scene{Map: maptest.Rows(l, "...#", "....", "#..."), Path: path}
	}
	checkDrawing(t, 16, scene(grid.HexOddR), `
→ ↘ · ██
 · → • ·
██· · ·
→ path  · floor
█ rock
`)
	checkDrawing(t, 16, scene(grid.HexEvenR), `
 → ↙ · ██
· → • ·
 ██· · ·
→ path  · floor
█ rock
`)
	checkDrawing(t, 16, scene(grid.HexOddQ), `
 ↘     ·
    ↓    ███
 ·     • ███
    ↗     ·
███    ·
███ ·     ·

→ path  · floor
█ rock
`)
	checkDrawing(t, 8, scene(grid.HexEvenQ), `
  ↓   ██
↗   · ██
  ↘   ·
·   •
  ·   ·
██  ·
██
→ path
· floor
█ rock
`)
}

func TestCroppedHexesKeepTheirOddRows(t *testing.T) {
	m := must(must(grid.New(200, 200)).WithLayout(grid.HexOddR))
	checkDrawing(t, 0, &Scene{Map: m, Starts: []image.Point{{100, 100}}}, `
 · · · · · · ·
· · · · · · ·
 · · · · · · ·
· · · S · · ·
 · · · · · · ·
· · · · · · ·
 · · · · · · ·
S start  · floor
The map is 200×200. Cropped to 97,97 through 103,103.
`)
}

func TestHitsOffTheMapAreShown(t *testing.T) {
	m, at := maptest.Rows(grid.HexOddR, ".."), image.Pt(1, 0)
	checkDrawing(t, 0, &Scene{Map: m, Hit: &Hit{at, m.Layout().Neighbor(at, grid.SouthEast)}}, `
 ⋰ ⋱ ⋰ ⋱
: · : · :
 ⋱ ⋰ ⋱ X
X hit  · floor
`)
}
