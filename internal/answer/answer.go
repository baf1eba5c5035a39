// Package answer turns a request into its answer. The commands, batch lines
// and the playground all go through a [Session], so they agree on every option,
// every error and every JSON field. It draws nothing.
package answer

import (
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lookout"
)

// Answer is the result of a request, for an [Encoder] or for people. One that
// can be drawn is a *[PathAnswer], *[FieldAnswer], *[ViewAnswer], *[GuardAnswer]
// or *[PlanAnswer].
type Answer interface {
	Status() Status
	// Summary says the result in a sentence or two.
	Summary() string
	// Map returns the map that the answer is about, only to be read.
	Map() *grid.Map
	encode(*Encoder)
}

// Status is how a request came out. Only a path and a plan have more than one way.
type Status string

// The outcomes.
const (
	OK      Status = "ok"
	Found   Status = "found"
	Nearest Status = "nearest"
	NoPath  Status = "no_path"
	NoPlan  Status = "no_plan"
	GaveUp  Status = "gave_up"
)

// Scratch is the memory of an answer, for one goroutine to use again and again.
type Scratch struct {
	path  PathAnswer
	field FieldAnswer
	view  ViewAnswer

	lookouts lookout.Finder
}
