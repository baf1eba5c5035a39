// Package effort counts the planners' work, and draws their random numbers. Both are
// whole numbers, so that a plan is the same on every platform.
package effort

import "time"

// Work is an amount of it, in expansions of a search or their like.
type Work int64

// Unlimited is more than is ever done.
const Unlimited Work = 1 << 60

// Share is a part of a Meter's allowance, from 0 to Whole.
type Share int64

// Whole is all of it.
const Whole Share = 1 << 16

// Meter tells a planner when to stop.
type Meter struct {
	count       *Work
	first, last Work
	began, end  time.Time
	done        <-chan struct{}

	look    Work // the count at which to look at the clock again
	elapsed Share
	over    bool
}

// NewMeter returns one that runs out when a count has risen by some work, at a deadline, or when a channel
// is closed. The last two may be zero.
func NewMeter(count *Work, most Work, deadline time.Time, done <-chan struct{}) *Meter {
	m := &Meter{count: count, first: *count, last: *count + most, end: deadline, done: done}
	if !deadline.IsZero() {
		m.began = time.Now()
	}
	return m
}

// Part returns a Meter for some share of what is left of m, and at most some work.
func (m *Meter) Part(share Share, most Work) *Meter {
	left, deadline := m.last-*m.count, m.end
	if !deadline.IsZero() {
		deadline = deadline.Add(-time.Until(deadline) / time.Duration(Whole) * time.Duration(Whole-share))
	}
	return NewMeter(m.count, min(left/Work(Whole)*Work(share)+left%Work(Whole)*Work(share)/Work(Whole), most), deadline, m.done)
}

// Spent reports whether the work must end.
func (m *Meter) Spent() bool {
	if *m.count >= m.look {
		m.lookAround()
	}
	return m.over || *m.count >= m.last
}

func (m *Meter) lookAround() {
	m.look = *m.count + 4096
	select {
	case <-m.done:
		m.over = true
	default:
	}
	if !m.end.IsZero() {
		now := time.Now()
		m.over = m.over || !now.Before(m.end)
		m.elapsed = Share(now.Sub(m.began) / max(m.end.Sub(m.began)/time.Duration(Whole), 1))
	}
}

// Used returns how much of the allowance is spent.
func (m *Meter) Used() Share {
	counted := float64(*m.count-m.first) / float64(max(m.last-m.first, 1)) // a lone division rounds alike everywhere
	return min(max(m.elapsed, Share(min(counted, 1)*float64(Whole))), Whole)
}
