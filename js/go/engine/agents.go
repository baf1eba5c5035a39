package engine

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/js/go/wire"
)

func readAgents(in *wire.Reader) []crowd.Agent {
	agents := make([]crowd.Agent, in.Int())
	for i := range agents {
		agents[i] = crowd.Agent{From: in.Point(), To: in.Point()}
	}
	return agents
}

func (e *engine) plan(r *router, in *wire.Reader, out *wire.Message) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	agents, o := readAgents(in), crowd.Options{}
	for range in.Int() {
		switch string(in.Option()) {
		case "effort":
			o.Effort = new(in.Int())
		case "seconds":
			o.Time = max(1, time.Duration(min(in.Float(), 1e9)*float64(time.Second))) // 0 would mean no limit
		case "seed":
			o.Seed = uint64(in.Float())
		case "onProgress":
			o.Progress = func(p crowd.Progress) {
				if e.callBack(onProgress, p.Cost, p.LowerBound, p.Elapsed.Seconds(), 0) != 1 {
					stop()
				}
			}
		}
	}
	if err := e.afford(r.cells); err != nil {
		return err
	}
	plan, err := crowd.Solve(ctx, r.Router, agents, o)
	switch {
	case errors.Is(err, crowd.ErrNoPlan):
		out.Int(none)
		out.Text(err.Error())
	case errors.Is(err, crowd.ErrGaveUp):
		out.Int(gaveUp)
		out.Text(err.Error())
	case err != nil:
		return err
	default:
		out.Floats(found, plan.Cost, plan.LowerBound, float64(plan.Makespan))
		out.Bool(plan.Optimal)
		for _, path := range plan.Paths {
			out.Points(path)
		}
	}
	return nil
}

func check(r *router, in *wire.Reader, out *wire.Message) error {
	agents := readAgents(in)
	paths := make([][]image.Point, in.Int())
	for i := range paths {
		paths[i] = in.Points(nil)
	}
	cost, err := crowd.Check(r.Router, agents, paths)
	out.Floats(cost)
	return err
}

// herd is a crowd, and its members by number. The numbers of those that have left are used again.
type herd struct {
	*crowd.Crowd
	members []*crowd.Member
	numbers map[*crowd.Member]int
	unused  []int
}

func (e *engine) newCrowd(r *router, _ *wire.Reader, out *wire.Message) error {
	if err := e.afford(r.cells); err != nil {
		return err
	}
	c, err := crowd.New(r.Router)
	if err == nil {
		e.keep(&herd{Crowd: c, numbers: map[*crowd.Member]int{}}, out)
	}
	return err
}

func addMember(h *herd, in *wire.Reader, out *wire.Message) error {
	m, err := h.Add(in.Point())
	if err != nil {
		return err
	}
	if len(h.unused) == 0 {
		h.unused, h.members = append(h.unused, len(h.members)), append(h.members, nil)
	}
	number := h.unused[len(h.unused)-1]
	h.members[number], h.numbers[m], h.unused = m, number, h.unused[:len(h.unused)-1]
	out.Int(number)
	return nil
}

func removeMember(h *herd, in *wire.Reader, _ *wire.Message) error {
	number := in.Int()
	h.members[number].Remove()
	delete(h.numbers, h.members[number])
	h.members[number], h.unused = nil, append(h.unused, number)
	return nil
}

func occupant(h *herd, in *wire.Reader, out *wire.Message) error {
	if m := h.At(in.Point()); out.Bool(m != nil) {
		out.Int(h.numbers[m])
	}
	return nil
}

// tick writes the cell of each member, in the order of their numbers.
func tick(h *herd, _ *wire.Reader, out *wire.Message) error {
	err := h.Tick()
	for _, m := range h.members {
		if m != nil {
			out.Point(m.At())
		}
	}
	return err
}

// onMember makes an op of a function on the member whose crowd and number come first.
func onMember(e *engine, op func(*crowd.Member, *wire.Reader) error) wire.Op {
	return on(e, func(h *herd, in *wire.Reader, _ *wire.Message) error { return op(h.members[in.Int()], in) })
}

func setGoal(m *crowd.Member, in *wire.Reader) error {
	if !in.Bool() {
		m.ClearGoal()
		return nil
	}
	return m.SetGoal(in.Point())
}

func place(m *crowd.Member, in *wire.Reader) error { return m.Place(in.Point()) }

func hold(m *crowd.Member, _ *wire.Reader) error {
	m.Hold()
	return nil
}
