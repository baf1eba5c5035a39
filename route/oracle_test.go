package route_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-7*min(a, b) }

func affordable(cost float64, limit *float64) bool { return limit == nil || cost <= *limit+1e-9 }

// verdict is what the reference says of a query.
type verdict struct {
	unit     *reference.Unit
	query    route.Query
	err      error
	exact    bool    // the line must be the shortest
	cost     float64 // of that line, or else of the path
	distance int     // 0 if the path reaches an end, or else 1 more than its squared distance to a goal
}

func (w *world) judge(q route.Query) verdict {
	v := verdict{unit: w.unitFor(q), query: q, distance: math.MaxInt}
	costsFrom := func(start image.Point) map[image.Point]float64 { return v.unit.CostsFrom(start) }
	if v.exact = q.AnyAngle && v.unit.IsEven(); v.exact {
		costsFrom = v.unit.LineCostsFrom
	}
	switch goals := v.goals(); {
	case !v.unit.Stands(q.From) && !q.Escape:
		v.err = grid.ErrBlocked
	case len(goals) == 0:
		v.err = grid.ErrOffMap
	case !q.Nearest && q.Within == nil && q.Where == nil && !slices.ContainsFunc(goals, v.unit.Stands):
		v.err = grid.ErrBlocked
	default:
		for p, cost := range costsFrom(q.From) {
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
		goals = append(goals, worldtest.CellsOn(v.unit.Map, r)...)
	}
	return goals
}

func (v *verdict) squaredDistance(p image.Point, goals []image.Point) int {
	least := math.MaxInt - 2 // on another floor
	for _, goal := range goals {
		if d, ok := v.unit.SquaredDistance(p, goal); ok {
			least = min(least, d)
		}
	}
	return least
}

func (v *verdict) distanceFrom(p image.Point, goals []image.Point) int {
	q, distance := v.query, v.squaredDistance(p, goals)
	inRange := func(cell image.Point) bool { return math.Sqrt(float64(v.squaredDistance(cell, goals))) <= *q.Within }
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
	case !v.exact && !near(p.Cost(), v.cost):
		return fmt.Errorf("%v costs %v, want %v", cells, p.Cost(), v.cost)
	case v.distanceFrom(p.End(), v.goals()) != v.distance || p.Reached() != (v.distance == 0):
		return fmt.Errorf("ends at %v (reached: %v), want a distance of %d", p.End(), p.Reached(), v.distance)
	case v.query.CostOnly && len(cells) == 0:
		return nil
	case len(cells) != p.Len() || cells[0] != v.query.From || cells[0] != p.Start() || cells[len(cells)-1] != p.End():
		return fmt.Errorf("%v does not have %d cells from %v to %v", cells, p.Len(), p.Start(), p.End())
	case !near(v.unit.PathCost(cells), p.Cost()):
		return fmt.Errorf("walking %v costs %v, want %v", cells, v.unit.PathCost(cells), p.Cost())
	case p.Exact() != v.exact || (p.WhyNotExact() != "") != (v.query.AnyAngle && !v.exact):
		return fmt.Errorf("exact is %v (%q)", p.Exact(), p.WhyNotExact())
	case v.exact && !near(v.lineCost(p), v.cost):
		return fmt.Errorf("the line %v costs %v, want %v", slices.Collect(p.Waypoints()), v.lineCost(p), v.cost)
	}
	return errors.Join(v.stepFault(p, cells), v.waypointFault(p, cells))
}

// stepFault takes the path's word for which steps are links, if that is as cheap.
func (v *verdict) stepFault(p *route.Path, cells []image.Point) error {
	got, u := slices.Collect(p.Steps()), *v.unit
	if len(got) != len(cells)-1 {
		return fmt.Errorf("steps %v do not run along %v", got, cells)
	}
	var want []route.Step
	jumps, turns, cost, walkedFrom := 0, cells[:1:1], 0.0, 0
	walk := func(to int) float64 { // by no link
		if u.Map.LinkCount() > 0 {
			walker := u
			walker.Links = map[string]float64{"": route.Blocked, "lift": route.Blocked, "stairs": route.Blocked}
			return walker.PathCost(cells[walkedFrom : to+1])
		}
		return p.Cost()
	}
	for i, to := range cells[1:] {
		step := route.Step{From: cells[i], To: to}
		if got[i].Kind == route.Link {
			step.Kind = route.Link
			step.Link, _ = u.Map.Link(step.From, to)
			cost += walk(i) + u.LinkStep(step.From, to)
			walkedFrom, u.Heading = i+1, image.Point{}
		} else if u.Faced(step.From, to) {
			step.Kind = route.Jump
			jumps++
		}
		if i+2 == len(cells) || step.Kind == route.Link || got[i+1].Kind == route.Link || u.Toward(to, cells[i+2]) != u.Toward(step.From, to) {
			turns = append(turns, to)
		}
		want = append(want, step)
	}
	if cost += walk(len(got)); !slices.Equal(got, want) || p.Jumps() != jumps || !near(cost, p.Cost()) {
		return fmt.Errorf("steps %v with %d jumps cost %v, want %v", got, p.Jumps(), cost, want)
	}
	if got := slices.Collect(p.Turns()); !slices.Equal(got, turns) {
		return fmt.Errorf("turns %v, want %v", got, turns)
	}
	return nil
}
