package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// The conventions, in lower case.
var (
	solidProperties = []string{"collides", "collide", "collision", "solid", "blocked", "ge_collide"}
	solidLayers     = []string{"collision", "collisions", "walls"}
	ledgeProperties = map[string]grid.Dir{
		"ge_collide_up": grid.North, "ge_collide_right": grid.East, "ge_collide_down": grid.South, "ge_collide_left": grid.West,
	}
)

// traits is what the properties of a tile or an object mean for the map.
type traits struct {
	solidBy  string // the property that makes it solid
	notSolid bool   // such a property is false, and none is true
	ledges   sides  // those that it cannot be entered from
	costs    []*element
}

// sides has bit d set for each side d.
type sides uint8

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// readTraits adds the properties of e to t. A class counts as a true property
// of its name.
func (r *reader) readTraits(e *element, t *traits) {
	if class := cmp.Or(e.get("class"), e.get("type")); class != "" {
		if r.properties[class] = true; containsFold(r.solidProperties, class) {
			t.solidBy = class
		}
	}
	for _, p := range e.all("property") {
		name := p.get("name")
		lower := strings.ToLower(name)
		side, isLedge := ledgeProperties[lower]
		applied := true
		switch {
		case containsFold(r.solidProperties, name):
			if t.notSolid = !r.isTrue(p); !t.notSolid {
				t.solidBy = name
			}
		case e.kind != "tile":
			applied = false
		case isLedge && r.isTrue(p):
			t.ledges |= 1 << side
		case lower == "cost" || lower == "ge_cost":
			t.costs = append(t.costs, p)
		default:
			applied = isLedge || lower == "ge_collide" // which an option has replaced
		}
		r.properties[name] = true
		r.noteGridEngine(name, applied)
	}
}

func (r *reader) noteGridEngine(property string, applied bool) {
	if strings.HasPrefix(strings.ToLower(property), "ge_") {
		if r.gridEngine = true; !applied {
			r.unapplied[property] = true
		}
	}
}

func propertyValue(p *element) string {
	return strings.TrimSpace(cmp.Or(p.get("value"), p.text.Text))
}

func (r *reader) isTrue(p *element) bool {
	switch value := strings.ToLower(propertyValue(p)); value {
	case "true", "yes":
		return true
	case "false", "no":
		return false
	default:
		n, err := strconv.ParseFloat(value, 64)
		if err != nil {
			r.unclear[p.get("name")+"="+value] = true
		}
		return err == nil && n != 0
	}
}

// cost returns a tile's cost, or 0 if it states none. It is read only for tiles
// in use, since on others "cost" may well be a price.
func (r *reader) cost(t traits) (highest float64) {
	for _, p := range t.costs {
		cost, err := strconv.ParseFloat(propertyValue(p), 64)
		if err != nil {
			r.fail(p, "the cost %q is not a number", input.Clip(propertyValue(p)))
		}
		if r.check(p, palette.CheckCost(cost)) {
			highest = max(highest, cost)
		}
	}
	return highest
}
