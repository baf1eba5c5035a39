package render

import (
	"fmt"
	"slices"

	"golang.org/x/image/font"

	"github.com/waysight/waysight/internal/wording"
)

const (
	swatchSize = 22
	legendRow  = 30
)

// A legendItem is a sample, painted around a centre, and the words beside it.
type legendItem struct {
	label  string
	width  int                        // the least room for the label
	sample func(c canvas, centre vec) // nil for words alone
	at     vec                        // the middle of its left edge
}

func (item legendItem) paint(c canvas) {
	if item.sample != nil {
		item.sample(c, item.at.plus(vec{swatchSize / 2, 0}))
	}
	c.text(item.at.plus(vec{item.indent(), fontSize / 3}), item.label, ink)
}

func (item legendItem) indent() float64 {
	if item.sample == nil {
		return 0
	}
	return swatchSize + 8
}

// layOutLegend flows the legend in rows below top, and returns its bottom.
func (p *picture) layOutLegend(top int) int {
	const gap = 22
	p.legend = slices.Concat(p.agentLegend(), p.answerLegend(), p.linkLegend(), p.mapLegend())
	at := vec{margin, float64(top + legendRow)}
	for i, item := range p.legend {
		width := item.indent() + float64(max(item.width, font.MeasureString(p.face, item.label).Ceil()))
		if at.x > margin && at.x+width > float64(p.size.X-margin) {
			at = vec{margin, at.y + legendRow}
		}
		p.legend[i].at = at
		at.x += width + gap
	}
	return int(at.y) + legendRow
}

func (p *picture) answerLegend() (items []legendItem) {
	add := func(shown bool, label string, sample func(canvas, vec)) {
		if shown {
			items = append(items, legendItem{label: label, sample: sample})
		}
	}
	for _, m := range slices.Backward(p.markers()) {
		add(true, m.label, func(c canvas, v vec) { paintMarkers(c, m, []vec{v}, swatchSize*1.15) })
	}
	add(len(p.GoalAreas) > 0, areaMarker.label, func(c canvas, v vec) {
		const half = swatchSize/2 - 2
		paintArea(c, [][]vec{closed(box(v.minus(vec{half, half}), vec{2 * half, 2 * half}))}, swatchSize*1.15)
	})
	add(p.Hit != nil, hitMarker.label, func(c canvas, v vec) { paintMarkers(c, hitMarker, []vec{v}, swatchSize*1.3) })
	add(len(p.Path) > 1, p.pathLabel(), func(c canvas, v vec) {
		paintPath(c, [][]vec{{across(v).from, across(v).to}}, nil, swatchSize*1.3)
	})
	add(len(p.Jumps) > 0, "jump", func(c canvas, v vec) {
		paintPath(c, nil, []edge{across(v.plus(vec{0, 6}))}, swatchSize)
	})
	add(p.Expanded != nil, "expanded", p.swatch(expandedTint(paper)))
	add(p.Lit != nil, p.litLabel(), p.swatch(litTint(paper)))
	add(p.Lit != nil, p.unlitLabel(), p.swatch(unlitTint(paper)))
	if h := p.Heat; h != nil {
		add(true, "cost "+wording.Number(h.Min), p.swatch(along(heatRamp, 0)))
		add(h.Max > h.Min, wording.Number((h.Min+h.Max)/2), p.swatch(along(heatRamp, 0.5)))
		add(h.Max > h.Min, wording.Number(h.Max), p.swatch(along(heatRamp, 1)))
	}
	return items
}

func (p *picture) mapLegend() (items []legendItem) {
	for kind, edges := range p.walls {
		if len(edges) > 0 {
			items = append(items, legendItem{label: wallStyles[kind].label, sample: func(c canvas, v vec) {
				paintWalls(c, wallKind(kind), []edge{across(v)}, swatchSize*1.3, 1)
			}})
		}
	}
	for _, i := range p.listedTerrains() {
		items = append(items, legendItem{label: terrainLabel(p.terrains[i]), sample: func(c canvas, v vec) {
			p.swatch(p.colors[i])(c, v)
			c.lines(pattern(p.terrains[i], v, swatchSize*1.2), 1.2, white)
		}})
	}
	if p.grades != nil {
		items = append(items, legendItem{label: p.gradientLabel(), sample: p.swatch(p.colors[p.grades[len(p.grades)/2]])})
	}
	if p.block > 1 {
		items = append(items, legendItem{label: fmt.Sprintf("one pixel is %d×%[1]d cells", p.block)})
	}
	if p.Map.WallCount() > 0 && p.cell < cellForWalls {
		items = append(items, legendItem{label: "thin walls are too small to show"})
	}
	return items
}

func across(centre vec) edge {
	return edge{centre.minus(vec{swatchSize / 2, 0}), centre.plus(vec{swatchSize / 2, 0})}
}

func (p *picture) swatch(color rgb) func(canvas, vec) {
	return func(c canvas, centre vec) {
		const half = swatchSize/2 - 1
		centre.x = float64(int(centre.x))
		c.polygons([][]vec{p.sample(centre, half)}, color.mix(ink, 20))
		c.polygons([][]vec{p.sample(centre, half-1)}, color)
	}
}
