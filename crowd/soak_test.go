package crowd_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// wantCell checks the error for giving a member a cell. It must be free unless shared is set.
func (m *mob) wantCell(t *testing.T, p image.Point, shared bool, give func() error) {
	t.Helper()
	blocked, taken := !m.Unit(nil).Stands(p), !shared && slices.Contains(m.cells(), p)
	err := give()
	e, _ := errors.AsType[*grid.PointError](err)
	refused := e != nil && e.Point == p && (blocked && errors.Is(err, grid.ErrBlocked) || taken && errors.Is(err, crowd.ErrTaken))
	if (err != nil || blocked || taken) && !refused {
		t.Fatalf("%v gives %v, and is blocked: %t, taken: %t\n%v", p, err, blocked, taken, m.scene)
	}
}

// stir makes one random change to the map or the members, of which it keeps up to most.
func (m *mob) stir(t *testing.T, most int) {
	t.Helper()
	p := m.Point()
	if len(m.members) == 0 || len(m.members) < most && m.OneIn(8) {
		m.wantCell(t, p, false, func() error {
			member, err := m.crowd.Add(p)
			if err == nil {
				m.members = append(m.members, member)
			}
			return err
		})
		return
	}
	i := m.IntN(len(m.members))
	switch member := m.members[i]; m.IntN(20) {
	case 0:
		member.Remove()
		m.members = slices.Delete(m.members, i, i+1)
	case 1:
		m.wantCell(t, p, p == member.At(), func() error { return member.Place(p) })
	case 2:
		member.ClearGoal()
	case 3, 4, 5, 6:
		m.Edit()
	case 7:
		m.Paint(p)
	case 8:
		if shared, ok := pick(m.Rand, m.members...).Goal(); ok {
			p = shared
		}
		fallthrough
	default:
		m.wantCell(t, p, true, func() error { return member.SetGoal(p) })
	}
}

// live runs some ticks of random changes and holds.
func (m *mob) live(t *testing.T, ticks, most int) {
	t.Helper()
	var broken []*crowd.Member // held for many ticks on end
	for range ticks {
		if m.OneIn(20) && len(m.members) > 0 {
			broken = pick(m.Rand, nil, nil, append(broken, pick(m.Rand, m.members...)))
		}
		for range pick(m.Rand, 0, 0, 0, 1, 1, 3) {
			m.stir(t, most)
		}
		held := slices.Clone(broken)
		for range min(pick(m.Rand, 0, 0, 1, 4), len(m.members)) {
			held = append(held, pick(m.Rand, m.members...))
		}
		m.tick(t, held...)
	}
}

// One crowd has 4 ways at one cost. The other has diagonals, terrain, jumps, ledges and links.
func TestSoak(t *testing.T) {
	for mixed, ticks := range map[bool]int{false: 15_000, true: 100_000} {
		ticks = testenv.Rounds(ticks, 20)
		w := worldtest.Plain(rand.New(rand.NewPCG(7, 7)), 14, 11)
		w.Rock, w.Walls, w.Rules = 0.05, 0.1, route.Rules{}
		if mixed {
			w.Rules = route.Rules{Moves: route.EightWay, Corners: route.Cut, JumpCost: new(1.5)}
			w.Terrains, w.Ledges, w.Links = append(w.Terrains, grid.Terrain{Char: 'm', Cost: 2.5}), true, 0.03
		}
		m := (&scene{World: w.Scatter()}).anyAgents(16).mob()
		m.live(t, ticks/5, 16)
		warm := testenv.LiveBytes()
		m.live(t, ticks-ticks/5, 16)
		if grown := testenv.LiveBytes() - warm; grown > 256<<10 {
			t.Errorf("the heap grew by %d bytes under %+v", grown, w.Rules)
		}
		runtime.KeepAlive(m)
	}
}

func TestCrowdsNeverCollideUnderAnyRule(t *testing.T) {
	forEachSeed(t, 150, func(t *testing.T, r *rand.Rand) {
		s, most := anyScene(r, pick(r, 4, 8, 20)), pick(r, 3, 10, 30)
		s.anyAgents(most).mob().live(t, 100, most)
	})
}

func TestCrowdsNeverCollideOnWideMaps(t *testing.T) {
	forEachSeed(t, 8, func(t *testing.T, r *rand.Rand) {
		wideScene(r).anyAgents(30).mob().live(t, 60, 30)
	})
}
