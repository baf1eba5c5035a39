//go:build !wasm

package playground

import (
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func testExamples(p tab) {
	examples := [][2]string{
		{"Farm", "Cost"}, {"Island", "Cost"}, {"Maze", "Cost"}, {"Caves", "Cost"}, {"Hexes", "Cost"},
		{"Floors", `Takes "stairs"`}, {"Any angle", "The shortest line"}, {"Goal areas", "to 23,1"}, {"Range", "Cost"}, {"Danger", "to 25,14"},
		{"Line of fire", "A shot passes"}, {"Agents", "100 agents"},
	}
	p.until(`document.querySelectorAll("#examples-menu button").length === %d`, 1+len(examples))
	for _, example := range examples {
		last := p.text("#summary")
		p.example(example[0])
		p.until(`(text => text !== %q && text.includes(%q))(document.getElementById("summary").textContent)`, last, example[1])
	}
}

func testFloorsAndLinks(p tab) {
	p.drop("house.json", `{"waysight": 2, "floors": [{"name": "hall", "rows": ["S...", "...."]}, {"name": "loft", "rows": ["...G", "....", "...."]}]}`)
	p.await("#summary", "No path from hall:0,0 to loft:3,0")
	p.choose("Link")
	p.do(chromedp.Focus(chromedp.CSS("#canvas")))
	p.press(kb.ArrowRight + kb.Enter + strings.Repeat(kb.ArrowDown, 3) + kb.Enter)
	p.await("#summary", "Takes a link from hall:1,0 to loft:1,0")
	p.await("#readout", "loft:1,0 · floor · link")
	p.drag(0.5, 1.5, 2.5, 4.5)
	p.drag(1.5, 3.5)
	p.await("#summary", "Takes a link from hall:0,1 to loft:2,1")

	p.choose("rock")
	p.drag(3.5, 1.5, 3.5, 2.5) // on into the gap
	if m := p.downloadMap("house.json"); len(m.Floors()) != 2 || m.LinkCount() != 1 || m.Count("rock") != 1 {
		p.Errorf("it has %d floors, %d links and %d rocks", len(m.Floors()), m.LinkCount(), m.Count("rock"))
	}
	p.choose("Fence")
	p.drag(1, 0.02, 1, 6)
	if walls := p.downloadMap("house.json").WallCount(); walls != 5 {
		p.Errorf("a fence down both floors has %d parts", walls)
	}
	p.click("#undo", "#undo", "#undo", "#undo", "#undo")
	p.await("#summary", "No path")

	p.example("Floors")
	p.await("#summary", "Takes")
	p.set(`[name="link:ladder"]`, "blocked")
	p.await("#summary", "No path")
}

func testAreasAndDanger(p tab) {
	p.choose("Goal area")
	p.drag(6.5, 1.5, 4.5, 0.5)
	p.choose("Goals")
	p.drag(5.5, 2.5)
	p.awaitCommand("waysight path yard.json --from 1,2 --to-area 4,0,3,2")
	p.set("[name=within]", "1")
	p.await("#summary", "Cost 3 ")
	p.show("field")
	p.await("#summary", "There is no goal")
	p.show("path")
	p.set("[name=within]", "")
	p.click("#undo")
	p.choose("Goal area")
	p.drag(4.5, 0.5)

	p.choose("Avoid")
	p.drag(3.5, 2.5)
	p.await("#summary", "Cost 6 ")
	p.choose("Danger")
	p.drag(4.5, 0.5, 4.5, 4.5)
	p.await("#summary", "Cost 11 ")
	p.choose("Neither")
	p.drag(4.5, 0.5, 4.5, 3.5)
	p.awaitCommand("waysight path yard.json --from 1,2 --to 5,2 --avoid 3,2 --extra 4,4=5")

	p.drop("wide.txt", strings.Repeat(strings.Repeat(".", 300)+"\n", 30))
	p.await("#map-title", "wide")
	p.choose("Danger")
	p.set("#brush", "25")
	p.drag(150, 15, 299, 15, 1, 15)
	p.await("#notice-text", "can cover 5000 cells")
	p.until(`document.getElementById("command").textContent.split("--extra").length === 5001`)
}

func testAgents(p tab) {
	const ticks = `Number(document.querySelector("#figures div:nth-child(2) dd")?.textContent)`
	p.show("agents")
	p.set("[name=pace]", "20")
	p.await("#summary", "room for only 18 of 100 agents")
	p.drag(3, 0.01, 3, 5)
	p.until(ticks + ` > 10 && Number(document.querySelector("#figures dd").textContent) > 0`)

	p.click("[name=paused]")
	p.await("#summary", "agents")
	paused := run(p, chromedp.Evaluate[int](ticks))
	p.drag(3.05, 2.5)
	p.set("[name=agents]", "10")
	p.click("#step")
	p.await("#summary", "10 agents")
	if got := run(p, chromedp.Evaluate[int](ticks)); got != paused+1 {
		p.Errorf("one tick after %d is %d", paused, got)
	}
	if !strings.Contains(p.download("yard.svg"), "<svg") {
		p.Error("the picture is not one")
	}
	p.choose("rock")
	p.set("#brush", "25")
	p.drag(3.5, 2.5)
	p.await("#summary", "room for only 0 of 10")
}
