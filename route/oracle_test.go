package route_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-7*min(a, b) }

func affordable(cost float64, limit *float64) bool { return limit == nil || cost <= *limit+1e-9 }

// verdict is what the reference says of a query.
type verdict struct {
	unit     *reference.Unit
	query    route.Query
	err      error
	cost     float64
	distance int // 0 if the path reaches an end, or else 1 more than its squared distance to a goal
}

func (w *world) judge(q route.Query) verdict {
	v := verdict{unit: w.unitFor(q), query: q, distance: math.MaxInt}
	switch goals := v.goals(); {
	case !v.unit.Stands(q.From) && !q.Escape:
		v.err = grid.ErrBlocked
	case len(goals) == 0:
		v.err = grid.ErrOffMap
	case !q.Nearest && q.Within == nil && q.Where == nil && !slices.ContainsFunc(goals, v.unit.Stands):
		v.err = grid.ErrBlocked
	default:
		for p, cost := range v.unit.CostsFrom(q.From) {
			if d := v.distanceFrom(p, goals); affordable(cost, q.MaxCost) && (d < v.distance || d == v.distance && cost < v.cost) {
				v.distance, v.cost = d, cost
			}
		}
		if v.distance > 0 && !q.Nearest || v.distance == math.MaxInt {
			v.err = route.ErrNoPath
		}
	}
	return v
}

func (v *verdict) goals() []image.Point {
	goals, areas := slices.Clone(v.query.To), v.query.ToArea
	if len(goals)+len(areas) == 0 {
		areas = []image.Rectangle{v.unit.Map.Bounds()}
	}
	for _, r := range areas {
		goals = append(goals, area(r.Intersect(v.unit.Map.Bounds()))...)
	}
	return goals
}

func squaredDistance(p image.Point, goals []image.Point) int {
	least := math.MaxInt
	for _, goal := range goals {
		d := goal.Sub(p)
		least = min(least, d.X*d.X+d.Y*d.Y)
	}
	return least
}

func (v *verdict) distanceFrom(p image.Point, goals []image.Point) int {
	q, distance := v.query, squaredDistance(p, goals)
	inRange := func(cell image.Point) bool { return math.Sqrt(float64(squaredDistance(cell, goals))) <= *q.Within }
	if (distance == 0 || q.Within != nil && slices.ContainsFunc(v.unit.Covers(p), inRange)) && (q.Where == nil || q.Where(p)) {
		return 0
	}
	return 1 + distance
}

// fault returns what is wrong with an answer, or nil.
func (v *verdict) fault(p *route.Path, err error) error {
	cells := p.Cells()
	switch {
	case !errors.Is(err, v.err):
		return fmt.Errorf("got error %q, want %q", fmt.Sprint(err), fmt.Sprint(v.err))
	case err != nil && len(cells) > 0:
		return fmt.Errorf("an error came with the cells %v", cells)
	case err != nil:
		return nil
	case !near(p.Cost(), v.cost):
		return fmt.Errorf("%v costs %v, want %v", cells, p.Cost(), v.cost)
	case v.distanceFrom(p.End(), v.goals()) != v.distance || p.Reached() != (v.distance == 0):
		return fmt.Errorf("ends at %v (reached: %v), want a distance of %d", p.End(), p.Reached(), v.distance)
	case v.query.CostOnly && len(cells) == 0:
		return nil
	case len(cells) != p.Len() || cells[0] != v.query.From || cells[0] != p.Start() || cells[len(cells)-1] != p.End():
		return fmt.Errorf("%v does not have %d cells from %v to %v", cells, p.Len(), p.Start(), p.End())
	case !near(v.unit.PathCost(cells), v.cost):
		return fmt.Errorf("walking %v costs %v, want %v", cells, v.unit.PathCost(cells), v.cost)
	}
	return errors.Join(v.stepFault(p, cells), v.waypointFault(p, cells))
}

func (v *verdict) stepFault(p *route.Path, cells []image.Point) error {
	var want []route.Step
	jumps, turns := 0, cells[:1:1]
	for i, to := range cells[1:] {
		step := route.Step{From: cells[i], To: to}
		if (to.X == step.From.X || to.Y == step.From.Y) && v.unit.Faced(step.From, to) {
			step.Kind = route.Jump
			jumps++
		}
		if i+2 == len(cells) || cells[i+2].Sub(to) != to.Sub(step.From) {
			turns = append(turns, to)
		}
		want = append(want, step)
	}
	if got := slices.Collect(p.Steps()); !slices.Equal(got, want) || p.Jumps() != jumps {
		return fmt.Errorf("steps %v with %d jumps, want %v", got, p.Jumps(), want)
	}
	if got := slices.Collect(p.Turns()); !slices.Equal(got, turns) {
		return fmt.Errorf("turns %v, want %v", got, turns)
	}
	return nil
}

func (v *verdict) waypointFault(p *route.Path, cells []image.Point) error {
	var at []int
	for point := range p.Waypoints() {
		at = append(at, slices.Index(cells, point))
	}
	if !v.query.Smooth && len(at) == 0 {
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
		return !slices.ContainsFunc(steps[i:j], func(s route.Step) bool { return s.Kind == route.Jump }) &&
			v.unit.SegmentCost(cells[i], cells[j]) <= v.unit.PathCost(cells[i:j+1])*(1+1e-11)
	}
	length := 0.0
	for k := 1; k < len(at); k++ {
		if at[k] != at[k-1]+1 && !canJoin(at[k-1], at[k]) {
			return fmt.Errorf("no segment may join cells %d and %d of %v", at[k-1], at[k], cells)
		}
		if k > 1 && canJoin(at[k-2], at[k]) {
			return fmt.Errorf("of the waypoints %v on %v, %d could be dropped", at, cells, at[k-1])
		}
		d := cells[at[k]].Sub(cells[at[k-1]])
		length += math.Hypot(float64(d.X), float64(d.Y))
	}
	if !near(length, p.WaypointLength()) {
		return fmt.Errorf("waypoint length %v, want %v", p.WaypointLength(), length)
	}
	return nil
}
