package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Meter counts expansions, and stops a search that is over budget or no longer
// wanted. Between checks it costs one comparison.
type Meter struct {
	Table  *moves.Table
	Budget int
	Done   <-chan struct{}
	Watch  func(image.Point)

	Expanded  int
	Exhausted bool // the budget ran out
	Cancelled bool

	nextCheck int
}

// Expand counts the expansion of c, or reports false if the search must stop.
func (m *Meter) Expand(c lattice.Cell) bool {
	m.Expanded++
	return m.Expanded <= m.nextCheck || m.check(c)
}

// ExpandMany counts n expansions at once, if none of them needs attention.
func (m *Meter) ExpandMany(n int) bool {
	if m.Watch != nil || n > m.Budget-m.Expanded || m.done() {
		return false
	}
	m.Expanded += n
	return true
}

// Stopped reports whether the meter has ended a search.
func (m *Meter) Stopped() bool { return m.Exhausted || m.Cancelled }

func (m *Meter) check(c lattice.Cell) bool {
	const interval = 1024
	m.Cancelled, m.Exhausted = m.done(), m.Expanded > m.Budget
	switch {
	case m.Stopped():
		m.Expanded--
		return false
	case m.Watch != nil:
		m.Watch(m.Table.Point(c))
	default:
		m.nextCheck = min(m.Expanded+interval, m.Budget)
	}
	return true
}

func (m *Meter) done() bool {
	select {
	case <-m.Done:
		return true
	default:
		return false
	}
}
