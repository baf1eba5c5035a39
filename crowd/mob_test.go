package crowd_test

import (
	"image"
	"slices"
	"testing"

	"github.com/waysight/waysight/crowd"
)

// mob is a Crowd in a scene, and each of its ticks is checked.
type mob struct {
	*scene
	crowd   *crowd.Crowd
	members []*crowd.Member
}

// mob makes a member of each agent.
func (s *scene) mob() *mob {
	m := &mob{scene: s, crowd: must(crowd.New(s.Router()))}
	for _, a := range s.agents {
		member := must(m.crowd.Add(a.From))
		if m.members = append(m.members, member); a.To != nowhere {
			check(member.SetGoal(a.To))
		}
	}
	return m
}

func (m *mob) cells() (cells []image.Point) {
	for _, member := range m.members {
		cells = append(cells, member.At())
	}
	return cells
}

// tick holds some members for a tick, and reports whether any other moved.
func (m *mob) tick(t *testing.T, held ...*crowd.Member) bool {
	t.Helper()
	before := m.cells()
	for _, member := range held {
		member.Hold()
	}
	err := m.crowd.Tick()
	after := m.cells()
	if err == nil {
		err = m.Unit(nil).CheckTick(before, after)
	}
	if err != nil || m.crowd.Len() != len(m.members) {
		t.Fatalf("%d members: %v\n%v", m.crowd.Len(), err, m.scene)
	}
	for i, member := range m.members {
		if after[i] != before[i] && slices.Contains(held, member) {
			t.Fatalf("the member at %v was held, but moved\n%v", before[i], m.scene)
		}
		if goal, ok := member.Goal(); m.crowd.At(after[i]) != member || member.Arrived() != (ok && goal == after[i]) {
			t.Fatalf("At or Arrived is wrong for the member at %v\n%v", after[i], m.scene)
		}
		if left := m.crowd.At(before[i]); left != nil && left.At() != before[i] {
			t.Fatalf("the member that left %v is still found there\n%v", before[i], m.scene)
		}
	}
	return !slices.Equal(before, after)
}

// arrived reports whether all that have a goal are on it.
func (m *mob) arrived() bool {
	return !slices.ContainsFunc(m.members, func(member *crowd.Member) bool {
		_, ok := member.Goal()
		return ok && !member.Arrived()
	})
}

// wantArrival ticks until all are on their goals at once.
func (m *mob) wantArrival(t *testing.T, ticks int, held ...*crowd.Member) {
	t.Helper()
	for tick := 0; !m.arrived(); tick++ {
		if tick == ticks {
			t.Fatalf("after %d ticks the members are at %v\n%v", ticks, m.cells(), m.scene)
		}
		m.tick(t, held...)
	}
}

// wantRest lets some ticks pass, after which nobody may move.
func (m *mob) wantRest(t *testing.T, after int) {
	t.Helper()
	for tick := range after + 100 {
		if m.tick(t) && tick >= after {
			t.Fatalf("in tick %d the members still move, to %v\n%v", tick, m.cells(), m.scene)
		}
	}
}
