package answer

import (
	"container/list"
	"context"
	"errors"
	"fmt"
	"image"
	"iter"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// A roster is a Session's crowd, and the names of its agents.
type roster struct {
	router *route.Router
	crowd  *crowd.Crowd // nil until it is needed
	order  list.List    // of *agent, as they were added
	byName map[string]*list.Element
	names  map[*crowd.Member]string
}

type agent struct {
	*crowd.Member
	json string // its name
	held bool   // kept here until the tick, so that a later line can take it back
}

// steer answers set_agent and tick.
func (s *Session) steer(ctx context.Context, u units, r *Request) (Answer, error) {
	all := &s.roster
	if all.crowd == nil {
		router, err := s.routerFor(r)
		if err != nil {
			return nil, err
		}
		if all.crowd, err = crowd.New(router); err != nil {
			return nil, err
		}
		all.router, all.byName, all.names = router, map[string]*list.Element{}, map[*crowd.Member]string{}
	}
	if r.Op == Tick {
		return ticked{u, all}, all.tick()
	}
	if r.agent.name == "" {
		return nil, errors.New(`set_agent needs "agent": a name`)
	}
	if err := all.set(ctx, u, r); err != nil {
		return nil, fmt.Errorf("agent %q: %w", excerpt(r.agent.name), u.explain(err, r))
	}
	return edited{u}, nil
}

func (all *roster) agents() iter.Seq[*agent] {
	return func(yield func(*agent) bool) {
		for e := all.order.Front(); e != nil && yield(e.Value.(*agent)); e = e.Next() {
		}
	}
}

func (all *roster) tick() error {
	for a := range all.agents() {
		if a.held {
			a.Hold()
			a.held = false
		}
	}
	return all.crowd.Tick()
}

// set makes a set_agent. So that an error changes nothing, it checks the goal
// before it places the agent, which is the last thing that can fail.
func (all *roster) set(ctx context.Context, u units, r *Request) (err error) {
	o := r.agent
	switch known := all.byName[o.name] != nil; {
	case r.remove && (r.at != nil || r.to != nil || o.noGoal || o.hold != nil):
		return errors.New(`"remove" cannot go with at, to or hold`)
	case r.remove && !known:
		return errors.New("there is none of that name to remove")
	case r.remove:
		all.remove(o.name)
		return nil
	case r.at == nil && !known:
		return fmt.Errorf("there is none of that name: add it with %s", r.askFor("at"))
	}
	var goal image.Point
	if r.to != nil {
		if goal, err = all.goal(ctx, u, r); err != nil {
			return err
		}
	}
	if r.at != nil {
		if err := all.place(u, r); err != nil {
			return err
		}
	}
	a := all.byName[o.name].Value.(*agent)
	if a.held = valueOr(o.hold, a.held); o.noGoal {
		a.ClearGoal()
	} else if r.to != nil {
		return a.SetGoal(goal)
	}
	return nil
}

// goal returns the request's goal, if an agent could stand there.
func (all *roster) goal(ctx context.Context, u units, r *Request) (image.Point, error) {
	goal, err := u.cell("to", r.to)
	if err != nil {
		return goal, err
	}
	if stands, _ := all.router.Connected(ctx, goal, goal); stands {
		return goal, nil
	}
	_, err = all.router.Find(goal, goal) // which says what is in the way
	if bad, ok := errors.AsType[*grid.PointError](err); ok {
		bad.Role = "goal"
	}
	return goal, err
}

// place moves the request's agent, or adds it.
func (all *roster) place(u units, r *Request) error {
	at, err := u.cell("at", r.at)
	if err != nil {
		return err
	}
	name := r.agent.name
	if other := all.crowd.At(at); other != nil && all.names[other] != name {
		return wording.Because(crowd.ErrTaken, "cell %s is taken by agent %q", u.name(at), excerpt(all.names[other]))
	}
	if e := all.byName[name]; e != nil {
		return e.Value.(*agent).Place(at)
	}
	member, err := all.crowd.Add(at)
	if err == nil {
		all.byName[name], all.names[member] = all.order.PushBack(&agent{Member: member, json: r.agent.json()}), name
	}
	return err
}

func (all *roster) remove(name string) {
	a := all.order.Remove(all.byName[name]).(*agent)
	delete(all.byName, name)
	delete(all.names, a.Member)
	a.Remove()
}
