package maze

import (
	"image"
	"io"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/output"
)

// Write draws m's walls and marks. Every wall that stops something is drawn
// alike. A drawing has no terrain, so blocked cells are walled in. Hexagons
// become squares, with the walls of the four sides that are left.
func Write(w io.Writer, m *grid.Map) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	p := pen{Writer: output.New(w), m: m, goals: map[image.Point]bool{}}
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

type pen struct {
	output.Writer
	m       *grid.Map
	goals   map[image.Point]bool
	blocked []bool // by terrain
}

func (p pen) posts(y int, side grid.Dir) {
	for x := range p.m.Width() {
		p.edge(image.Pt(x, y), side, "+---", "+   ")
	}
	p.Text("+\n")
}

func (p pen) cells(y int) {
	start, hasStart := p.m.Start()
	for x := range p.m.Width() {
		at := image.Pt(x, y)
		p.edge(at, grid.West, "|", " ")
		switch isStart := hasStart && at == start; {
		case isStart && p.goals[at]:
			p.Text("SG ")
		case isStart:
			p.Text(" S ")
		case p.goals[at]:
			p.Text(" G ")
		default:
			p.Text("   ")
		}
	}
	p.edge(image.Pt(p.m.Width()-1, y), grid.East, "|\n", " \n")
}

func (p pen) edge(at image.Point, side grid.Dir, wall, gap string) {
	beyond := at.Add(side.Step())
	if l := p.m.Layout(); l.Hex() { // the two cells share a side, but it may have another name
		for hexSide, neighbor := range l.Neighbors(at) {
			if neighbor == beyond {
				side = hexSide
			}
		}
	}
	w, ok := p.m.Wall(at, side)
	if ok && (w.Wall.Solid() || w.Wall.Height() > 0) || p.isBlocked(at) || p.isBlocked(beyond) {
		p.Text(wall)
	} else {
		p.Text(gap)
	}
}

func (p pen) isBlocked(at image.Point) bool {
	i := p.m.TerrainIndex(at)
	return i >= 0 && p.blocked[i]
}
