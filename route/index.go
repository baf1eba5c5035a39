package route

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/indexfile"
	"github.com/waysight/waysight/route/internal/landmark"
	"github.com/waysight/waysight/route/internal/search"
)

// Index makes the queries on one map, under one set of rules, faster. It never
// changes a cost. It is never changed itself, so Routers can share it.
type Index struct{ content indexfile.Content }

// IndexOptions tunes [Router.BuildIndex].
type IndexOptions struct {
	// MaxBytes bounds the size of the index, and roughly the further memory that
	// building it takes. It defaults to 256 MB.
	MaxBytes int64
	// Progress, if set, is told how much is done, rising from 0 to 1. It is
	// called on the goroutine that called BuildIndex.
	Progress func(fraction float64)
}

// ErrIndexMismatch is the error for an index of another map or other rules.
var ErrIndexMismatch = errors.New("the index does not fit")

var errStepCostIndex = errors.New("a step-cost function cannot be indexed, as nothing tells when its answers change")

const defaultIndexBytes = 256_000_000

// attachment is an index in use.
type attachment struct {
	revision  uint64  // of the map, when it was attached
	keeper    *keeper // if it is to outlive that
	outdated  bool    // whether the map has been edited since
	oracle    *hub.Oracle
	landmarks *search.Landmarks
}

func (a *attachment) labels() *hub.Labels {
	if a.oracle == nil {
		return nil
	}
	return a.oracle.Labels
}

// BuildIndex makes an index for r's map and rules, on all cores, and has r use
// it. The same map, rules and budget always give the same index.
//
// For eight-way moves with strict corners, diagonals of √2, one cost, and no ledge,
// link, jump or turn cost, it makes hub labels, which answer without a search. Elsewhere,
// or if those would be too large or too slow to make, it measures distances to
// landmarks, which shorten a search.
func (r *Router) BuildIndex(ctx context.Context, options IndexOptions) (*Index, error) {
	if _, err := r.ready(ctx, nil); err != nil {
		return nil, err
	}
	if r.stepCost != nil {
		return nil, errStepCostIndex
	}
	const headerBytes = 512
	maxBytes := cmp.Or(options.MaxBytes, defaultIndexBytes)
	if maxBytes < headerBytes {
		return nil, fmt.Errorf("a budget of %d bytes holds no index", maxBytes)
	}
	t, meter := r.compiled.table, progressMeter{report: options.Progress}
	ix := &Index{indexfile.Content{Subject: indexfile.SubjectOf(t)}}
	err := hub.ErrTooCostly
	if t.Allows(moves.CornerGraph) {
		ix.content.Labels, err = hub.Build(ctx, t, maxBytes-headerBytes, meter.stage())
	}
	if errors.Is(err, hub.ErrTooCostly) {
		ix.content.Landmarks, err = landmark.Build(ctx, t, maxBytes-headerBytes, meter.stage())
	}
	if errors.Is(err, landmark.ErrNoRoom) {
		err = fmt.Errorf("an index for this map needs a budget of at least %d bytes, not %d", landmark.LeastBytes(t)+headerBytes, maxBytes)
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	meter.stage()(1)
	return ix, r.attach(ctx, ix.content.Labels, ix.content.Landmarks)
}

// progressMeter keeps progress rising when a build starts over by another method.
type progressMeter struct {
	report func(float64)
	done   float64
}

// stage returns a function whose fractions span what is left to do.
func (p *progressMeter) stage() func(fraction float64) {
	left := 1 - p.done
	return func(fraction float64) {
		if p.done = max(p.done, 1-left*(1-fraction)); p.report != nil {
			p.report(p.done)
		}
	}
}

// UseIndex has r answer with the help of ix until the map is next edited (but
// see [Router.KeepIndex]), or with none if ix is nil. An index for other rules, or
// for a map on which the unit would move differently, gives [ErrIndexMismatch].
func (r *Router) UseIndex(ix *Index) error {
	if _, err := r.ready(context.Background(), nil); err != nil {
		return err
	}
	if ix == nil {
		r.setIndex(nil)
		return nil
	}
	if r.stepCost != nil {
		return errStepCostIndex
	}
	switch has, want := ix.content.Subject, indexfile.SubjectOf(r.compiled.table); {
	case has.Width != want.Width || has.Height != want.Height:
		return fmt.Errorf("%w: it was built for a map of %d×%d, not %d×%d: rebuild it", ErrIndexMismatch, has.Width, has.Height, want.Width, want.Height)
	case has.Rules != want.Rules:
		return fmt.Errorf("%w: it was built for other rules (%s), not these (%s)", ErrIndexMismatch, describe(has.Rules), describe(want.Rules))
	case has.Fingerprint != want.Fingerprint:
		return fmt.Errorf("%w: it was built for another map, for other terrain or link costs or another diagonal, or when the map's file was read otherwise: rebuild it", ErrIndexMismatch)
	}
	return r.attach(context.Background(), ix.content.Labels, ix.content.Landmarks)
}

func describe(r indexfile.Rules) string {
	jumps := "no jumps"
	if r.Jumps != 0 {
		jumps = fmt.Sprint("jump cost ", float64(r.JumpCost)/1000)
	}
	steps := fmt.Sprintf("%d ways, %v corners", r.Moves, Corners(r.Corners))
	if r.Layout().Hex() {
		steps = grid.Layout(r.Layout()).String()
	}
	return fmt.Sprintf("%s, size %d, %s, turn cost %v", steps, r.Size, jumps, float64(r.TurnCost)/1000)
}

func (r *Router) attach(ctx context.Context, labels *hub.Labels, landmarks *search.Landmarks) (err error) {
	a, t := &attachment{revision: r.compiled.world.Log.Revision(), landmarks: landmarks}, r.compiled.table
	var base *moves.Baseline
	if r.keeps.Load() {
		base = moves.NewBaseline(t)
		t = base.Then
	}
	if labels != nil {
		if a.oracle, err = hub.NewOracle(labels, t); err != nil {
			return fmt.Errorf("%w: %w", ErrIndexDamaged, err)
		}
	}
	if base != nil {
		if a.keeper, err = newKeeper(ctx, a, &r.compiled, base); err != nil {
			return err
		}
	}
	r.setIndex(a)
	return nil
}

// Indexed reports whether r has an index to use. After an edit to the map it has
// none, unless [Router.KeepIndex] was called: it answers as before, only more slowly.
func (r *Router) Indexed() bool { return r != nil && r.holds(r.index.Load()) }

func (r *Router) holds(a *attachment) bool {
	return a != nil && (a.keeper != nil || a.revision == r.compiled.world.Log.Revision())
}

var noIndex attachment

// currentIndex returns r's index, brought up to date with its map.
func (r *Router) currentIndex() *attachment {
	a := r.index.Load()
	if !r.holds(a) {
		return &noIndex
	}
	if a.keeper != nil {
		a.keeper.catchUp()
	}
	return a
}

func (r *Router) dropOutdatedIndex() {
	if a := r.index.Load(); a != nil && !r.holds(a) && r.index.CompareAndSwap(a, nil) {
		r.idle.clear()
	}
}

// setIndex lets go of the last index, into which idle workers still point.
func (r *Router) setIndex(a *attachment) {
	if r.index.Swap(a) != nil {
		r.idle.clear()
	}
}

// Method returns how ix works, for people to read: "hub labels" or "landmarks".
func (ix *Index) Method() string {
	if ix.content.Labels != nil {
		return "hub labels"
	}
	return "landmarks"
}
