package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The conventions, in lower case.
var (
	solidIfTrue  = []string{"collides", "collide", "collidable", "collision", "solid", "blocked", "ge_collide"}
	solidIfFalse = []string{"walkable", "passable"}
	solidLayers  = []string{"collision", "collisions", wallsLayer}
)

// wallsLayer is as often the name of a layer of art, with doorways in it.
const wallsLayer = "walls"

// A verdict says whether something is solid.
type verdict uint8

const (
	unsaid verdict = iota
	open
	solid
)

// A claim is what one property, or a class, says about being solid. Even one
// that leaves it unsaid hides its namesake on a template or tile.
type claim struct {
	name    string
	isClass bool
	verdict verdict
}

func (c claim) hides(other claim) bool {
	return c.isClass == other.isClass && (c.isClass || strings.EqualFold(c.name, other.name))
}

// outranks puts a property before a class, and among properties solid before open.
func (c claim) outranks(other claim) bool {
	if c.verdict != unsaid && other.verdict != unsaid && c.isClass != other.isClass {
		return other.isClass
	}
	return c.verdict > other.verdict
}

// decide returns the claim that counts, given those of something and of what
// it inherits from, the nearest first.
func decide(levels ...[]claim) (best claim) {
	for i, level := range levels {
		for _, c := range level {
			hides := func(nearer []claim) bool { return slices.ContainsFunc(nearer, c.hides) }
			if c.outranks(best) && !slices.ContainsFunc(levels[:i], hides) {
				best = c
			}
		}
		if best.verdict != unsaid {
			break
		}
	}
	return best
}

func containsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// solidNames returns the names of the classes and true properties that are solid.
func (o Options) solidNames() []string {
	if o.conventional() {
		return solidIfTrue
	}
	return o.SolidProperties
}

func (r *reader) judgeClass(class string) claim {
	c := claim{name: class, isClass: true}
	if containsFold(r.opts.solidNames(), class) {
		c.verdict = solid
	}
	return c
}

// judge returns what a property says, and false if no rule is about it.
func (r *reader) judge(p *element) (c claim, ruled bool) {
	c.name = p.get("name")
	for _, rule := range r.opts.SolidProperties {
		if want, ok := wantedValue(rule, c.name); ok {
			if ruled = true; sameValue(propertyValue(p), want) {
				r.matched[rule], c.verdict = true, solid
			}
		}
	}
	inverted := r.opts.conventional() && containsFold(solidIfFalse, c.name)
	if c.verdict == solid || !inverted && !containsFold(r.opts.solidNames(), c.name) {
		return c, ruled
	}
	if truth, known := r.truth(p); known && truth != inverted {
		c.verdict = solid
	} else if known {
		c.verdict = open
	}
	return c, true
}

// wantedValue returns the VALUE of a rule NAME=VALUE that is about a property.
func wantedValue(rule, property string) (string, bool) {
	n := len(property)
	if len(rule) <= n || rule[n] != '=' || !strings.EqualFold(rule[:n], property) {
		return "", false
	}
	return strings.TrimSpace(rule[n+1:]), true
}

func sameValue(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return strings.EqualFold(a, b) || cmp.Or(errA, errB) == nil && x == y
}

// truth reads a property as a switch, whatever its type.
func (r *reader) truth(p *element) (truth, known bool) {
	switch value := strings.ToLower(propertyValue(p)); value {
	case "true", "yes":
		return true, true
	case "false", "no":
		return false, true
	default:
		n, err := strconv.ParseFloat(value, 64)
		if err != nil {
			r.unclear[p.get("name")+"="+value] = true
		}
		return err == nil && n != 0, err == nil
	}
}
