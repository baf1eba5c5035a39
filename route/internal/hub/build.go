package hub

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route/internal/corner"
	"github.com/waysight/waysight/route/internal/parallel"
)

// ErrTooCostly means that labels for this map would pass the budget of memory
// or of work. Both are counted, never timed, so the outcome is always the same.
var ErrTooCostly = errors.New("hub labels are too costly for this map")

// maxLength is the longest distance that a label can hold.
const maxLength = math.MaxUint32

var octile = lattice.Eight.Metric(1)

// builder holds what the stages of a build share.
type builder struct {
	ctx      context.Context
	table    *moves.Table
	finder   *corner.Finder
	maxBytes int64
	progress func(fraction float64)

	labels Labels
	number []uint32 // a corner's number in labels, by the finder's
}

// Build returns the labels of t, using about maxBytes at most. It calls
// progress from one goroutine at a time.
func Build(ctx context.Context, t *moves.Table, maxBytes int64, progress func(fraction float64)) (*Labels, error) {
	b := &builder{ctx: ctx, table: t, finder: corner.NewFinder(t), maxBytes: maxBytes, progress: progress}
	// Scans are long in wide open country. Lists pay for them once, and without
	// lists every query would, to end up slower than a search.
	const maxListWork, maxQueryWork = 4e9, 500
	meanWork := b.finder.MeanWork()
	canList, canScan := meanWork*int64(t.Width)*int64(t.Height) <= maxListWork, meanWork <= maxQueryWork
	if !canList && !canScan {
		return nil, ErrTooCostly
	}
	g, err := b.link()
	if err != nil {
		return nil, err
	}
	order, err := b.contract(g)
	if err != nil {
		return nil, err
	}
	lengths, err := b.storeEdges(g, order)
	if err != nil {
		return nil, err
	}
	if err := b.label(lengths); err != nil {
		return nil, err
	}
	if canList {
		if err := b.list(); err != nil && (!canScan || !errors.Is(err, ErrTooCostly)) {
			return nil, err
		}
	}
	return &b.labels, nil
}

// link joins the corners by taut lines.
func (b *builder) link() (graph, error) {
	points := b.finder.Points
	room := b.maxBytes - cornerBytes*int64(len(points))
	if room < 0 {
		return nil, ErrTooCostly
	}
	links := make([][]uint32, len(points))
	scans := make([]corner.Scan, parallel.Workers())
	var used atomic.Int64
	err := b.inBlocks(len(points), 256, func(worker, i int) error {
		if links[i] = slices.Clone(scans[worker].Links(b.finder, points[i])); used.Add(arcBytes*int64(len(links[i]))) > room {
			return ErrTooCostly
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	g := make(graph, len(points))
	for i, ends := range links {
		for _, j := range ends {
			length := octile.Between(points[i], points[j])
			if length > maxLength {
				return nil, ErrTooCostly
			}
			g.join(uint32(i), arc{j, uint32(length), lineFromHere})
		}
	}
	return g, nil
}

// inBlocks calls do for each i below n on all cores, a block at a time.
func (b *builder) inBlocks(n, block int, do func(worker, i int) error) error {
	return parallel.For(b.ctx, parallel.Workers(), (n+block-1)/block, func(worker, k int) error {
		for i := k * block; i < min(n, (k+1)*block); i++ {
			if err := do(worker, i); err != nil {
				return err
			}
		}
		return nil
	})
}
