package playground

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

const (
	mostAgents = 1000
	// Agents keep to this many cells round the start, which on a large map bounds their distances too.
	roamingRange = 64
)

// A troop is a crowd whose members each get a random goal as soon as they have none.
type troop struct {
	request string // whose rules the router has
	router  *route.Router
	crowd   *crowd.Crowd
	members []member
	rng     *rand.Rand

	added, ticks, arrivals int
}

type member struct {
	*crowd.Member
	number int
}

// An agent is a member as the page draws it.
type agent struct {
	Number int  `json:"number"`
	At     cell `json:"at"`
	Goal   cell `json:"goal"`
}

// roam answers the tab of agents.
func (s *session) roam(ctx context.Context, r *answer.Request, c *call) (message, error) {
	t, began := &s.troop, time.Now()
	err := s.Read(func(m *grid.Map) error {
		if err := t.follow(m, r, string(c.Request)); err != nil {
			return err
		}
		home := image.Rectangle{Min: c.Marks.Start.point(), Max: c.Marks.Start.point()}.Inset(-roamingRange).Intersect(m.Bounds())
		t.resize(ctx, home, min(max(c.Agents, 0), mostAgents))
		for _, member := range t.members {
			t.occupy(ctx, member.Member, home)
		}
		if !c.Advance {
			return ctx.Err()
		}
		t.ticks++
		return t.crowd.Tick()
	})
	head := outcome{Microseconds: time.Since(began).Seconds() * 1e6, Agents: t.agents(), Ticks: t.ticks, Arrivals: t.arrivals}
	head.Summary = wording.Count(len(t.members), "agent") + ", each with a new random goal whenever it arrives. Draw in their way."
	if len(t.members) < c.Agents {
		head.Summary = fmt.Sprintf("There is room for only %d of %d agents. Draw in their way.", len(t.members), c.Agents)
	}
	return message{head: head}, err
}

// follow gives the troop a request's rules. Its members stay where they are, if those allow.
func (t *troop) follow(m *grid.Map, r *answer.Request, text string) error {
	if text == t.request {
		return nil
	}
	if err := r.CheckOn(m); err != nil {
		return err
	}
	router, err := route.New(m, r.Rules())
	if err != nil {
		return err
	}
	c, err := crowd.New(router)
	if err != nil {
		return err
	}
	before := t.agents()
	t.request, t.router, t.crowd, t.members, t.rng = text, router, c, nil, rand.New(rand.NewPCG(1, uint64(t.ticks)))
	for _, a := range before {
		if added, err := c.Add(a.At.point()); err == nil {
			t.members = append(t.members, member{added, a.Number})
			_ = added.SetGoal(a.Goal.point()) // or else it gets another
		}
	}
	return nil
}

// resize adds members at random, on at most half of the open cells, or removes the latest.
// Those that have been painted over are replaced.
func (t *troop) resize(ctx context.Context, home image.Rectangle, count int) {
	t.members = slices.DeleteFunc(t.members, func(m member) bool {
		if stands, err := t.router.Connected(ctx, m.At(), m.At()); stands || err != nil {
			return false
		}
		m.Remove()
		return true
	})
	for ; len(t.members) > count; t.members = t.members[:len(t.members)-1] {
		t.members[len(t.members)-1].Remove()
	}
	if len(t.members) == count {
		return
	}
	var open []image.Point
	for p := range lattice.Points(home) {
		if _, ok := t.router.Region(p); ok {
			open = append(open, p)
		}
	}
	for _, i := range t.rng.Perm(len(open)) {
		if len(t.members) >= min(count, (len(open)+1)/2) {
			return
		}
		if added, err := t.crowd.Add(open[i]); err == nil {
			t.members, t.added = append(t.members, member{added, t.added}), t.added+1
		}
	}
}

// occupy gives a member a goal that it can reach, unless it is on its way to one.
func (t *troop) occupy(ctx context.Context, member *crowd.Member, home image.Rectangle) {
	reaches := func(p image.Point) bool {
		ok, _ := t.router.Connected(ctx, member.At(), p)
		return ok
	}
	if goal, ok := member.Goal(); member.Arrived() {
		t.arrivals++
	} else if ok && reaches(goal) {
		return
	}
	member.ClearGoal()
	const tries = 20
	for range tries {
		p := home.Min.Add(image.Pt(t.rng.IntN(home.Dx()), t.rng.IntN(home.Dy())))
		if p != member.At() && reaches(p) && member.SetGoal(p) == nil {
			return
		}
	}
}

func (t *troop) agents() []agent {
	agents := make([]agent, len(t.members))
	for i, member := range t.members {
		goal, ok := member.Goal()
		if !ok {
			goal = member.At()
		}
		agents[i] = agent{member.number, cellOf(member.At()), cellOf(goal)}
	}
	return agents
}

func (t *troop) scene(m *grid.Map) *render.Scene {
	s := &render.Scene{Map: m}
	for _, a := range t.agents() {
		s.Agents = append(s.Agents, render.Agent{Path: []image.Point{a.At.point()}, Goal: a.Goal.point()})
	}
	return s
}
