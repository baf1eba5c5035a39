package maze

import (
	"bufio"
	"image"
	"io"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Encode draws m's walls and marks. Every wall that stops something is drawn
// alike. A drawing has no terrain, so blocked cells are walled in.
func Encode(w io.Writer, m *grid.Map) error {
	if err := palette.CheckMap(m); err != nil {
		return err
	}
	p := pen{Writer: bufio.NewWriter(w), m: m, goals: map[image.Point]bool{}}
	for _, goal := range m.Goals() {
		p.goals[goal] = true
	}
	for _, t := range m.Terrains() {
		p.blocked = append(p.blocked, t.Blocked)
	}
	for y := range m.Height() {
		p.posts(y, grid.North)
		p.cells(y)
	}
	p.posts(m.Height()-1, grid.South)
	return p.Flush()
}

// pen leaves write errors to Flush.
type pen struct {
	*bufio.Writer
	m       *grid.Map
	goals   map[image.Point]bool
	blocked []bool // by terrain
}

func (p pen) posts(y int, side grid.Dir) {
	for x := range p.m.Width() {
		p.edge(image.Pt(x, y), side, "+---", "+   ")
	}
	p.WriteString("+\n")
}

func (p pen) cells(y int) {
	start, hasStart := p.m.Start()
	for x := range p.m.Width() {
		at := image.Pt(x, y)
		p.edge(at, grid.West, "|", " ")
		switch isStart := hasStart && at == start; {
		case isStart && p.goals[at]:
			p.WriteString("SG ")
		case isStart:
			p.WriteString(" S ")
		case p.goals[at]:
			p.WriteString(" G ")
		default:
			p.WriteString("   ")
		}
	}
	p.edge(image.Pt(p.m.Width()-1, y), grid.East, "|\n", " \n")
}

func (p pen) edge(at image.Point, side grid.Dir, wall, gap string) {
	w, ok := p.m.Wall(at, side)
	if ok && (w.Wall.Solid() || w.Wall.Height() > 0) || p.isBlocked(at) || p.isBlocked(at.Add(side.Step())) {
		p.WriteString(wall)
	} else {
		p.WriteString(gap)
	}
}

func (p pen) isBlocked(at image.Point) bool {
	i := p.m.TerrainIndex(at)
	return i >= 0 && p.blocked[i]
}
