package route_test

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/route"
)

func (v *verdict) waypointFault(p *route.Path, cells []image.Point) error {
	var at []int
	for point := range p.Waypoints() {
		at = append(at, slices.Index(cells, point))
	}
	if !v.query.Smooth && !v.query.AnyAngle && len(at) == 0 {
		return nil
	}
	if len(at) == 0 || at[0] != 0 || at[len(at)-1] != len(cells)-1 || !slices.IsSorted(at) {
		return fmt.Errorf("waypoints at %v do not run along %v", at, cells)
	}
	steps := slices.Collect(p.Steps())
	canJoin := func(i, j int) bool {
		if !v.unit.Stands(cells[i]) { // a way out keeps its turns and its end
			return !v.unit.Stands(cells[j-1]) && cells[j].Sub(cells[i]) == cells[i+1].Sub(cells[i]).Mul(j-i)
		}
		return !slices.ContainsFunc(steps[i:j], func(s route.Step) bool { return s.Kind != route.Walk }) &&
			v.unit.SegmentCost(cells[i], cells[j]) <= v.unit.PathCost(cells[i:j+1])*(1+1e-11) &&
			(!v.query.AnyAngle || v.hasRoom(cells[i], cells[j]))
	}
	length := 0.0
	for k := 1; k < len(at); k++ {
		if at[k] != at[k-1]+1 && !canJoin(at[k-1], at[k]) {
			return fmt.Errorf("no segment may join cells %d and %d of %v", at[k-1], at[k], cells)
		}
		if from := cells[at[k-1]]; v.query.AnyAngle && v.unit.Stands(from) && steps[at[k-1]].Kind == route.Walk && v.unit.Clips(from, cells[at[k]]) {
			return fmt.Errorf("the unit clips something between cells %d and %d of %v", at[k-1], at[k], cells)
		}
		if k > 1 && canJoin(at[k-2], at[k]) {
			return fmt.Errorf("of the waypoints %v on %v, %d could be dropped", at, cells, at[k-1])
		}
		d := cells[at[k]].Sub(cells[at[k-1]])
		if steps[at[k-1]].Kind == route.Link {
			d = image.Pt(1, 0)
		}
		length += math.Hypot(float64(d.X), float64(d.Y))
	}
	if !near(length, p.WaypointLength()) {
		return fmt.Errorf("waypoint length %v, want %v", p.WaypointLength(), length)
	}
	return nil
}

// hasRoom reports whether a line at any angle may have such a segment.
func (v *verdict) hasRoom(a, b image.Point) bool {
	d := b.Sub(a)
	isSteps := d.X == 0 || d.Y == 0 || d.X == d.Y || d.X == -d.Y
	return v.unit.IsLegalSegment(a, b) && (isSteps || !v.unit.Brushes(a, b))
}

// lineCost returns what it costs to take p's way out of a blocked start, and then its line
// over even ground.
func (v *verdict) lineCost(p *route.Path) float64 {
	cells := p.Cells()
	out := slices.IndexFunc(cells, v.unit.Stands)
	if out < 0 {
		return 0
	}
	return v.unit.PathCost(cells[:out+1]) + (p.WaypointLength()-float64(out))*v.unit.CostAt(p.End())
}
