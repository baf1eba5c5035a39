package native

import (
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
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/nativefile"
	"github.com/waysight/waysight/mapfile/internal/output"
)

// Write writes m with a line for each row, terrain, wall and link, so that two
// versions of a map compare well as text.
func Write(w io.Writer, m *grid.Map) error {
	if err := checkWritable(w, m); err != nil {
		return err
	}
	e := newEncoder(w, m)
	version := Version
	if m.Layout().Hex() || m.LinkCount() > 0 || e.floors != nil {
		version = nativefile.NewestVersion
	}
	fmt.Fprintf(e, "{\n  \"waysight\": %d", version)
	if m.Layout().Hex() {
		e.key("layout")
		e.Text(quote(m.Layout().String()))
	}
	if e.floors == nil {
		e.rows(m.Bounds())
		e.terrains()
		e.marks()
		e.frame(m.Frame())
		e.walls(m.Walls(), image.Point{})
	} else {
		e.eachFloor()
		e.terrains()
		e.marks()
	}
	e.links()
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
	for _, f := range output.Frames(m) {
		if !utf8.ValidString(f.Unit) {
			return errors.New("the frame's unit is not UTF-8")
		}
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
	m        *grid.Map
	floors   []grid.FloorArea
	spelling []string // of each terrain, within a JSON string
	newline  string   // with the indent of the present object's keys
}

func newEncoder(w io.Writer, m *grid.Map) encoder {
	e := encoder{Writer: output.New(w), m: m, floors: m.Floors(), newline: "\n  "}
	for _, t := range m.Terrains() {
		quoted := quote(string(t.Char))
		e.spelling = append(e.spelling, quoted[1:len(quoted)-1])
	}
	return e
}

func (e encoder) key(name string) { fmt.Fprintf(e, ",%s%q: ", e.newline, name) }

// item starts the line of a list's element.
func (e encoder) item(i int) {
	e.flag(i > 0, ",")
	e.Text(e.newline)
	e.Text("  ")
}

// end closes a list.
func (e encoder) end(bracket string) { e.Text(e.newline + bracket) }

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

// place writes a point of the whole map, in its floor's terms if it has one.
func (e encoder) place(p image.Point) {
	if place, ok := e.m.Place(p); ok {
		e.Text(quote(place.String()))
	} else {
		e.point(p)
	}
}

func quote(s string) string {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(s) // any string can be encoded, and a Builder takes it
	return strings.TrimSuffix(b.String(), "\n")
}
