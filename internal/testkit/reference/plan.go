package reference

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// Task is where one of many agents starts and ends.
type Task struct{ From, To image.Point }

// move is what an agent does in a tick.
type move struct {
	from, to image.Point
	cost     float64 // +Inf if it is illegal
	diagonal bool
}

// move returns a wait, or the cheaper of a step and a link: on a tie, the step.
func (u *Unit) move(from, to image.Point) move {
	if from == to {
		return move{from, to, 1, false}
	}
	step, link := u.Step(from, to), u.LinkStep(from, to)
	if link < step*(1-1e-12) {
		return move{from, to, link, false}
	}
	return move{from, to, step, !u.crossesSide(from, to)}
}

// MoveCost returns what an agent pays for a tick, or +Inf if it cannot make that move.
func (u *Unit) MoveCost(from, to image.Point) float64 { return u.move(from, to).cost }

// Steps returns where a step or a link leads from each cell.
func (u *Unit) Steps() map[image.Point][]image.Point {
	steps, far := map[image.Point][]image.Point{}, u.farEnds()
	for i := range u.Map.Width() * u.Map.Height() {
		from := image.Pt(i%u.Map.Width(), i/u.Map.Width())
		ends := far[from]
		for _, h := range Headings {
			ends = append(ends, u.Next(from, h))
		}
		for _, to := range ends {
			if to != from && !math.IsInf(u.MoveCost(from, to), 1) && !slices.Contains(steps[from], to) {
				steps[from] = append(steps[from], to)
			}
		}
	}
	return steps
}

// collision says how two moves of one tick collide, or is empty.
func collision(a, b *move) string {
	switch {
	case a.to == b.to:
		return "are in one cell"
	case a.to == b.from && b.to == a.from:
		return "swap cells"
	case a.diagonal && b.diagonal && a.from.Add(a.to) == b.from.Add(b.to): // they have one midpoint
		return "cross"
	}
	return ""
}

// CheckTick reports what is wrong with agents going from the cells before to the cells
// after. One may wait even where it cannot stand, as an edit may have blocked its cell.
func (u *Unit) CheckTick(before, after []image.Point) error {
	moves := make([]move, len(before))
	for i := range moves {
		if moves[i] = u.move(before[i], after[i]); math.IsInf(moves[i].cost, 1) {
			return fmt.Errorf("agent %d has no step from %v to %v", i, before[i], after[i])
		}
		for j := range i {
			if how := collision(&moves[j], &moves[i]); how != "" {
				return fmt.Errorf("agents %d and %d %s, going from %v to %v and from %v to %v", j, i, how, before[j], after[j], before[i], after[i])
			}
		}
	}
	return nil
}

// CheckPlan returns the cost of a plan, or what is wrong with it. A path has an agent's
// cell at each tick, and the agent stays in the last for ever.
func (u *Unit) CheckPlan(tasks []Task, paths [][]image.Point) (cost float64, err error) {
	if len(paths) != len(tasks) {
		return 0, errors.New("there is not one path for each agent")
	}
	longest := 0
	for i, path := range paths {
		if len(path) == 0 || path[0] != tasks[i].From || path[len(path)-1] != tasks[i].To || !u.Stands(path[0]) {
			return 0, fmt.Errorf("agent %d does not go from %v to %v", i, tasks[i].From, tasks[i].To)
		}
		longest = max(longest, len(path))
		for tick := range LastArrival(path) {
			cost += u.move(path[tick], path[tick+1]).cost
		}
	}
	at := func(tick int) (cells []image.Point) {
		for _, path := range paths {
			cells = append(cells, path[min(max(tick, 0), len(path)-1)])
		}
		return cells
	}
	for tick := range longest {
		if err := u.CheckTick(at(tick-1), at(tick)); err != nil {
			return 0, fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	return cost, nil
}

// LastArrival returns the tick after which a path only waits.
func LastArrival(path []image.Point) int {
	tick := len(path) - 1
	for tick > 0 && path[tick-1] == path[tick] {
		tick--
	}
	return tick
}

// LowerBound returns the sum of what each agent would pay alone, which may be +Inf.
func (u *Unit) LowerBound(tasks []Task) (sum float64) {
	for _, task := range tasks {
		cost, ok := u.CostsTo(task.To)[task.From]
		if !ok {
			return math.Inf(1)
		}
		sum += cost
	}
	return sum
}
