package answer

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

const mostSeconds = 1e9 // which a time.Duration holds

// PlanAnswer is the answer to a request for a plan for many agents.
type PlanAnswer struct {
	Agents []crowd.Agent
	Plan   *crowd.Plan // nil if there is none

	units
	scenario *Scenario
	status   Status
	first    time.Duration     // to the first plan, with the making of the Router
	cutOff   *crowd.AgentError // an agent whose goal is out of reach, if one is why there is no plan
}

// plan counts its time from began.
func plan(ctx context.Context, router *route.Router, u units, r *Request, began time.Time) (_ Answer, err error) {
	a := &PlanAnswer{units: u, scenario: r.Scenario}
	if a.Agents, err = u.agents(r); err != nil {
		return nil, err
	}
	o, setUp := crowd.Options{Effort: r.effort, Seed: r.seed, Progress: r.OnProgress}, time.Since(began)
	if r.seconds != nil {
		o.Time = max(1, time.Duration(*r.seconds*float64(time.Second))-setUp) // 0 would mean no limit
	}
	a.Plan, err = crowd.Solve(ctx, router, a.Agents, o)
	culprit, _ := errors.AsType[*crowd.AgentError](err)
	switch {
	case err == nil:
		a.status, a.first = Found, setUp+a.Plan.First
	case errors.Is(err, crowd.ErrNoPlan):
		a.status, a.cutOff = NoPlan, culprit
	case errors.Is(err, crowd.ErrGaveUp):
		a.status = GaveUp
	case culprit != nil:
		return nil, a.blame(culprit, r)
	default:
		return nil, err
	}
	return a, nil
}

// Status implements [Answer].
func (a *PlanAnswer) Status() Status { return a.status }

func (a *PlanAnswer) encode(e *Encoder) {
	found := a.Plan != nil
	p := valueOr(a.Plan, crowd.Plan{})
	each := func(key string, write func(path []image.Point)) {
		e.key(key).array(len(p.Paths), func(i int) { write(p.Paths[i]) })
	}
	e.key("status").word(string(a.status))
	e.key("cost").numberOrNull(p.Cost, found)
	e.key("lower_bound").numberOrNull(p.LowerBound, found)
	e.key("makespan").numberOrNull(float64(p.Makespan), found)
	e.key("optimal").raw(strconv.FormatBool(p.Optimal))
	e.key("first_s").numberOrNull(a.first.Round(time.Microsecond).Seconds(), found)
	if a.cutOff != nil {
		e.key("cut_off").int(a.cutOff.Agent)
	}
	each("paths", e.cells)
	if a.hasFloors() {
		each("places", func(path []image.Point) { a.places(e, path) })
	}
	if a.world {
		each("points", func(path []image.Point) { a.points(e, slices.Values(path)) })
	}
}

// Summary implements [Answer].
func (a *PlanAnswer) Summary() string {
	agents := wording.Count(len(a.Agents), "agent")
	switch {
	case a.cutOff != nil:
		lost := a.Agents[a.cutOff.Agent]
		return fmt.Sprintf("No plan for %s: %s has no path from %s to %s.", agents, a.who(a.cutOff.Agent), a.name(lost.From), a.name(lost.To))
	case a.status == NoPlan:
		return fmt.Sprintf("No plan for %s: each has a path, but they cannot get past each other.", agents)
	case a.status == GaveUp:
		return fmt.Sprintf("Gave up on a plan for %s: the search found none within its limits, though there may be one.", agents)
	}
	p := a.Plan
	bound := "no plan is cheaper"
	if !p.Optimal {
		bound = fmt.Sprintf("each alone, they would cost %s", wording.Number(p.LowerBound))
	}
	return fmt.Sprintf("Cost %s for %s in %s; %s.\nThe first plan took %.3f s.",
		wording.Number(p.Cost), agents, wording.Count(p.Makespan, "tick"), bound, a.first.Seconds())
}
