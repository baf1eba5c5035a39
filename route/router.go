// Package route finds cheapest paths on a [grid.Map].
//
// A [Router] joins a map to the [Rules] of one kind of unit. It answers
// queries for a [Path] or a [Field] from any number of goroutines, and follows
// edits to the map by itself. An [Overlay] holds what changes every tick, such
// as danger and where units stand. An [Index] makes a Router faster still.
//
// Every path is a cheapest one, to within a relative 1e-6, whatever the
// algorithm, unless a [Query] with AnyAngle asks for the shortest line instead.
// One release gives the same cells on every run and platform.
package route

import (
	"context"
	"errors"
	"image"
	"math"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
)

// Router answers queries about one map under one set of rules. It is safe for
// any number of goroutines at once, as long as none edits the map meanwhile.
// It sees an edit at its next query, at a cost that does not grow with the map,
// unless it must mend an index: see [Router.KeepIndex].
type Router struct {
	shared //nolint:unused // mover.Of reads it

	m        *grid.Map
	stepCost func(from, to image.Point) float64
	minStep  moves.Price
	self     weak.Pointer[Router] // by which Overlays know it
	compiled compiled
	index    atomic.Pointer[attachment]
	keeps    atomic.Bool
	idle     pool
	twin     *Router // see forAnyAngle
	twinOnce sync.Once
}

type shared = mover.Handle //nolint:unused // as above

// New returns a Router for m. It keeps m, and a copy of the rules.
func New(m *grid.Map, rules Rules) (*Router, error) {
	if m == nil || m.Bounds().Empty() {
		return nil, errors.New("there is no map to route on")
	}
	compiledRules, err := rules.compile(m)
	if err != nil {
		return nil, err
	}
	return newRouter(m, compiledRules, rules.StepCost, moves.PriceOf(rules.MinStepCost)), nil
}

func newRouter(m *grid.Map, rules moves.Rules, stepCost func(from, to image.Point) float64, minStep moves.Price) *Router {
	r := &Router{m: m, stepCost: stepCost, minStep: minStep, compiled: compiled{world: store.Of(m), rules: rules, jumps: stepCost == nil}}
	r.self = weak.Make(r)
	r.compiled.catchUp()
	unit := mover.Of(r)
	if unit.Map, unit.Table = m, r.compiled.currentTable; stepCost != nil {
		unit.StepPrice, unit.MinStepPrice = r.stepPrice, minStep
	}
	return r
}

// stepPrice asks the step-cost function, and returns 0 for a step that it forbids.
func (r *Router) stepPrice(from, to image.Point) (moves.Price, error) {
	switch cost := r.stepCost(from, to); {
	case cost > 0 && cost <= grid.MaxCost && moves.PriceOf(cost) >= r.minStep:
		return moves.PriceOf(cost), nil
	case math.IsInf(cost, 1):
		return 0, nil
	default:
		return 0, badQuery("StepCost from %d,%d to %d,%d is %v, which is not between MinStepCost (%v) and %v",
			from.X, from.Y, to.X, to.Y, cost, float64(r.minStep)/1000, grid.MaxCost)
	}
}

// ready brings r up to date with its map, under an overlay that may be nil.
func (r *Router) ready(ctx context.Context, o *Overlay) (*compiled, error) {
	switch {
	case r == nil || r.m == nil:
		return nil, mover.ErrNoRouter
	case ctx == nil:
		return nil, errors.New("the context is nil")
	case o != nil && o.m == nil:
		return nil, errNoOverlay
	case o != nil && o.m != r.m:
		return nil, badQuery("the Overlay was made for another map than the Router")
	}
	r.dropOutdatedIndex()
	if o != nil && !o.cells.Empty() {
		return o.views.of(r, o.cells), ctx.Err()
	}
	r.compiled.catchUp()
	return &r.compiled, ctx.Err()
}

// takeWorker returns a worker for c, to be put back in r.idle. That is never deferred: a
// worker that a user's function panicked through is in no state to be used again.
func (r *Router) takeWorker(c *compiled, home *int) *worker {
	w := r.idle.take(home)
	if w == nil {
		w = newWorker(r, c)
	}
	w.compiled, w.fault, w.exactLine = c, nil, false
	return w
}
