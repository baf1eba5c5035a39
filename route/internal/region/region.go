// Package region labels the parts of a map that steps connect, so that a goal
// in another part is known to be out of reach without a search.
//
// Labels err only on the generous side. They ignore the direction of a ledge,
// and an edit that closes a way leaves them as they were until searches have
// wasted enough work to pay for new ones.
package region

import (
	"image"
	"sync/atomic"

	"github.com/waysight/waysight/route/internal/moves"
)

// Map holds the labels of a table. Update must not overlap any other call.
type Map struct {
	table   *moves.Table
	current atomic.Pointer[labels]
}

type labels struct {
	of     []label // by cell
	merged forest
	stale  bool         // a way has closed since they were made
	wasted atomic.Int64 // expansions in failed searches since then
}

// New labels the regions of t.
func New(t *moves.Table) *Map {
	m := &Map{table: t}
	m.current.Store(scan(t))
	return m
}

// MayConnect is false only if there is no path between a and b, either way.
func (m *Map) MayConnect(a, b moves.Cell) bool {
	l := m.current.Load()
	return a == b || l.of[a] != alone && l.merged.root(l.of[a]) == l.merged.root(l.of[b])
}

// Update accounts for a change in the steps from c.
func (m *Map) Update(c moves.Cell, before moves.Set) {
	l, now := m.current.Load(), m.table.Steps[c]
	l.stale = l.stale || before&^now != 0
	for opened := now &^ before; opened != 0; opened = opened.Rest() {
		next := c + m.table.Offset[opened.First()]
		joined := l.merged.join(l.of[c], l.of[next])
		if joined == alone {
			joined = l.merged.add()
		}
		l.of[c], l.of[next] = joined, joined
	}
}

// Missed notes that a search which MayConnect allowed found no path.
func (m *Map) Missed(expansions int) {
	// About how many cells can be labelled in the time of one jump search expansion.
	const cellsPerExpansion = 64
	l := m.current.Load()
	if !l.stale {
		return
	}
	price := int64(len(l.of)/cellsPerExpansion + 1)
	// Exactly one caller sees the total pass the price.
	if total := l.wasted.Add(int64(expansions)); total >= price && total-int64(expansions) < price {
		m.current.Store(scan(m.table))
	}
}

// scan labels the cells in reading order, each after those west and north of it.
func scan(t *moves.Table) *labels {
	of, merged := make([]label, len(t.Steps)), forest{-1}
	earlier := moves.W.Set() | moves.N.Set()
	if t.Corners == moves.Squeeze && t.Allowed == moves.All {
		earlier |= moves.NW.Set() | moves.NE.Set() // no other diagonal joins what straight steps don't
	}
	for y := range t.Height {
		first := t.Cell(image.Pt(0, y))
		for c := first; c < first+moves.Cell(t.Width); c++ {
			links := t.Steps[c]
			if !t.Reversible {
				links |= t.Inbound(c)
			}
			if links == 0 {
				continue
			}
			l := of[c-1]
			if links&earlier != moves.W.Set()|moves.N.Set() || l != of[c+t.Offset[moves.N]] {
				l = alone
				for s := links & earlier; s != 0; s = s.Rest() {
					l = merged.join(l, of[c+t.Offset[s.First()]])
				}
				if l == alone {
					l = merged.add()
				}
			}
			of[c] = l
		}
	}
	return compact(of, merged)
}

// compact renumbers the labels, one to a region.
func compact(of []label, merged forest) *labels {
	renamed, regions := make([]label, len(merged)), forest{-1}
	for l := 1; l < len(merged); l++ {
		root := merged.root(label(l))
		if renamed[root] == alone {
			renamed[root] = regions.add()
		}
		renamed[l] = renamed[root]
	}
	for c, l := range of {
		of[c] = renamed[l]
	}
	return &labels{of: of, merged: regions}
}
