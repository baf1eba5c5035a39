package native

import (
	"bytes"
	"fmt"
	"image"
	"iter"
	"slices"
	"strconv"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
)

func (e encoder) eachFloor() {
	e.key("floors")
	e.Text("[")
	within := e
	within.newline += "    "
	// Walls come row by row, so each floor's follow those of the last.
	next, stop := iter.Pull(e.m.Walls())
	defer stop()
	wall, more := next()
	for i, f := range e.floors {
		e.item(i)
		e.Text("{" + within.newline + `"name": ` + quote(f.Name))
		within.rows(f.Bounds)
		within.frame(f.Frame())
		within.walls(func(yield func(grid.PlacedWall) bool) {
			for more && wall.At.In(f.Bounds) && yield(wall) {
				wall, more = next()
			}
		}, f.Bounds.Min)
		e.end("  }")
	}
	e.end("]")
}

func (e encoder) rows(area image.Rectangle) {
	e.key("rows")
	e.Text("[")
	var line []byte
	for y := range area.Dy() {
		line = append(line[:0], '"')
		for _, kind := range store.Of(e.m).Row(area.Min.Y + y)[:area.Max.X] {
			if s := e.spelling[kind]; len(s) == 1 {
				line = append(line, s[0])
			} else {
				line = append(line, s...)
			}
		}
		e.item(y)
		e.Bytes(append(line, '"'))
	}
	e.end("]")
}

func (e encoder) terrains() {
	listed := listedTerrains(e.m)
	if len(listed) == 0 {
		return
	}
	e.key("terrains")
	e.Text("{")
	for i, t := range listed {
		e.item(i)
		fmt.Fprintf(e, `%s: {"name": %s`, quote(string(t.Char)), quote(t.Name))
		if t.Cost != 1 {
			fmt.Fprintf(e, `, "cost": %v`, t.Cost)
		}
		e.flag(t.Blocked, `, "blocked": true`)
		e.flag(t.Opaque, `, "opaque": true`)
		e.Text("}")
	}
	e.end("}")
}

// listedTerrains leaves off those that a reader adds by itself: the one between
// floors, and built-in ones that come last, in the order in which the rows first use them.
func listedTerrains(m *grid.Map) []grid.Terrain {
	terrains, world := m.Terrains(), store.Of(m)
	for next := len(world.Cells); len(terrains) > 0; {
		last := len(terrains) - 1
		if !world.IsGap(uint8(last)) {
			builtin, _ := grid.Builtin(terrains[last].Char)
			if next = bytes.IndexByte(world.Cells[:next], uint8(last)); terrains[last] != builtin || next < 0 {
				break
			}
		}
		terrains = terrains[:last]
	}
	if gap := int(world.Gap); world.IsGap(world.Gap) && gap < len(terrains) {
		return slices.Delete(terrains, gap, gap+1)
	}
	return terrains
}

// marks are written as points and never as S and G, which could show neither
// the goals' order nor a mark on anything but floor.
func (e encoder) marks() {
	if p, ok := e.m.Start(); ok {
		e.key("start")
		e.place(p)
	}
	goals := e.m.Goals()
	if len(goals) == 0 {
		return
	}
	e.key("goals")
	e.Text("[")
	for i, p := range goals {
		e.flag(i > 0, ", ")
		e.place(p)
	}
	e.Text("]")
}

func (e encoder) frame(f grid.Frame, ok bool) {
	if !ok {
		return
	}
	e.key("frame")
	fmt.Fprintf(e, `{"origin": [%v, %v], "cell_size": [%v, %v]`, f.OriginX, f.OriginY, f.CellWidth, f.CellHeight)
	e.flag(f.HexSide != 0, fmt.Sprintf(`, "hex_side": %v`, f.HexSide))
	e.flag(f.Unit != "", `, "unit": `+quote(f.Unit))
	e.flag(f.YUp, `, "y_up": true`)
	e.Text("}")
}

// walls writes their places as seen from a corner.
func (e encoder) walls(walls iter.Seq[grid.PlacedWall], corner image.Point) {
	i := 0
	for w := range walls {
		if i == 0 {
			e.key("walls")
			e.Text("[")
		}
		e.item(i)
		e.Text(`{"at": `)
		e.point(w.At.Sub(corner))
		e.Text(`, "side": "`)
		e.Text(w.Side.String())
		e.Text(`"`)
		if h := w.Wall.Height(); h != 1 {
			e.Text(`, "height": ` + strconv.Itoa(h))
		}
		e.flag(!w.Wall.Opaque(), `, "opaque": false`)
		e.flag(w.Wall.Solid(), `, "solid": true`)
		e.flag(w.Wall.OneWay(), `, "one_way": true`)
		e.Text("}")
		i++
	}
	if i > 0 {
		e.end("]")
	}
}

func (e encoder) links() {
	if e.m.LinkCount() == 0 {
		return
	}
	e.key("links")
	e.Text("[")
	i := 0
	for l := range e.m.Links() {
		e.item(i)
		e.Text(`{"from": `)
		e.place(l.From)
		e.Text(`, "to": `)
		e.place(l.To)
		if l.Cost != 0 {
			fmt.Fprintf(e, `, "cost": %v`, l.Cost)
		}
		e.flag(l.OneWay, `, "one_way": true`)
		if l.Name != "" {
			e.Text(`, "name": ` + quote(l.Name))
		}
		e.Text("}")
		i++
	}
	e.end("]")
}
