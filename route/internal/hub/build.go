package hub

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"sync/atomic"

	"github.com/waysight/waysight/route/internal/corner"
	"github.com/waysight/waysight/route/internal/moves"
	"github.com/waysight/waysight/route/internal/parallel"
)

// ErrTooCostly means that labels for this map would pass the budget of memory
// or of work. Both are counted, never timed, so the outcome is always the same.
var ErrTooCostly = errors.New("hub labels are too costly for this map")

// maxLength is the longest distance that a label can hold.
const maxLength = math.MaxUint32

var octile = moves.NewMetric(1, moves.All)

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
	g, err := b.link()
	if err != nil {
		return nil, err
	}
	order, err := b.contract(g)
	if err != nil {
		return nil, err
	}
	if err := b.label(b.storeEdges(g, order)); err != nil {
		return nil, err
	}
	if err := b.list(); err != nil && !errors.Is(err, ErrTooCostly) { // without lists, queries scan
		return nil, err
	}
	return &b.labels, nil
}

// arc is one end of an edge of the graph that is being contracted.
type arc struct {
	to     uint32
	length uint32
	// The corner that a shortcut passes over, or one of the two line constants.
	over uint32
}

const (
	lineFromHere  = 1<<32 - 1 // its diagonal steps come first
	lineFromThere = 1<<32 - 2
)

// graph holds the arcs of each corner.
type graph [][]arc

// The memory that a build takes for each corner and each arc, growth included.
const cornerBytes, arcBytes = 128, 24

// link joins the corners by taut lines.
func (b *builder) link() (graph, error) {
	points := b.finder.Points
	room := b.maxBytes - cornerBytes*int64(len(points))
	if room < 0 {
		return nil, ErrTooCostly
	}
	links := make([][]uint32, len(points))
	var used atomic.Int64
	err := b.inBlocks(len(points), 256, func(_, i int) error {
		if links[i] = b.finder.Links(nil, points[i]); used.Add(arcBytes*int64(len(links[i]))) > room {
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
			g.join(uint32(i), arc{j, uint32(length), lineFromHere}, lineFromThere)
		}
	}
	return g, nil
}

// join adds an arc and its reverse, unless its ends are already as close. It
// reports whether they had no arc before.
func (g graph) join(from uint32, a arc, overBack uint32) bool {
	back := arc{from, a.length, overBack}
	i := g.find(from, a.to)
	if i < 0 {
		g[from], g[a.to] = append(g[from], a), append(g[a.to], back)
	} else if a.length < g[from][i].length {
		g[from][i], g[a.to][g.find(a.to, from)] = a, back
	}
	return i < 0
}

func (g graph) find(from, to uint32) int {
	return slices.IndexFunc(g[from], func(a arc) bool { return a.to == to })
}

// storeEdges numbers the corners, which contract has left with their upward
// arcs in order from the least important, and returns each edge's length.
func (b *builder) storeEdges(g graph, order []uint32) (lengths []uint32) {
	slices.Reverse(order)
	l := &b.labels
	b.number, l.FirstEdge = make([]uint32, len(g)), make([]uint32, len(g)+1)
	for n, c := range order {
		b.number[c], l.FirstEdge[n+1] = uint32(n), l.FirstEdge[n]+uint32(len(g[c]))
	}
	edgeOf := func(from, to uint32) uint32 { return l.FirstEdge[b.number[from]] + uint32(g.find(from, to)) }
	for _, c := range order {
		l.Points = append(l.Points, uint32(b.finder.Points[c].X), uint32(b.finder.Points[c].Y))
		for _, a := range g[c] {
			e := edge{to: b.number[a.to], lower: isLine, upper: diagonalBelow}
			if a.over == lineFromThere {
				e.upper = diagonalAbove
			} else if a.over != lineFromHere {
				e.lower, e.upper, e.over = edgeOf(a.over, c), edgeOf(a.over, a.to), b.number[a.over]
			}
			l.Edges, lengths = append(l.Edges, e.to, e.lower, e.upper, e.over), append(lengths, a.length)
		}
	}
	return lengths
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

func (l *Labels) point(corner uint32) image.Point {
	return image.Pt(int(l.Points[2*corner]), int(l.Points[2*corner+1]))
}
