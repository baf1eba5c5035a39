package engine

import (
	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/js/go/internal/wire"
)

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
