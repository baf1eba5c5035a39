package crowd

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/crowd/internal/lacam"
	"github.com/waysight/waysight/crowd/internal/pibt"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
)

// The limits of the search for a first plan. For a large task they rise with its size: the number of
// agents times the steps of the one that has furthest to go.
const (
	firstBytes   = 256 << 20
	bytesPerSize = 100
	firstWork    = 1 << 27
	workPerSize  = 64
)

// findFirst searches up to three times, each for four times as long as the last. A search that has gone astray
// seldom recovers, and one of a few agents alone may show that there is no plan.
func (p *planner) findFirst(ctx context.Context) error {
	if len(p.starts) == 0 {
		p.keep([][]graph.Node{})
		return nil
	}
	furthest := slices.Index(p.distances, slices.Max(p.distances))
	size := int64(len(p.starts)) * int64(p.goals[furthest].CountSteps(p.starts[furthest]))
	p.search = lacam.Search{Stepper: pibt.New(p.Graph, p.Seed), Memory: max(firstBytes, bytesPerSize*size)}
	most := effort.Work(max(firstWork, workPerSize*size))
	for try, limit := range []effort.Work{min(most/4, effort.Work(1<<20+workPerSize/4*size)), most / 4, most} {
		var deadline time.Time
		if p.search.Stepper.Goals = p.goals; try > 0 {
			deadline = p.deadline()
		}
		switch paths, outcome := p.search.Run(p.starts, p.distances, effort.NewMeter(&p.Work, limit, deadline, ctx.Done())); outcome {
		case lacam.Found:
			p.keep(paths)
			return nil
		case lacam.Exhausted:
			return fmt.Errorf("%w: the agents cannot get past each other", ErrNoPlan)
		}
		if try == 0 && len(p.starts) > 2 {
			if group := p.findDeadlock(ctx, p.search.Stragglers); group != nil {
				return fmt.Errorf("%w: agents %s cannot get past each other", ErrNoPlan, wording.AllOf(group))
			}
		}
	}
	return cmp.Or(ctx.Err(), ErrGaveUp)
}

// findDeadlock returns some agents that would have no plan if they were alone, or nil. It tries those who
// start nearest to each of some suspects.
func (p *planner) findDeadlock(ctx context.Context, suspects []pibt.Agent) []int {
	const mostSuspects, largestGroup = 4, 6
	starter := make(map[graph.Node]int, len(p.starts))
	for i, n := range p.starts {
		starter[n] = i
	}
	for _, suspect := range suspects[:min(len(suspects), mostSuspects)] {
		var near []int
		for spot := range p.Nearby(p.starts[suspect], p.Steps, nil) {
			if i, ok := starter[spot.At]; ok {
				near = append(near, i)
			}
			if len(near) == min(largestGroup, len(p.starts)-1) || spot.Steps > 1024 {
				break
			}
		}
		for n := 2; n <= len(near); n++ {
			if p.hasNoPlan(ctx, near[:n]) {
				return slices.Sorted(slices.Values(near[:n]))
			}
		}
	}
	return nil
}

func (p *planner) hasNoPlan(ctx context.Context, group []int) bool {
	var starts []graph.Node
	var goals []*graph.Goal
	for _, i := range group {
		starts, goals = append(starts, p.starts[i]), append(goals, p.goals[i])
	}
	p.search.Stepper.Goals = goals
	_, outcome := p.search.Run(starts, make([]lattice.Cost, len(group)), effort.NewMeter(&p.Work, 1<<20, time.Time{}, ctx.Done()))
	return outcome == lacam.Exhausted
}
