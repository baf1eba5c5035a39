package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Meter counts expansions, and stops a search that is over budget, no longer
// wanted or hopeless. Between checks it costs one comparison.
type Meter struct {
	Table  *moves.Table
	Budget int
	Done   <-chan struct{}
	// The caller's own functions. Were they in a Job, which a Scratch keeps, all
	// that the caller's query points to would have to be on the heap.
	Watch func(image.Point)
	Where func(image.Point) bool // narrows a GoalTest

	Expanded  int
	Exhausted bool // the budget ran out
	Cancelled bool

	nextCheck int
	scanned   int64

	hopeless             func(expanded int) bool
	probedFrom, probeDue int
}

// The first probe comes after firstProbe expansions, and no check of any kind
// is more than checkInterval after the last.
const firstProbe, checkInterval = 16, 1024

// Probe has m ask now and then, until the next call, whether the search is
// hopeless after so many expansions. If so Expand ends it, but m is not Stopped.
func (m *Meter) Probe(hopeless func(expanded int) bool) {
	m.hopeless, m.probedFrom, m.probeDue, m.nextCheck = hopeless, m.Expanded, m.Expanded+firstProbe, 0
}

// Expand counts the expansion of c, or reports false if the search must end.
func (m *Meter) Expand(c lattice.Cell) bool {
	m.Expanded++
	return m.Expanded <= m.nextCheck || m.check(c)
}

// ExpandMany counts n expansions at once, if none of them needs attention.
func (m *Meter) ExpandMany(n int) bool {
	if m.Watch != nil || n > m.Budget-m.Expanded || !m.Wanted() {
		return false
	}
	m.Expanded += n
	return true
}

// Scan counts cells that are looked at apart from any search, or reports false
// if that must end. The budget bounds them too, far more loosely.
func (m *Meter) Scan(cells int) bool {
	const cellsPerExpansion, free = 256, 1 << 16
	m.scanned += int64(cells)
	m.Exhausted = m.Exhausted || (m.scanned-free)/cellsPerExpansion > int64(m.Budget)
	return m.Wanted() && !m.Exhausted
}

// Wanted reports false once the query is cancelled.
func (m *Meter) Wanted() bool {
	select {
	case <-m.Done:
		m.Cancelled = true
	default:
	}
	return !m.Cancelled
}

// Stopped reports whether the query is cancelled or over budget.
func (m *Meter) Stopped() bool { return m.Exhausted || m.Cancelled }

func (m *Meter) check(c lattice.Cell) bool {
	if m.Expanded--; !m.Wanted() || m.probe() {
		return false
	}
	if m.Expanded >= m.Budget {
		m.Exhausted = true
		return false
	}
	if m.Expanded++; m.Watch != nil {
		m.Watch(m.Table.Point(c))
		return true
	}
	if m.nextCheck = min(m.Expanded+checkInterval, m.Budget); m.hopeless != nil {
		m.nextCheck = min(m.nextCheck, m.probeDue)
	}
	return true
}

// probe asks at fixed counts, so that neither a budget nor a watcher changes
// the answer.
func (m *Meter) probe() (hopeless bool) {
	if m.hopeless == nil || m.Expanded < m.probeDue {
		return false
	}
	expanded := m.Expanded - m.probedFrom
	if m.hopeless(expanded) {
		return true
	}
	m.probeDue += min(expanded, checkInterval)
	return false
}
