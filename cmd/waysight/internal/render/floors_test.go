package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// house is a scene with three floors, and a path that takes three of their four links.
func house(l grid.Layout) *Scene {
	m := must(grid.JoinFloors(
		grid.Floorplan{Name: "ground", Map: maptest.Rows(l, "....", "...3")},
		grid.Floorplan{Name: "地下室", Map: maptest.Rows(l, "..", "..")},
		grid.Floorplan{Name: "<attic>\x1b", Map: maptest.Rows(l, ".....", ".....", ".....")},
	))
	at := func(floor, x, y int) image.Point { return m.Floors()[floor].Bounds.Min.Add(image.Pt(x, y)) }
	s := &Scene{
		Map:   m,
		Path:  []image.Point{at(0, 0, 0), at(0, 1, 0), at(1, 0, 1), at(1, 1, 1), at(2, 0, 0), at(2, 4, 0)},
		Links: []LinkStep{{1, "stairs"}, {3, "lift\n"}, {4, ""}},
	}
	s.Starts, s.Goals = s.Path[:1], s.Path[5:]
	for _, link := range s.Links {
		must(0, m.AddLink(grid.Link{From: s.Path[link.Step], To: s.Path[link.Step+1], Name: link.Name}))
	}
	must(0, m.AddLink(grid.Link{From: at(0, 3, 1), To: at(2, 2, 2)}))
	return s
}

func TestTerminalShowsFloorsAndLinks(t *testing.T) {
	checkDrawing(t, 0, house(grid.Square), `
ground     地下室   <attic>\x1b
S ◊a· ·    · ·      bc· · · Gc
· · · 3◊   →a◊b     · · · · ·
                    · · ◊ · ·
S start  G goal  → path  a stairs from ground:1,0 to 地下室:0,1
b lift\n from 地下室:1,1 to <attic>\x1b:0,0
c link from <attic>\x1b:0,0 to <attic>\x1b:4,0  ◊ end of a link  · floor
3 cost 3
`)
	walled := house(grid.Square)
	must(0, walled.Map.SetWall(image.Pt(1, 1), grid.South, grid.Fence))
	must(0, walled.Map.SetWall(image.Pt(1, 3), grid.East, grid.Wall{}))
	checkDrawing(t, 30, walled, `
ground              地下室
                            ╷
  S   ◊a  ·   ·       ·   · │
                            ╵
  ·   ·   ·   3◊      →a  ◊b
    ╶╌╌╌╴

<attic>\x1b

 ◊bc  ·   ·   ·   Gc

  ·   ·   ·   ·   ·

  ·   ·   ◊   ·   ·

S start  G goal  → path
a stairs from ground:1,0 to 地下室:0,1
b lift\n from 地下室:1,1 to <attic>\x1b:0,0
c link from <attic>\x1b:0,0 to <attic>\x1b:4,0
◊ end of a link  │ wall
╎ fence  · floor  3 cost 3
`)
	checkDrawing(t, 0, house(grid.HexEvenR), `
ground                地下室        <attic>\x1b
   ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱       ⋰ ⋱ ⋰ ⋱       ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱
  : S : ◊a: · : · :     : · : · :     :◊bc: · : · : · : Gc:
 ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰     ⋰ ⋱ ⋰ ⋱ ⋰     ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰
: · : · : · : 3◊:     : →a: ◊b:     : · : · : · : · : · :
 ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰       ⋱ ⋰ ⋱ ⋰       ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱
                                      : · : · : ◊ : · : · :
                                       ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰ ⋱ ⋰
S start  G goal  → path  a stairs from ground:1,0 to 地下室:0,1
b lift\n from 地下室:1,1 to <attic>\x1b:0,0
c link from <attic>\x1b:0,0 to <attic>\x1b:4,0  ◊ end of a link  · floor
3 cost 3
`)
}

func TestTerminalCropsEachFloorToTheAnswer(t *testing.T) {
	large := must(grid.New(200, 200))
	m := maptest.Join(large, large, large)
	path := []image.Point{{50, 50}, m.Floors()[2].Bounds.Max.Sub(image.Pt(1, 1))}
	must(0, m.AddLink(grid.Link{From: path[0], To: path[1]}))
	checkDrawing(t, 0, &Scene{Map: m, Path: path, Links: []LinkStep{{0, "portal"}}, Starts: path[:1], Goals: path[1:]}, `
0:47,47          2:196,196
· · · · · · ·    · · · ·
· · · · · · ·    · · · ·
· · · · · · ·    · · · ·
· · · Sa· · ·    · · · Ga
· · · · · · ·
· · · · · · ·
· · · · · · ·
S start  G goal  → path  a portal from 0:50,50 to 2:199,199  ◊ end of a link
· floor
The map has 3 floors. Cropped: a floor's heading gives its top left cell. Left out: 1 floor.
`)
}

func textsOf(s *Scene) []string {
	var svg bytes.Buffer
	must(0, SVG(&svg, s))
	var document struct {
		Texts []string `xml:"text"`
	}
	must(0, xml.Unmarshal(svg.Bytes(), &document))
	return document.Texts
}

func TestPicturesNameFloorsAndLinks(t *testing.T) {
	want := []string{"ground", "地下室", `<attic>\x1b`, "start", "goal", "path", `link taken: stairs, lift\n`, "end of a link", "floor", "cost 3"}
	if diff := cmp.Diff(want, textsOf(house(grid.Square))); diff != "" {
		t.Error(diff)
	}
	png := must(newPicture(house(grid.Square), inPNG))
	if got := png.panels[1].name; got != `\u5730\u4e0b\u5ba4` {
		t.Errorf("a name that the font lacks is %q", got)
	}
	if got := png.shorten(strings.Repeat("W", 500), 100); png.widthOf(got) > 100 || !strings.HasSuffix(got, "WW…") {
		t.Errorf("a long name is %q", got)
	}
}

func TestPicturesKeepFloorsApart(t *testing.T) {
	for _, l := range maptest.Layouts {
		s := house(l)
		p, img := must(newPicture(s, inPNG)), decoded(s)
		var taken []image.Rectangle
		for _, f := range p.panels {
			r := image.Rectangle{image.Pt(0, -captionHeight), p.extent(f.area.Size())}.Add(image.Pt(int(f.origin.x), int(f.origin.y)))
			if !r.In(img.Bounds()) || slices.ContainsFunc(taken, r.Overlaps) {
				t.Errorf("%v: %s is at %v, and others at %v", l, f.name, r, taken)
			}
			taken = append(taken, r)
		}
		counts := map[rgb]int{}
		for at := range lattice.Points(image.Rectangle{Max: p.mapSize.Add(image.Pt(margin, margin))}) {
			r, g, b, _ := img.At(at.X, at.Y).RGBA()
			color := fromChannels(int(r>>8), int(g>>8), int(b>>8))
			if !slices.ContainsFunc(taken, image.Rectangle{at, at.Add(image.Pt(1, 1))}.Overlaps) {
				counts[color]++
			}
		}
		if counts[vermilion] > 0 || counts[violet] == 0 || counts[rockColors[0]] > 0 || counts[white] == 0 {
			t.Errorf("%v: between floors there should be dashes on white, and no path or rock", l)
		}
		for at := range p.linkEnds() {
			tips := around(p.centre(at), vec{0, p.cell * 0.38})
			if at != s.Goals[0] && !slices.ContainsFunc(tips, func(v vec) bool { return hasColor(img, v, violet) }) {
				t.Errorf("%v: the link's end at %v has no mark", l, at)
			}
		}
	}
}

func TestTerminalStaysWithinItsColumns(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 150 {
		l := maptest.Layouts[rng.IntN(len(maptest.Layouts))]
		floors := make([]grid.Floorplan, 1+rng.IntN(30))
		for i := range floors {
			floor := must(must(grid.New(1+rng.IntN(40), 1+rng.IntN(12))).WithLayout(l))
			floors[i] = grid.Floorplan{Name: strings.Repeat("階", rng.IntN(30)) + string(rune('A'+i)), Map: floor}
		}
		m := must(grid.JoinFloors(floors...))
		for range rng.IntN(3) {
			must(0, m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), grid.Ledge))
		}
		s, columns := &Scene{Map: m}, fewestColumns+rng.IntN(100)
		for range rng.IntN(4) {
			s.Starts = append(s.Starts, maptest.Point(rng, m))
		}
		starts := 0
		for _, line := range newDrawing(s, fit(s, columns)).lines() {
			if columnsOf(line) > columns {
				t.Fatalf("a line is wider than %d in\n%s", columns, drawn(t, Terminal{Columns: columns}, s))
			}
			if slices.Contains(line, tinted('S', white, green)) {
				starts++
			}
		}
		if (starts > 0) != (s.Starts != nil) {
			t.Fatalf("the starts are %v in\n%s", s.Starts, drawn(t, Terminal{Columns: columns}, s))
		}
	}
}

func TestTerminalShowsAHitPastTheCornerOfAFloor(t *testing.T) {
	m := maptest.Join(maptest.Rows(grid.Square, ".."), maptest.Rows(grid.Square, "."))
	must(0, m.SetWall(image.Pt(0, 0), grid.West, grid.Fence))
	got := drawn(t, Terminal{}, &Scene{Map: m, Hit: &Hit{image.Pt(1, 0), image.Pt(0, 1)}})
	if !strings.Contains(got, "╎ ·   X") {
		t.Errorf("got\n%s", got)
	}
}
