package render

import (
	"image"
	"slices"
	"sort"

	"github.com/waysight/waysight/internal/lattice"
)

// A style is a way to draw cells in characters.
type style struct {
	cellWidth int      // in columns
	walls     bool     // lines and columns between the cells hold thin walls
	stencil   *stencil // nil for squares
}

// styles returns those that show all of a scene, and those to fall back on, the
// most detailed first.
func styles(s *Scene) (full, poor []style) {
	walls, tiny := s.Map.WallCount() > 0, style{cellWidth: 1}
	switch {
	case s.Map.Layout().Hex():
		full, poor = hexStyles(s)
	case walls || s.Heat != nil:
		full = []style{{3, walls, nil}, {2, walls, nil}, {1, walls, nil}}
	default:
		full = []style{{cellWidth: 2}, tiny}
	}
	return full, append(poor, tiny)
}

// A layout says which cells are drawn, and how large.
type layout struct {
	style
	panels  []panel
	block   image.Point // the cells that share one place
	columns int         // the room that there is
}

func (l layout) sizeOf(area image.Rectangle) image.Point {
	across, down := ceilDiv(area.Dx(), l.block.X), ceilDiv(area.Dy(), l.block.Y)
	switch {
	case l.stencil != nil:
		return l.stencil.size(area.Size())
	case l.walls:
		return image.Pt(across*(l.cellWidth+1)+1, 2*down+1)
	}
	return image.Pt(across*l.cellWidth, down)
}

// shelved returns where each panel goes, with its caption, and the size of all.
func (l layout) shelved() (corners []image.Point, size image.Point) {
	sizes := make([]image.Point, len(l.panels))
	for i, f := range l.panels {
		if sizes[i] = l.sizeOf(f.area); f.name != "" {
			sizes[i] = image.Pt(max(sizes[i].X, columnsOf(plain(l.caption(f)))), sizes[i].Y+1)
		}
	}
	return shelve(sizes, l.columns, image.Pt(3, 1))
}

func (l layout) caption(f panel) string {
	name := []rune(f.name)
	for columnsOf(plain(string(name))) > l.columns {
		name = append(name[:len(name)-2], '…')
	}
	return string(name)
}

func (l layout) fits(lines int) bool {
	_, size := l.shelved()
	return size.X <= l.columns && size.Y <= lines
}

func (l layout) scaled() bool { return l.block != image.Pt(1, 1) }

// blockOf returns the first cell of the block that p is drawn in, if it is drawn.
func (l layout) blockOf(p image.Point) (first image.Point, ok bool) {
	i := sort.Search(len(l.panels), func(i int) bool { return l.panels[i].area.Max.Y > p.Y })
	if i == len(l.panels) || !p.In(l.panels[i].area) {
		return p, false
	}
	within := p.Sub(l.panels[i].area.Min)
	return p.Sub(image.Pt(within.X%l.block.X, within.Y%l.block.Y)), true
}

// fit returns the most detailed layout that has room.
func fit(s *Scene, columns int) layout {
	const mostScaledFloors = 24
	l := layout{panels: s.panels(), block: image.Pt(1, 1), columns: columns}
	full, poor := styles(s)
	fitsIn := func(style style) bool {
		l.style = style
		return l.fits(mostLines)
	}
	if slices.ContainsFunc(full, fitsIn) {
		return l
	}
	if l.panels = s.cropped(); slices.ContainsFunc(append(full, poor...), fitsIn) {
		return l
	}
	l.panels = l.panels[:min(len(l.panels), mostScaledFloors)]
	lines := mostScaledLines + 2*(len(l.panels)-1) // each further floor has a heading and a gap
	for k := 1; !l.fits(lines); k++ {
		l.block = image.Pt(k, 2*k) // a character is about twice as high as wide
	}
	return l
}

// cropped returns the parts of the panels that the answer is about, with some
// surroundings: all of them if there is no answer.
func (s *Scene) cropped() []panel {
	const surroundings = 3
	panels := s.panels()
	boxes := make([]image.Rectangle, len(panels))
	include := func(cells ...image.Point) {
		for _, p := range cells {
			if i := s.world().FloorOf(p.Y); p.In(panels[i].area) {
				boxes[i] = boxes[i].Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			}
		}
	}
	for _, m := range s.markers() {
		include(m.points...)
	}
	include(s.Path...)
	for _, a := range s.Agents {
		include(a.Path[0], a.Goal)
	}
	if s.Hit != nil {
		include(s.Hit.Cell, s.Hit.Beyond)
	}
	var parts []panel
	for i, f := range panels {
		for _, area := range s.GoalAreas {
			boxes[i] = boxes[i].Union(area.Intersect(f.area))
		}
		if s.Expanded != nil || s.Heat != nil || s.Lit != nil {
			for p := range lattice.Points(f.area) {
				if s.touches(p) {
					include(p)
				}
			}
		}
		if boxes[i].Empty() {
			continue
		}
		part := panel{f.name, boxes[i].Inset(-surroundings).Intersect(f.area)}
		if s.hasFloors() && part.area != f.area {
			part.name = s.describe(part.area.Min)
		}
		parts = append(parts, part)
	}
	if parts == nil {
		return panels
	}
	return parts
}
