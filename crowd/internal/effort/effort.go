// Package effort counts the planners' work, and draws their random numbers. Both are
// whole numbers, so that a plan is the same on every platform.
package effort

import "time"

// Meter tells a planner when to stop.
type Meter struct {
	// Work is what has been done, in expansions of a search or their like.
	Work int64
	// Limit, Deadline and Done each end the work. The last two may be zero.
	Limit    int64
	Deadline time.Time
	Done     <-chan struct{}

	began   time.Time
	first   int64 // Work then
	look    int64 // Work at which to look at the clock again
	elapsed int64 // as for Share
	over    bool
}

// Whole is the Share of all the effort.
const Whole = 1 << 16

// Begin marks the start of what Share measures.
func (m *Meter) Begin() { m.began, m.first, m.look = time.Now(), m.Work, 0 }

// Spend calls a job with a meter for part of what is left: some share of it, and at most some work.
func (m *Meter) Spend(share, most int64, job func(part *Meter)) {
	part := Meter{Work: m.Work, Limit: m.Work + min((m.Limit-m.Work)/Whole*share+(m.Limit-m.Work)%Whole*share/Whole, most), Done: m.Done}
	if part.Begin(); !m.Deadline.IsZero() {
		part.Deadline = part.began.Add(m.Deadline.Sub(part.began) / Whole * time.Duration(share))
	}
	job(&part)
	m.Work, m.look = part.Work, 0
}

// Spent reports whether the work must end.
func (m *Meter) Spent() bool {
	if m.Work >= m.look {
		m.lookAround()
	}
	return m.over || m.Work >= m.Limit
}

func (m *Meter) lookAround() {
	m.look = m.Work + 4096
	select {
	case <-m.Done:
		m.over = true
	default:
	}
	if !m.Deadline.IsZero() {
		now := time.Now()
		m.over = m.over || !now.Before(m.Deadline)
		m.elapsed = int64(now.Sub(m.began) / max(m.Deadline.Sub(m.began)/Whole, 1))
	}
}

// Share returns how much of the effort is spent, from 0 to Whole.
func (m *Meter) Share() int64 {
	return min(Whole, max(m.elapsed, (m.Work-m.first)/max((m.Limit-m.first)/Whole, 1)))
}
