package tiled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

var ledgeProperties = map[string]grid.Dir{
	"ge_collide_up": grid.North, "ge_collide_right": grid.East, "ge_collide_down": grid.South, "ge_collide_left": grid.West,
	"ge_collide_up-right": grid.NorthEast, "ge_collide_down-right": grid.SouthEast, "ge_collide_down-left": grid.SouthWest, "ge_collide_up-left": grid.NorthWest,
}

// traits is the class and properties of a tile, an object or a layer, and what
// they mean for the map.
type traits struct {
	class  string
	values map[string]any
	bytes  int64 // about what a copy of those two takes
	claims []claim
	ledges sides // those that it cannot be entered from
	costs  []*element
}

// sides has bit d set for each side d.
type sides uint8

// readTraits adds the class and properties of e to t.
func (r *reader) readTraits(e *element, t *traits) {
	if class := cmp.Or(e.get("class"), e.get("type")); class != "" {
		t.class, r.properties[class] = strings.Clone(class), true
		t.bytes += int64(len(class))
		t.add(r.judgeClass(class))
	}
	for _, p := range e.all("property") {
		r.readProperty(p, t, e.kind != "object" && e.kind != "objectgroup")
	}
}

// readProperty applies costs and ledges only to what is, or holds, tiles in cells.
func (r *reader) readProperty(p *element, t *traits, inCells bool) {
	name := p.get("name")
	if t.values == nil {
		t.values = map[string]any{}
	}
	t.values[strings.Clone(name)], r.properties[name] = r.typedValue(p), true
	t.bytes += p.bytes()
	lower := strings.ToLower(name)
	side, isLedge := ledgeProperties[lower]
	isLedge = isLedge && slices.Contains(grid.Layout(r.layout).Sides(), side)
	c, applied := r.judge(p)
	switch {
	case applied:
		t.add(c)
	case inCells && isLedge:
		if truth, _ := r.truth(p); truth {
			t.ledges |= 1 << side
		}
	case inCells && (lower == "cost" || lower == "ge_cost"):
		t.costs = append(slices.DeleteFunc(t.costs, func(old *element) bool { return old.get("name") == name }), p)
		applied = true
	}
	r.noteGridEngine(name, applied || inCells && isLedge || lower == "ge_collide") // which an option has replaced
}

func (t *traits) add(c claim) {
	if i := slices.IndexFunc(t.claims, c.hides); i < 0 {
		t.claims = append(t.claims, c)
	} else if c.outranks(t.claims[i]) {
		t.claims[i] = c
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

// typedValue returns a property's value as diag.Object has it.
func (r *reader) typedValue(p *element) any {
	text := cmp.Or(p.get("value"), p.text.Text)
	var value any
	if p.raw && r.check(p, r.budget.JSON(text)) && json.Unmarshal([]byte(text), &value) == nil {
		return withoutItemTypes(p.get("type"), value)
	}
	switch p.get("type") {
	case "bool":
		return p.is("value")
	case "int", "float", "object":
		if n, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(n) <= math.MaxFloat64 {
			return n
		}
	case "class":
		members := map[string]any{}
		for _, member := range p.all("property") {
			members[member.get("name")] = r.typedValue(member)
		}
		return members
	case "list":
		items := []any{}
		for _, item := range p.all("item") {
			items = append(items, r.typedValue(item))
		}
		return items
	}
	return strings.Clone(text)
}

// withoutItemTypes unwraps the items of a list, which JSON has as {"type", "value"}.
func withoutItemTypes(kind, value any) any {
	if items, ok := value.([]any); ok && kind == "list" {
		for i, item := range items {
			if typed, ok := item.(map[string]any); ok {
				items[i] = withoutItemTypes(typed["type"], typed["value"])
			}
		}
	}
	return value
}

// inherited merges some properties with those that they inherit, the nearest first.
func inherited(levels ...map[string]any) map[string]any {
	levels = slices.DeleteFunc(levels, func(values map[string]any) bool { return values == nil })
	switch len(levels) {
	case 0:
		return nil
	case 1:
		return levels[0]
	}
	merged := map[string]any{}
	for _, values := range slices.Backward(levels) {
		maps.Copy(merged, values)
	}
	return merged
}

// readCost is for tiles in use only, since on others "cost" may well be a price.
func readCost(p *element) (float64, error) {
	cost, err := strconv.ParseFloat(propertyValue(p), 64)
	if err != nil {
		return 0, fmt.Errorf("the cost %q is not a number", input.Clip(propertyValue(p)))
	}
	return cost, palette.CheckCost(cost)
}

// tileCost returns the highest that a tile states, or 0 if it states none.
func (r *reader) tileCost(t *tile) (highest float64) {
	for _, p := range t.costs {
		if cost, err := readCost(p); r.check(p, err) {
			highest = max(highest, cost)
		}
	}
	return highest
}
