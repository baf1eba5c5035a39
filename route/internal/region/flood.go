package region

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// Flood finds, a few at a time, the cells that a job's sources lead to,
// whatever they cost. Unlike labels it is exact: it heeds ledges, avoided cells
// and forbidden steps.
type Flood struct {
	job     search.Job
	reached lattice.CellSet
	done    int // how many of those it has gone on from
}

// Reset empties f, to follow the steps of a job.
func (f *Flood) Reset(job search.Job) {
	f.job, f.done = job, 0
	f.reached.Reset(job.Table.Cells())
}

// Add gives f more sources.
func (f *Flood) Add(sources []lattice.Cell) {
	for _, c := range sources {
		f.reached.Add(c)
	}
}

// Has reports whether f has reached c so far.
func (f *Flood) Has(c lattice.Cell) bool { return f.reached.Has(c) }

// Complete reports whether f has reached all that it ever will.
func (f *Flood) Complete() bool { return f.done == len(f.reached.Cells) }

// Next returns the cell that Step goes on from. f must not be complete.
func (f *Flood) Next() lattice.Cell { return f.reached.Cells[f.done] }

// Step reaches the neighbours of one more cell. f must not be complete.
func (f *Flood) Step() {
	job, c := &f.job, f.Next()
	f.done++
	for steps := job.Legal(c); steps != 0; steps = steps.Rest() {
		d := steps.First()
		if next := c + job.Table.Offset[d]; !f.reached.Has(next) && !job.Forbids(c, d) {
			f.reached.Add(next)
		}
	}
	if job.Table.IsLinked(c) {
		for link := range job.Links(c) {
			f.reached.Add(link.To)
		}
	}
}
