package render

import (
	"math"

	"github.com/waysight/waysight/internal/wording"
)

const sizeForLetters = 22 // the least of an agent

// agentSize returns the size of an agent's cell. Where cells are small, a few agents
// are drawn larger.
func (p *picture) agentSize() float64 {
	const largest, share = 14, 0.02 // of the map, for all agents together
	return max(p.cell, 1, math.Floor(min(largest, math.Sqrt(share*float64(p.mapSize.X*p.mapSize.Y)/float64(len(p.Agents))))))
}

// A look is all that decides how an agent, or its goal, is painted.
type look struct {
	color  rgb
	letter string
	size   float64
}

func (p *picture) lookOf(agent int) look {
	l := look{color: agentColor(agent), size: p.agentSize()}
	if letter, ok := p.agentLetter(agent); ok && l.size >= sizeForLetters {
		l.letter = string(letter)
	}
	return l
}

func (p *picture) paintAgent(c canvas, centre vec, l look) {
	dot := [][]vec{{centre}}
	if l.size < cellForGrid {
		c.lines(dot, max(l.size, 1.5), l.color)
		return
	}
	c.lines(dot, l.size*0.8, white)
	c.lines(dot, l.size*0.7, l.color)
	p.paintLetter(c, centre, l.letter, white)
}

func (p *picture) paintLetter(c canvas, centre vec, letter string, color rgb) {
	if letter != "" {
		c.text(centre.plus(vec{-float64(p.widthOf(letter)) / 2, fontSize * 0.36}), letter, color)
	}
}

// paintGoals paints pale cells, with a rim if there is room.
func (p *picture) paintGoals(c canvas, centres []vec, l look) {
	cells := func(radius float64) (shapes [][]vec) {
		for _, centre := range centres {
			shapes = append(shapes, p.sample(centre, radius))
		}
		return shapes
	}
	if l.size < cellForGrid {
		c.polygons(cells(l.size/2), l.color.mix(white, 72))
		return
	}
	c.polygons(cells(l.size*0.44), l.color.mix(white, 25))
	c.polygons(cells(l.size*0.44-max(1, l.size*0.05)), l.color.mix(white, 85))
	for _, centre := range centres {
		p.paintLetter(c, centre, l.letter, l.color)
	}
}

func (p *picture) paintAgentGoals(c canvas) {
	var looks []look
	centres := map[look][]vec{}
	for i, a := range p.Agents {
		l := p.lookOf(i)
		if centres[l] == nil {
			looks = append(looks, l)
		}
		centres[l] = append(centres[l], p.centre(a.Goal))
	}
	for _, l := range looks {
		p.paintGoals(c, centres[l], l)
	}
}

func (p *picture) agentLegend() []legendItem {
	if len(p.Agents) == 0 {
		return nil
	}
	label, l := wording.Count(len(p.Agents), "agent"), look{color: agentColor(0), size: swatchSize * 1.1}
	if ticks := p.makespan(); ticks > 0 {
		label += ", " + wording.Count(ticks, "tick")
	}
	return []legendItem{
		{label: label, width: p.widthOf(label) + fontSize, sample: func(c canvas, v vec) { p.paintAgent(c, v, l) }}, // a browser's font may be wider
		{label: "goal", sample: func(c canvas, v vec) { p.paintGoals(c, []vec{v}, l) }},
	}
}
