package render

import (
	"fmt"
	"slices"

	"github.com/waysight/waysight/internal/wording"
)

// legend explains the characters, in lines of at most the given width. It
// lists the walls that lines drew, so it comes after it.
func (d *drawing) legend(columns int) (lines [][]char) {
	const widest = 78
	var line []char
	for _, item := range d.legendItems() {
		if len(line) > 0 && len(line)+2+len(item) > min(columns, widest) {
			lines, line = append(lines, line), nil
		}
		if len(line) > 0 {
			line = append(line, plain("  ")...)
		}
		line = append(line, item...)
	}
	return append(lines, line)
}

func (d *drawing) legendItems() (items [][]char) {
	add := func(shown bool, sample char, label string) {
		if shown {
			items = append(items, append([]char{sample}, plain(" "+label)...))
		}
	}
	for _, m := range slices.Backward(d.markers()) {
		add(true, m.char(), m.label)
	}
	add(len(d.GoalAreas) > 0, areaMarker.char(), areaMarker.label)
	add(d.Hit != nil, hitMarker.char(), hitMarker.label)
	add(len(d.Path) > 1, pathChar('→'), d.pathLabel())
	add(len(d.Jumps) > 0, pathChar('⇒'), "jump")
	items = append(items, d.linkItems()...)
	add(d.Expanded != nil, tinted(expandedGlyph, faintInk, expandedTint(paper)), "expanded")
	for kind, style := range wallStyles {
		add(d.wallsSeen[kind], tinted(style.upright, style.color, paper), style.label)
	}
	for _, i := range d.listedTerrains() {
		add(true, terrainChar(d.terrains[i], d.colors[i]), terrainLabel(d.terrains[i]))
	}
	if d.grades != nil {
		items = append(items, plain("digits: "+d.gradientLabel()))
	}
	if d.Lit != nil {
		items = append(items, plain(fmt.Sprintf("blank or %c: %s", unlitRockGlyph, d.unlitLabel())))
	}
	switch {
	case d.Heat == nil:
	case d.showsCosts():
		items = append(items, plain("numbers: cost, rounded"))
	default:
		items = append(items, plain("0 to 9: cost, from "+wording.Number(d.Heat.Min)+" to "+wording.Number(d.Heat.Max)))
	}
	return items
}
