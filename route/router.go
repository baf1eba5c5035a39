// Package route finds cheapest paths on a [grid.Map].
//
// A [Router] joins a map to the [Rules] of one kind of unit. It answers
// queries for a [Path] or a [Field] from any number of goroutines, and follows
// edits to the map by itself. For a map that stays put, an [Index] makes it
// faster still.
//
// Every path is a cheapest one, to within a relative 1e-6, whatever the
// algorithm. One release gives the same cells on every run and platform.
package route

import (
	"context"
	"errors"
	"image"
	"sync/atomic"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/jump"
	"github.com/waysight/waysight/route/internal/region"
)

// Router answers queries about one map under one set of rules. It is safe for
// any number of goroutines at once, as long as none edits the map meanwhile.
// It sees an edit at its next query, at a cost that does not grow with the map.
type Router struct {
	m        *grid.Map
	stepCost func(from, to image.Point) float64
	minStep  moves.Price
	follower store.Follower
	compiled compiled
	index    atomic.Pointer[attachment]
	idle     pool
}

// compiled is all that a Router derives from its map.
type compiled struct {
	world      *store.World
	rules      moves.Rules
	stepPrices bool // whether there is a step-cost function
	table      *moves.Table
	regions    *region.Map
	planes     *jump.Planes // nil if the rules never allow jump point search
}

var errNoRouter = errors.New("the Router did not come from route.New")

// New returns a Router for m. It keeps m, and a copy of the rules.
func New(m *grid.Map, rules Rules) (*Router, error) {
	if m == nil || m.Bounds().Empty() {
		return nil, errors.New("there is no map to route on")
	}
	compiledRules, err := rules.compile(m)
	if err != nil {
		return nil, err
	}
	r := &Router{
		m: m, stepCost: rules.StepCost, minStep: moves.PriceOf(rules.MinStepCost),
		compiled: compiled{world: store.Of(m), rules: compiledRules, stepPrices: rules.StepCost != nil},
	}
	r.follower.CatchUp(r.compiled.world, &r.compiled)
	return r, nil
}

// ready brings r up to date with its map for a query.
func (r *Router) ready(ctx context.Context) error {
	if r == nil || r.m == nil {
		return errNoRouter
	}
	if ctx == nil {
		return errors.New("the context is nil")
	}
	r.follower.CatchUp(r.compiled.world, &r.compiled)
	r.dropOutdatedIndex()
	return ctx.Err()
}

// Rebuild implements [store.Derived].
func (c *compiled) Rebuild() {
	c.table = moves.Compile(c.world, c.rules)
	c.regions = region.New(c.table)
	if c.table.With(c.stepPrices, false).Allows(moves.JumpPoints) {
		c.planes = jump.NewPlanes(c.table)
	}
}

// Patch implements [store.Derived].
func (c *compiled) Patch(p image.Point) {
	c.table.Patch(p, func(cell lattice.Cell, before lattice.Set) {
		c.regions.Update(cell, before)
		if c.planes != nil {
			c.planes.Update(cell)
		}
	})
}

// PatchCost implements [store.Derived].
func (c *compiled) PatchCost() int64 {
	// A large unit's patch redoes the positions that cover a cell, and reads all
	// that those cover.
	const fixed = 64
	side := 2 * int64(c.rules.Size-1)
	return fixed + min(side, int64(c.world.Width))*min(side, int64(c.world.Height))
}

// takeWorker returns a worker, to be put back in r.idle. That is never deferred: a
// worker that a user's function panicked through is in no state to be used again.
func (r *Router) takeWorker(home *int) *worker {
	if w := r.idle.take(home); w != nil {
		return w
	}
	return newWorker(r)
}
