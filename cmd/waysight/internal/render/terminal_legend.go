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

func labelled(sample char, label string) []char { return append([]char{sample}, plain(" "+label)...) }

func (d *drawing) legendItems() (items [][]char) {
	add := func(shown bool, sample char, label string) {
		if shown {
			items = append(items, labelled(sample, label))
		}
	}
	items = d.agentItems()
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
		if wallKind(kind) == plainWall && d.Map.Layout().Hex() {
			style.upright = '╱'
		}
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

// note says what had to be cropped, scaled or left out.
func (d *drawing) note() string {
	var note string
	switch area := d.panels[0].area; {
	case !slices.ContainsFunc(d.panels, func(f panel) bool { return f.area != d.world().FloorBounds(f.area.Min.Y) }):
	case d.hasFloors():
		note += " Cropped: a floor's heading gives its top left cell."
	default:
		note += fmt.Sprintf(" Cropped to %d,%d through %d,%d.", area.Min.X, area.Min.Y, area.Max.X-1, area.Max.Y-1)
	}
	if hidden := len(d.world().Floors) - len(d.panels); hidden > 0 {
		note += fmt.Sprintf(" Left out: %s.", wording.Count(hidden, "floor"))
	}
	if d.scaled() {
		note += fmt.Sprintf(" Scaled down: a character is %d×%d cells.", d.block.X, d.block.Y)
	} else if d.Map.Layout().Hex() && d.stencil == nil {
		note += " Hexes are drawn as squares."
	}
	if d.Map.WallCount() > 0 && !d.walls {
		note += " Thin walls are left out."
	}
	if d.hidesLinks() {
		note += " Links are too many to mark."
	}
	switch {
	case note == "":
		return ""
	case d.hasFloors():
		return fmt.Sprintf("The map has %s.%s", wording.Count(len(d.world().Floors), "floor"), note)
	}
	return fmt.Sprintf("The map is %d×%d.%s", d.Map.Width(), d.Map.Height(), note)
}
