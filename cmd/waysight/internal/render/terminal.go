package render

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
)

// Terminal says where a drawing in text goes.
type Terminal struct {
	Columns int // 0 means DefaultColumns
	Color   bool
}

// DefaultColumns is the width of a drawing that does not go to a terminal.
const DefaultColumns = 120

const (
	fewestColumns   = 8
	mostLines       = 300
	mostScaledLines = 60 // an overview should fit on a screen
)

// Draw writes the scene as text, with a legend. A map that does not fit is
// cropped to the answer, then scaled down, and a note says so.
func (t Terminal) Draw(w io.Writer, s *Scene) error {
	columns := max(cmp.Or(t.Columns, DefaultColumns), fewestColumns)
	d := newDrawing(s, fit(s, columns))
	out := textWriter{bufio.NewWriter(w), t.Color}
	for _, line := range d.lines() {
		out.line(line)
	}
	for _, line := range d.legend(columns) {
		out.line(line)
	}
	if note := d.note(); note != "" {
		fmt.Fprintln(out, note)
	}
	return out.Flush()
}
