package native

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
)

// Write writes m with a line for each row, terrain and wall, so that two
// versions of a map compare well as text.
func Write(w io.Writer, m *grid.Map) error {
	if err := checkWritable(w, m); err != nil {
		return err
	}
	e := encoder{output.New(w), m}
	fmt.Fprintf(e, "{\n  \"waysight\": %d", Version)
	e.rows()
	e.terrains()
	e.marks()
	e.frame()
	e.walls()
	if meta := m.Meta(); len(meta) > 0 {
		e.key("meta")
		e.Bytes(meta)
	}
	e.Text("\n}\n")
	return e.Flush()
}

func checkWritable(w io.Writer, m *grid.Map) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	if len(m.Goals()) > input.MaxGoals {
		return input.ErrGoals
	}
	if f, _ := m.Frame(); !utf8.ValidString(f.Unit) {
		return errors.New("the frame's unit is not UTF-8")
	}
	meta := m.Meta()
	if len(meta) == 0 {
		return nil
	}
	alone := (&input.File{Name: "meta", Data: string(meta)}).JSON(0)
	alone.Skip()
	nested := (&input.File{Name: "meta", Data: "[" + string(meta) + "]"}).JSON(0) // as deep as in the file
	nested.Skip()
	if err := cmp.Or(alone.Finish(), nested.Finish()); err != nil {
		return fmt.Errorf("the map's meta is not JSON that can be read back: %w", err)
	}
	return nil
}

type encoder struct {
	output.Writer
	m *grid.Map
}

func (e encoder) key(name string) { fmt.Fprintf(e, ",\n  %q: ", name) }

// item starts the line of a list's element.
func (e encoder) item(i int) {
	if i > 0 {
		e.Text(",")
	}
	e.Text("\n    ")
}

func (e encoder) rows() {
	var spelling [grid.MaxTerrains]string
	for i, t := range e.m.Terrains() {
		quoted := quote(string(t.Char))
		spelling[i] = quoted[1 : len(quoted)-1]
	}
	e.key("rows")
	e.Text("[")
	var line []byte
	for y := range e.m.Height() {
		line = append(line[:0], '"')
		for _, kind := range store.Of(e.m).Row(y) {
			if s := spelling[kind]; len(s) == 1 {
				line = append(line, s[0])
			} else {
				line = append(line, s...)
			}
		}
		e.item(y)
		e.Bytes(append(line, '"'))
	}
	e.Text("\n  ]")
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
	e.Text("\n  }")
}

// listedTerrains leaves off the built-in terrains that a reader adds by itself
// in the same place: last, and in the order in which the rows first use them.
func listedTerrains(m *grid.Map) []grid.Terrain {
	terrains, cells := m.Terrains(), store.Of(m).Cells
	for next := len(cells); len(terrains) > 0; {
		last := len(terrains) - 1
		builtin, _ := grid.Builtin(terrains[last].Char)
		first := bytes.IndexByte(cells[:next], uint8(last))
		if terrains[last] != builtin || first < 0 {
			break
		}
		terrains, next = terrains[:last], first
	}
	return terrains
}

// marks are written as points and never as S and G, which could show neither
// the goals' order nor a mark on anything but floor.
func (e encoder) marks() {
	if p, ok := e.m.Start(); ok {
		e.key("start")
		e.point(p)
	}
	goals := e.m.Goals()
	if len(goals) == 0 {
		return
	}
	e.key("goals")
	e.Text("[")
	for i, p := range goals {
		e.flag(i > 0, ", ")
		e.point(p)
	}
	e.Text("]")
}

func (e encoder) frame() {
	f, ok := e.m.Frame()
	if !ok {
		return
	}
	e.key("frame")
	fmt.Fprintf(e, `{"origin": [%v, %v], "cell_size": [%v, %v]`, f.OriginX, f.OriginY, f.CellWidth, f.CellHeight)
	e.flag(f.Unit != "", `, "unit": `+quote(f.Unit))
	e.flag(f.YUp, `, "y_up": true`)
	e.Text("}")
}

func (e encoder) walls() {
	if e.m.WallCount() == 0 {
		return
	}
	e.key("walls")
	e.Text("[")
	i := 0
	for w := range e.m.Walls() {
		e.item(i)
		e.Text(`{"at": `)
		e.point(w.At)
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
	e.Text("\n  ]")
}

func (e encoder) flag(set bool, text string) {
	if set {
		e.Text(text)
	}
}

func (e encoder) point(p image.Point) {
	b := strconv.AppendInt(append(e.AvailableBuffer(), '['), int64(p.X), 10)
	b = strconv.AppendInt(append(b, ", "...), int64(p.Y), 10)
	e.Bytes(append(b, ']'))
}

func quote(s string) string {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(s) // any string can be encoded, and a Builder takes it
	return strings.TrimSuffix(b.String(), "\n")
}
