//go:build !wasm

package playground

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestInBrowser(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(tab){
		"drawing": testDrawing, "marks": testMarks, "keyboard": testKeyboard, "queries": testQueries, "downloading": testDownloading,
		"labels": testLabels, "viewer": testViewer,

		"walls follow a drag": testWallsFollowADrag, "walls on hexes": testWallsOnHexes, "continuing": testContinuing,
		"keys for walls and paint": testKeysThatDraw, "goals and paint": testGoalsAndPaint, "phone": testPhone,

		"dropping": testDropping, "rules": testRulesBelongToAMap, "import options": testImportOptions,
		"tilesets": testTilesets, "several maps": testSeveralMaps, "real maps": testRealMaps,

		"examples": testExamples, "floors": testFloorsAndLinks, "areas and danger": testAreasAndDanger, "agents": testAgents,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(openYard(browser, t, startServer(t, newHandler(t, "yard.txt"))))
		})
	}
	for name, test := range map[string]func(context.Context, *testing.T){
		"reloading": testReloading, "recent drawings": testRecentDrawings, "an earlier release's drawing": testEarlierDrawing, "waiting": testWaiting,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(browser, t)
		})
	}
}

func openYard(browser context.Context, t *testing.T, url string) tab {
	p := openTab(browser, t, url)
	p.set("[name=moves]", "4")
	p.awaitCommand("waysight path yard.json --from 1,2 --to 5,2")
	return p
}

func testDrawing(p tab) {
	p.drag(3.1, 1.5, 3.3, 3.5) // a wall, which keeps to its line
	p.await("#summary", "Cost 8 ")
	p.set("[name=jump_cost]", "0.5")
	p.await("#summary", "Cost 4.5 from 1,2 to 5,2 in 4 steps with 1 jump")
	p.click("#undo")
	p.await("#summary", "Cost 4 ")
	p.click("#redo")
	p.await("#summary", "Cost 4.5 ")

	p.choose("Ledge")
	p.drag(3.9, 0.5, 3.9, 4.5) // down toward the goal
	p.await("#summary", "Cost 4.5 ")
	p.drag(4.1, 0.5, 4.1, 4.5) // and turned round
	p.await("#summary", "Cost 5 ")

	p.choose("rock")
	p.drag(4.5, 0.5, 4.5, 4.5)
	p.await("#summary", "No path")
	p.drag(4.5, 2.5) // a click on the same erases
	p.await("#summary", "Cost 5 ")
}

func testMarks(p tab) {
	p.drag(5.5, 2.5, 6.5, 0.5)
	p.await("#summary", "Cost 7 from 1,2 to 6,0")
	p.drag(1.5, 2.5, 2.5, 2.5)
	p.await("#summary", "Cost 6 from 2,2")
	p.choose("Goals")
	p.drag(0.5, 4.5, 1.5, 4.5)
	p.await("#command", "--to 6,0 --to 1,4")
	p.await("#summary", "Cost 3 ")
	p.drag(1.5, 4.5)
	p.await("#summary", "Cost 6 ")
}

func testKeyboard(p tab) {
	p.do(chromedp.Focus(chromedp.CSS("#canvas")))
	p.press(kb.ArrowRight)
	p.await("#readout", "2,2 · floor")
	p.press(kb.ArrowRight, chromedp.ModifierShift)
	p.await("#summary", "Cost 6 ")
	p.press("z", chromedp.ModifierCtrl)
	p.await("#summary", "Cost 4 ")
	p.press(kb.ArrowUp + "g" + kb.ArrowUp + "s")
	p.await("#summary", "Cost 1 from 2,0 to 2,1")

	p.choose("rock")
	p.do(chromedp.Focus(chromedp.CSS("#canvas")))
	p.press(kb.Enter)
	p.await("#summary", "Start 2,0 is blocked")

	fitted := p.drawn().Width
	if p.press("-"); p.drawn().Width >= fitted {
		p.Error("it did not zoom out")
	}
	if p.press("0"); p.drawn().Width != fitted {
		p.Error("it did not fit again")
	}
}

func testQueries(p tab) {
	p.set("[name=algo]", "dijkstra")
	p.click("#replay")
	p.await("#command", "--algo dijkstra --show-expanded")
	p.await("#figures", "Cost4Expanded")
	p.set("[name=size]", "big")
	p.await("#summary", "want a whole number")
	p.set("[name=size]", "")
	p.set(`[name="terrain:floor"]`, "2")
	p.await("#summary", "Cost 8 ")

	p.show("field")
	p.await("#command", "waysight field yard.json --to 5,2 --terrain floor=2")
	p.hover(0.5, 0.5)
	p.await("#readout", "0,0 · floor · cost 14")

	p.show("path")
	p.set(`[name="terrain:floor"]`, "")
	p.drag(5.5, 2.5, 5.5, 0.5)
	p.set("[name=algo]", "auto")
	p.set("[name=line]", "any_angle")
	p.await("#figures", "Length4.472")
}

func testViewer(p tab) {
	p.show("view")
	p.set("[name=radius]", "1")
	p.drag(1.5, 2.5, 3.5, 3.5)
	p.hover(6.9, 3.5)
	p.click("[name=facing]")
	p.await("#summary", "3,3 sees 5 cells")

	p.click("[name=follow]")
	p.hover(0.5, 0.5)
	p.await("#summary", "0,0 sees 3 cells")
	p.hover(8, 0.5)
	p.await("#summary", "3,3 sees 5 cells")

	p.set("[name=radius]", "")
	p.click("[name=follow]", "[name=fire]")
	p.await("#figures", "Shotclear")
	p.drag(4, 1, 4, 5)
	p.await("#summary", "hits the wall on the east side of 3,3")
	p.awaitCommand("waysight view yard.json --from 3,3 --to 5,2 --trace")
}

func testLabels(p tab) {
	for _, c := range []struct{ name, value, want string }{
		{"jump_cost", "high", "“Jump cost”: want a number."},
		{"within", "-1", "“End within”: want a number, 0 or more."},
		{"terrain:mud", "deep", `“Terrain costs”: "deep" is neither a cost nor "blocked".`},
		{"turn_cost", "1", "A* expanded"},
	} {
		p.set(fmt.Sprintf("[name=%q]", c.name), c.value)
		p.await("#summary", c.want)
		p.set(fmt.Sprintf("[name=%q]", c.name), "")
	}
	p.set("[name=algo]", "jps")
	p.await("#summary", "Jump points expanded")
	p.set("[name=turn_cost]", "1")
	p.await("#summary", "Jump points is not exact here, because turns have a cost; Dijkstra and A* always are.")
	p.set("[name=line]", "any_angle")
	p.await("#summary", "“Turn cost” cannot go with “Any angle”.")
}

func testDownloading(p tab) {
	p.drag(3.1, 1.5, 3.1, 3.5)
	p.drag(5.5, 2.5, 6.5, 2.5)
	p.await("#summary", "Cost 9 ")
	saved := p.download("yard.json")
	if !strings.HasPrefix(p.download("yard.png"), "\x89PNG") || !strings.Contains(p.download("yard.svg"), ">path</text>") {
		p.Error("a picture is not one")
	}
	p.click("#new", "#new-menu button")
	p.await("#map-title", "blank · 32×20")
	p.drop("again.json", saved)
	p.await("#map-title", "again")
	p.set("[name=moves]", "4")
	p.await("#summary", "Cost 9 from 1,2 to 6,2")
}
