//go:build !wasm

package playground

import (
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/testenv"
)

func (p tab) apply() { p.click("#import button") }

func testDropping(p tab) {
	const hostile = `<img src=x onerror=alert(1)>`
	p.drop("pond.json", `{"waysight": 1, "rows": ["SxG"], "terrains": {"x": {"name": "`+hostile+`", "cost": 5}}}`)
	p.await("#summary", "Cost 6 ")
	p.await("#terrain-tools", hostile)

	p.drop("torn.txt", "...\n..\n")
	p.await("#notice-text", "torn.txt:2")
	p.await("#map-title", "pond · 3×1")
	p.drag(2.5, 0.5, 1.5, 0.5)
	p.awaitHidden("#notice")
	p.await("#import-map", "pond.json")

	const robot = "image: ../pictures/floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
	p.drop("floor.pgm", "P2 3 2 255\n255 0 255\n255 255 255\n", "robot.yaml", robot)
	p.await("#map-title", "robot · 3×2")
	p.click("#undo")
	p.await("#map-title", "pond")

	p.drop("lake.txt", "S~G\n")
	p.await("#notice-text", "“Legend”")
	p.set("#import [name=legend]", `"~=7"`)
	p.apply()
	p.await("#summary", "Cost 8 ")
	p.awaitHidden("#notice")
}

func testRulesBelongToAMap(p tab) {
	p.set(`[name="terrain:floor"]`, "2")
	p.click("#less")
	p.awaitCommand("waysight path less.json --from 0,7 --to 7,0 --jump-cost 1")
	p.drop("bend.txt", "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n")
	p.await("#summary", "Cost 3 ")
	p.awaitCommand("waysight path bend.json --from 0,0 --to 1,0")
	p.drop("open.txt", "S.\n.G\n")
	p.awaitCommand("waysight path open.json --from 0,0 --to 1,1 --moves 8")

	p.click("#undo", "#undo")
	p.awaitCommand("waysight path less.json --from 0,7 --to 7,0 --jump-cost 1")
	p.click("#undo")
	p.awaitCommand("waysight path yard.json --from 1,2 --to 5,2 --terrain floor=2")
}

func testImportOptions(p tab) {
	const post = "S......\n.......\n...#...\n.......\n......G\n"
	p.drop("post.txt", post)
	p.await("#import-map", "post.txt")
	p.set("[name=moves]", "4")
	p.drag(0.5, 0.5, 0.5, 2.5)
	p.drag(6.5, 4.5, 6.5, 2.5)
	p.await("#summary", "Cost 8 from 0,2 to 6,2")
	p.set("#import [name=inflate]", "wide")
	p.apply()
	p.await("#notice-text", "“Inflate” wide: want a number.")
	p.set("#import [name=inflate]", "1")
	p.apply()
	p.await("#summary", "Cost 10 from 0,2 to 6,2")

	p.drop("other.txt", post)
	p.await("#import-map", "other.txt")
	p.until(`document.querySelector("#import [name=inflate]").value === ""`)
	if m := p.downloadMap("other.json"); len(m.Terrains()) > len(brushes) {
		p.Errorf("the other map is inflated too: %s", maptest.Draw(m))
	}
	p.click("#undo")
	p.until(`document.querySelector("#import [name=inflate]").value === "1"`)

	p.drop("corner.txt", ".....\n.....\n.....\n.....\n.....\n....#\n")
	p.await("#command", "corner.json")
	for _, radius := range []string{"1", "2.5", "4.2"} { // marks that nobody placed give way
		last := p.text("#summary")
		p.set("#import [name=inflate]", radius)
		p.apply()
		p.until(`(text => text !== %q && text.startsWith("Cost"))(document.getElementById("summary").textContent)`, last)
	}
	p.click("#less")
	p.awaitHidden("#import")
}

func testTilesets(p tab) {
	opens := func() {
		p.await("#map-title", "garden · 3×2")
		p.awaitHidden("#notice")
		p.drop("between.txt", "S.G")
		p.await("#map-title", "between")
	}
	p.drop("garden.tmx", garden)
	p.await("#notice-text", "drop it too")
	p.drop("tiles/plants.json", plants)
	opens()

	p.drop("plants.json", plants)
	p.await("#notice-text", "plants.json")
	p.drop("garden.tmx", garden)
	p.await("#import-notes", "read with plants.json, as given before")
	opens()

	p.drop("lost.tmx", garden) // which must not take the tileset of the next
	p.await("#notice-text", "lost.tmx")
	p.drop("garden.tmx", garden, "plants.json", plants)
	p.await("#import-map", "garden.tmx")
	p.drop("next.tmx", garden) // nor may this, from a map that opened
	p.await("#notice-text", "next.tmx")

	p.drop("game/levels/garden.tmx", garden, "game/tiles/plants.json", plants, "game/.git/x.json", "")
	p.await("#import-notes", "nothing is solid: say what is with “Solid layers”")
	p.click("#import [name=solid-layer][value=hedges]")
	p.apply()
	p.await("#import .boxes", "hedgesin use")
	maptest.WantCells(p, p.downloadMap("garden.json"), nil, ".#./...")
	opens()
}

func testSeveralMaps(p tab) {
	p.drop("a.txt", "S.G", "b.txt", "...\n..\n", "c.txt", "S..G")
	p.await("#summary", "Cost 2 ")
	p.await("#notice-text", "b.txt:2")
	p.until(`(e => { e.value = "c.txt"; return e.dispatchEvent(new Event("change")) })(document.getElementById("import-map"))`)
	p.await("#summary", "Cost 3 ")
	p.await("#import-map", "a.txtb.txtc.txt")
}

func testRealMaps(p tab) {
	drop := func(paths ...string) {
		var pairs []string
		for _, path := range paths {
			pairs = append(pairs, filepath.Base(path), string(maptest.Must(os.ReadFile(testenv.Shared(p, "corpus", path)))))
		}
		p.drop(pairs...)
	}
	p.click("#less")
	p.await("#map-title", "less")
	drop("mazes/maze_tool/text/japan2017ef.txt")
	p.await("#summary", "Cost 99 ")
	drop("ros/nav2_bringup/depot.yaml", "ros/nav2_bringup/depot.pgm")
	p.await("#command", "depot.json")
	var from, to image.Point
	_, err := fmt.Sscanf(p.text("#summary"), "Cost %f from %d,%d to %d,%d", new(float64), &from.X, &from.Y, &to.X, &to.Y)
	if building := image.Rect(15, 15, 590, 290); err != nil || !from.In(building) || !to.In(building) {
		p.Errorf("in the depot: %s", p.text("#summary"))
	}
}
