// Package region labels the parts of a map that steps connect, so that a goal
// in another part is known to be out of reach without a search.
//
// Labels err only on the generous side. They ignore the direction of a ledge or link,
// and an edit that closes a way leaves them as they were until searches have
// wasted enough work to pay for new ones.
//
// [Components] are exact, and are made only for those who ask.
package region

import (
	"sync/atomic"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Map holds the labels of a table. Update must not overlap any other call.
type Map struct {
	table   *moves.Table
	current atomic.Pointer[labels]
	exact   exact
}

const maxLabels = 1 << 16

type labels struct {
	of     []uint16 // a label for each cell
	merged forest
	stale  bool         // new ones might tell more regions apart
	wasted atomic.Int64 // since then
}

// New labels the regions of t.
func New(t *moves.Table) *Map {
	m := &Map{table: t}
	m.current.Store(scan(t, nil))
	return m
}

// MayConnect is false only if there is no path from a to b.
func (m *Map) MayConnect(a, b lattice.Cell) bool {
	l, t := m.current.Load(), m.table
	return a == b || (t.Steps[a] != 0 || t.IsLinked(a)) && (t.Inbound(b) != 0 || t.IsLinked(b)) && l.at(a) == l.at(b)
}

// Update accounts for a change in the steps from c.
func (m *Map) Update(c lattice.Cell, before lattice.Set) {
	l, now := m.current.Load(), m.table.Steps[c]
	m.exact.update(c, (before^now)&joining(m.table))
	l.stale = l.stale || before&^now != 0
	for opened := now &^ before; opened != 0; opened = opened.Rest() {
		l.join(c, c+m.table.Offset[opened.First()])
	}
}

// UpdateLink accounts for a link that has opened or closed, either way.
func (m *Map) UpdateLink(e moves.LinkEnd) {
	m.exact.drop()
	if l := m.current.Load(); e.Open() {
		l.join(e.Cell, e.Far)
	} else {
		l.stale = true
	}
}

func (l *labels) join(a, b lattice.Cell) {
	joined := l.merged.join(label(l.of[a]), label(l.of[b]))
	if joined == alone {
		joined = l.newLabel()
	}
	l.of[a], l.of[b] = uint16(joined), uint16(joined)
	l.stale = l.stale || joined == l.merged.root(crowd)
}

// Stale reports whether new labels might tell more regions apart.
func (m *Map) Stale() bool { return m.current.Load().stale }

// Wasted notes work that new labels might have spared, as the number of cells
// that could have been labelled in its time. Enough of it pays for new labels,
// unless done closes first.
func (m *Map) Wasted(cells int64, done <-chan struct{}) {
	l := m.current.Load()
	if !l.stale {
		return
	}
	// Exactly one caller sees the total pass the price.
	if price, total := int64(len(l.of)), l.wasted.Add(cells); total >= price && total-cells < price {
		if fresh := scan(m.table, done); fresh != nil {
			m.current.Store(fresh)
		} else {
			l.wasted.Store(0)
		}
	}
}

// newLabel returns an unused label, or crowd if there is none.
func (l *labels) newLabel() label {
	if len(l.merged) == maxLabels {
		return crowd
	}
	return l.merged.add()
}

func (l *labels) at(c lattice.Cell) label { return l.merged.root(label(l.of[c])) }
