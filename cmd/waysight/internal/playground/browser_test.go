//go:build !wasm

package playground

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestInBrowser(t *testing.T) {
	browser := startBrowser(t)
	url := startServer(t, newHandler(t, "yard.txt"))
	for name, test := range map[string]func(tab){
		"drawing": testDrawing, "marks": testMarks, "keyboard": testKeyboard, "queries": testQueries,
		"dropping": testDropping, "downloading": testDownloading, "built-in maps": testBuiltInMaps, "narrow": testNarrowWindow,
	} {
		t.Run(name, func(t *testing.T) {
			p := openTab(browser, t, url)
			p.set("[name=moves]", "4")
			p.await("#command", "waysight path yard.json --from 1,2 --to 5,2")
			test(p)
		})
	}
	t.Run("reloading", func(t *testing.T) { testReloading(browser, t) })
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
	p.drag(4.5, 2.5, 4.5, 3.5) // painting it again erases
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
	p.do(chromedp.MouseClickXY(p.at(1.5, 4.5)))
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

	p.click("label:has([value=field])")
	p.await("#command", "waysight field yard.json --to 5,2 --terrain floor=2")
	p.hover(0.5, 0.5)
	p.await("#readout", "0,0 · floor · cost 14")

	p.click("label:has([value=view])")
	p.set("[name=radius]", "1")
	p.await("#summary", "0,0 sees 3 cells")
	p.hover(3.5, 3.5)
	p.await("#summary", "3,3 sees 5 cells")
}

func testDropping(p tab) {
	const hostile = `<img src=x onerror=alert(1)>`
	p.drop("pond.json", `{"waysight": 1, "rows": ["SxG"], "terrains": {"x": {"name": "`+hostile+`", "cost": 5}}}`)
	p.await("#summary", "Cost 6 ")
	p.await("#terrain-tools", hostile)

	p.drop("torn.txt", "...\n..\n")
	p.await("#notice-text", "torn.txt:2")
	p.await("#map-title", "pond · 3×1")

	const robot = "image: ../pictures/floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
	p.drop("robot.yaml", robot)
	p.await("#notice-text", "drop it together with the map")
	p.drop("floor.pgm", "P2 3 2 255\n255 0 255\n255 255 255\n", "robot.yaml", robot)
	p.await("#map-title", "robot · 3×2")

	p.click("#undo")
	p.await("#map-title", "pond")

	p.set("#import-options", `--legend "~=7"`)
	p.drop("lake.txt", "S~G\n")
	p.await("#summary", "Cost 8 ")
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
	p.await("#summary", "Cost 50 ")
	p.drop("again.json", saved)
	p.await("#summary", "Cost 9 from 1,2 to 6,2")
}

func testBuiltInMaps(p tab) {
	p.click("#less")
	p.await("#command", "waysight path less.json --from 0,7 --to 7,0 --jump-cost 1")
	for _, name := range append(exampleNames(), "caves") {
		p.click("#examples", `#examples-menu [value="`+name+`"]`)
		p.await("#command", "path "+strings.Split(name, ".")[0])
		p.await("#summary", "Cost")
	}
}

func testNarrowWindow(p tab) {
	p.resize(360, 720)
	p.drag(5.5, 2.5, 6.5, 0.5)
	p.await("#summary", "Cost 7 ")
	if width := run(p, chromedp.Evaluate[int]("document.documentElement.scrollWidth")); width > 360 {
		p.Errorf("the page is %d wide", width)
	}
}

func testReloading(browser context.Context, t *testing.T) {
	var current atomic.Pointer[http.Handler]
	restart := func(name string) { current.Store(new(newHandler(t, name))) }
	restart("yard.txt")
	url := startServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*current.Load()).ServeHTTP(w, r) }))
	first, second := openTab(browser, t, url), openTab(browser, t, url)
	first.set("[name=moves]", "4")
	first.drag(3.1, 1.5, 3.1, 3.5)
	second.drag(5.5, 2.5, 6.5, 2.5)
	for p, want := range map[tab]string{first: "Cost 8 ", second: "Cost 5 "} {
		p.await("#summary", want)
		p.do(chromedp.Reload())
		p.await("#summary", want)
	}

	restart("other.txt")
	first.drag(5.5, 2.5, 6.5, 2.5)
	first.await("#summary", "Cost 9 ")
	first.do(chromedp.Reload())
	first.await("#map-title", "other")
	first.click("#undo")
	first.await("#summary", "Cost 9 ")
}
