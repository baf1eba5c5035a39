package render

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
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

// A layout says which cells are drawn, and how large.
type layout struct {
	area      image.Rectangle
	cellWidth int         // in columns
	walls     bool        // lines and columns between the cells hold thin walls
	block     image.Point // the cells that share one place
}

func (l layout) size() image.Point {
	across, down := ceilDiv(l.area.Dx(), l.block.X), ceilDiv(l.area.Dy(), l.block.Y)
	if l.walls {
		return image.Pt(across*(l.cellWidth+1)+1, 2*down+1)
	}
	return image.Pt(across*l.cellWidth, down)
}

func (l layout) scaled() bool { return l.block != image.Pt(1, 1) }

// fit returns the most detailed layout that has room.
func fit(s *Scene, columns int) layout {
	fits := func(l layout) bool { return l.size().X <= columns && l.size().Y <= mostLines }
	walls := s.Map.WallCount() > 0
	widths := []int{2, 1}
	if walls || s.Heat != nil {
		widths = []int{3, 2, 1}
	}
	whole := func(area image.Rectangle) (layout, bool) {
		for _, width := range widths {
			if l := (layout{area, width, walls, image.Pt(1, 1)}); fits(l) {
				return l, true
			}
		}
		return layout{}, false
	}
	if l, ok := whole(s.Map.Bounds()); ok {
		return l
	}
	const surroundings = 3
	area := s.focus().Inset(-surroundings).Intersect(s.Map.Bounds())
	if l, ok := whole(area); ok {
		return l
	}
	l := layout{area, 1, false, image.Pt(1, 1)}
	if fits(l) {
		return l
	}
	for k := 1; !fits(l) || l.size().Y > mostScaledLines; k++ {
		l.block = image.Pt(k, 2*k) // a character is about twice as high as wide
	}
	return l
}

func (d *drawing) note() string {
	var note string
	if d.area != d.Map.Bounds() {
		note += fmt.Sprintf(" Cropped to %d,%d through %d,%d.", d.area.Min.X, d.area.Min.Y, d.area.Max.X-1, d.area.Max.Y-1)
	}
	if d.scaled() {
		note += fmt.Sprintf(" Scaled down: a character is %d×%d cells.", d.block.X, d.block.Y)
	}
	if d.Map.WallCount() > 0 && !d.walls {
		note += " Thin walls are left out."
	}
	if note == "" {
		return ""
	}
	return fmt.Sprintf("The map is %d×%d.%s", d.Map.Width(), d.Map.Height(), note)
}
