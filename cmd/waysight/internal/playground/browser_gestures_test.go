//go:build !wasm

package playground

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// wantWalls compares the walls of the saved map, where a ledge is named from below.
func (p tab) wantWalls(want string) {
	p.Helper()
	var got []string
	for w := range p.downloadMap("yard.json").Walls() {
		got = append(got, fmt.Sprintf("%d,%d %v", w.At.X, w.At.Y, w.Side))
	}
	if strings.Join(got, "; ") != want {
		p.Errorf("the walls are %q, not %q", strings.Join(got, "; "), want)
	}
}

func (p tab) wantCells(want string) {
	p.Helper()
	maptest.WantCells(p, p.downloadMap("yard.json"), nil, want)
}

func testWallsFollowADrag(p tab) {
	for want, stroke := range map[string][]float64{
		"2,0 south; 3,0 south; 4,0 south":          {2.05, 1.1, 3, 0.7, 5, 1.2}, // from a corner, nearest to an upright edge
		"2,0 south; 3,0 south; 3,1 east; 3,2 east": {2, 1, 4, 1, 4, 3},
		"2,3 south":            {2, 4, 5, 4, 3, 4}, // there, and part of the way back
		"2,0 north; 3,0 north": {2.5, 0.1, 3.9, -0.3},
		"1,3 east; 1,4 east":   {2.4, 3.05, 2.4, 5},          // from the middle of an edge, and away from it
		"":                     {2, 0.02, 6.3, 4.6, 2, 0.02}, // aslant, and all the way back
		"0,3 west; 0,4 west":   {-0.1, 3.5, -0.1, 5},         // from just outside
		"3,3 east":             {3.95, 3.85},
	} {
		p.drag(stroke...)
		p.wantWalls(want)
		p.click("#undo")
	}
	p.choose("Ledge") // down from the cell where it begins, and so outward all the way round
	p.drag(3.5, 1.1, 4, 1, 4, 2, 3, 2)
	p.wantWalls("3,0 south; 4,1 west; 3,2 north")
}

func testWallsOnHexes(p tab) {
	for _, layout := range maptest.Hexes {
		p.drop("comb.json", fmt.Sprintf(`{"waysight": 2, "layout": "%v", "rows": ["S....", ".....", ".....", ".....", "....G"]}`, layout))
		p.await("#command", "comb.json")
		p.awaitHidden("[name=moves]")
		p.do(chromedp.Focus(chromedp.CSS("#canvas")))
		p.press(kb.ArrowRight + kb.ArrowDown + strings.Repeat(kb.Enter+"r", 6) + "g")
		p.await("#summary", "No path from 0,0 to 1,1")
		m := p.downloadMap("comb.json")
		for _, side := range layout.Sides() {
			if _, ok := m.Wall(image.Pt(1, 1), side); !ok || m.WallCount() != 6 {
				p.Errorf("%v: of %d walls, none is on the %v side", layout, m.WallCount(), side)
			}
		}
		p.click("#less")
		p.await("#command", "less.json")
	}

	p.drop("comb.json", `{"waysight": 2, "layout": "hex-odd-r", "rows": ["S....", ".....", ".....", ".....", "....G"]}`)
	p.await("#summary", "Cost 6 ")
	p.drag(0.25, 1.95, 2, 1.8, 5, 1.95) // a zigzag from side to side
	if p.await("#summary", "No path"); p.downloadMap("comb.json").WallCount() > 11 {
		p.Error("the wall has spurs")
	}
	p.choose("Ledge")
	p.click("#undo")
	p.drag(0.25, 1.95, 2, 1.8, 5, 1.95)
	for w := range p.downloadMap("comb.json").Walls() {
		if below := w.At.Y == 1 && (w.Side == grid.SouthEast || w.Side == grid.SouthWest); !below && w.At != image.Pt(0, 2) {
			p.Errorf("a ledge stops the step %v from %v", w.Side, w.At)
		}
	}
}

func testContinuing(p tab) {
	p.drag(3.1, 0.5, 3.1, 1.5)
	p.drag(3.1, 1.5, 3.1, 2.5)
	p.wantWalls("2,0 east; 2,1 east; 2,2 east")
	p.drag(3.1, 1.5)
	p.wantWalls("2,0 east; 2,2 east")

	p.choose("rock")
	p.drag(4.5, 0.5, 4.5, 1.5)
	p.drag(4.5, 1.5, 4.5, 2.5)
	p.wantCells("....#../....#../....#../......./.......")
}

func testKeysThatDraw(p tab) {
	p.do(chromedp.Focus(chromedp.CSS("#canvas")))
	east, south := p.color(3, 3.5), p.color(2.5, 4)
	p.press(kb.ArrowRight + kb.ArrowDown)
	shown := p.color(2.5, 4.06)
	if p.press(kb.ArrowLeft + kb.ArrowRight); p.color(2.5, 4.06) == shown || p.color(3, 3.5) == east || shown == south {
		p.Error("the side that Enter would wall is not shown")
	}
	p.press(kb.Enter)
	p.wantWalls("2,3 east")

	p.choose("rock")
	p.do(chromedp.Focus(chromedp.CSS("#canvas")))
	p.press(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + "s" + kb.ArrowDown)
	p.press(kb.ArrowRight+kb.ArrowRight, chromedp.ModifierShift)
	if m := p.downloadMap("yard.json"); m.Count("rock") != 3 {
		p.Errorf("two steps painted %s", maptest.Draw(m))
	}
}

func testGoalsAndPaint(p tab) {
	p.choose("Goals")
	p.drag(0.5, 4.5)
	p.drag(5.5, 2.5, 6.5, 0.5)
	p.awaitCommand("waysight path yard.json --from 1,2 --to 6,0 --to 0,4")

	const chosen = `document.querySelector("#tools label:has(:checked)").title === %q`
	p.choose("mud")
	p.example("Farm")
	p.await("#map-title", "farm")
	p.until(chosen, "mud")
	p.choose("bridge")
	p.click("#undo")
	p.until(chosen, "Pan")
	p.click("#redo")
	p.until(chosen, "bridge")
}

func testPhone(p tab) {
	p.resize(360, 640)
	p.until(`document.documentElement.scrollWidth <= 360 && [...document.querySelectorAll("#figures, #canvas, #tools label span")].every(
		(e) => e.checkVisibility({opacityProperty: true}) && e.offsetWidth > 12 && e.getBoundingClientRect().bottom <= innerHeight + 1)`)

	before := p.drawn()
	x, y := before.at(3.1, 1.5)
	p.touch("touchStart", x, y)
	p.touch("touchStart", x, y, x+100, y)
	p.touch("touchMove", x+25, y, x+75, y)
	pinched := p.drawn()
	p.touch("touchMove", x+5, y+20, x+55, y+20)
	p.touch("touchEnd")
	if panned := p.drawn(); math.Abs(pinched.Width-before.Width/2) > 4 || math.Abs(panned.Left-pinched.Left+20) > 3 || math.Abs(panned.Top-pinched.Top-20) > 3 {
		p.Errorf("the map went from %v to %v and %v", before, pinched, panned)
	}
	p.until(`document.getElementById("undo").disabled`)
	p.wantWalls("")

	p.click("#zoom-fit")
	box := p.drawn()
	x, y = box.at(5.5, 2.5)
	p.touch("touchStart", x, y)
	x, y = box.at(6.5, 0.5)
	p.touch("touchMove", x, y)
	p.touch("touchEnd")
	p.await("#summary", "Cost 7 ")
}
