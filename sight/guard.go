package sight

import (
	"context"
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
)

// GuardQuery describes guards of one kind. A guard stands on a post, a cell
// that is neither blocked nor opaque, and covers it and the posts that it sees.
// Guards hide nothing from each other. A post that none covers is safe.
type GuardQuery struct {
	Piece Piece
	// Radius limits each guard as [Query.Radius] does. Nil is no limit.
	Radius *float64
	// At is where guards already stand.
	At []image.Point
	// Count is how many to add: 1 for the best move, 0 to learn what At covers.
	Count int
}

// Guards is the answer to a [GuardQuery].
type Guards struct {
	// Placed is the added guards in order, fewer than asked for if no post was
	// left safe.
	Placed []image.Point
	// Covered is the posts that the old and new guards cover.
	Covered *View
	// Safe counts the other posts.
	Safe int
}

// PlaceGuards adds guards one at a time, each on the safe post that leaves the
// fewest safe, and among equals on the first in reading order. That is greedy:
// each move is the best one, but together they may not be the best set.
//
// A move of a rook, bishop or queen takes time linear in the map. An eye's first
// move may take a view from every safe post, on all cores.
//
// A guard that is not on a post is a [*grid.PointError]. If ctx ends first, its
// error is returned.
func (s *Scene) PlaceGuards(ctx context.Context, q GuardQuery) (*Guards, error) {
	radius2, err := s.acceptGuards(q)
	if err != nil {
		return nil, err
	}
	if ctx == nil {
		ctx = context.Background()
	}
	b := newBoard(s)
	var w watcher = &eyes{board: b, radius2: radius2}
	if q.Piece != Eye {
		w = newSliders(b, q.Piece, radius2)
	}
	if err := w.cover(ctx, q.At...); err != nil {
		return nil, err
	}
	placed, err := b.placeGreedily(ctx, w, q.Count)
	if err != nil {
		return nil, err
	}
	return &Guards{Placed: placed, Covered: b.covered(), Safe: b.safeCount}, nil
}

func (s *Scene) acceptGuards(q GuardQuery) (radius2 int64, err error) {
	if err := s.catchUp(); err != nil {
		return 0, err
	}
	if err := q.Piece.checkOn(s.m.Layout()); err != nil {
		return 0, err
	}
	if q.Count < 0 {
		return 0, fmt.Errorf("%w: count %d is not 0 or more", ErrBadQuery, q.Count)
	}
	for _, p := range q.At {
		if err := s.checkPost(p); err != nil {
			return 0, err
		}
	}
	return squaredRadius(q.Radius)
}

func (s *Scene) checkPost(p image.Point) error {
	if err := s.m.CheckPoint("guard", p); err != nil {
		return err
	}
	t, cause := s.m.At(p), ErrOpaque
	if t.Blocked {
		cause = grid.ErrBlocked
	} else if !t.Opaque {
		return nil
	}
	return &grid.PointError{Role: "guard", Point: p, Err: cause, Detail: fmt.Sprintf("it is %q", t.Name)}
}

// watcher is how one kind of guard acts on a board. A post's gain is the number
// of safe posts that a guard there would cover, or 0 if it is not safe itself.
type watcher interface {
	// cover takes what these guards cover out of the safe posts.
	cover(ctx context.Context, guards ...image.Point) error
	// gain returns the gain of one safe post.
	gain(p image.Point) int32
	// survey sets every cell's entry, by row, to its gain or more.
	survey(ctx context.Context, gains []int32) error
	// patience is how many calls of gain are worth one of survey.
	patience() int
}

// board is the state of one call of PlaceGuards. Its planes are indexed as a
// View of the whole map is.
type board struct {
	*Scene
	width, height int
	stride        int
	posts, safe   plane
	safeCount     int
}

func newBoard(s *Scene) *board {
	w := s.world
	b := &board{Scene: s, width: w.Width, height: w.Height, stride: strideFor(w.Width)}
	b.posts = make(plane, b.height*b.stride/8)
	for y := range b.height {
		for x, kind := range w.Row(y) {
			if k := w.Kinds[kind]; !k.Blocked && !k.Opaque {
				b.posts.set(b.index(image.Pt(x, y)))
				b.safeCount++
			}
		}
	}
	b.safe = append(b.safe, b.posts...)
	return b
}

func (b *board) index(p image.Point) int { return p.Y*b.stride + p.X }

func (b *board) coverCell(p image.Point) {
	i := b.index(p)
	b.safeCount -= b.safe.bit(i)
	b.safe.unset(i)
}

func (b *board) covered() *View {
	v := &View{}
	v.reset(b.m, b.m.Bounds())
	v.used = v.box
	for i := range v.cells {
		v.cells[i] = b.posts[i] &^ b.safe[i]
	}
	return v
}

// placeGreedily relies on gains only ever falling: an old gain is an upper
// bound, so the first of the highest bounds is the best move if it still holds.
func (b *board) placeGreedily(ctx context.Context, w watcher, count int) ([]image.Point, error) {
	placed := []image.Point{}
	if count == 0 {
		return placed, nil
	}
	bounds, patience := newRanking(b.width*b.height), 0
	for len(placed) < count && b.safeCount > 0 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if patience == 0 {
			if err := w.survey(ctx, bounds.scores()); err != nil {
				return nil, err
			}
			bounds.rebuild()
			patience = w.patience()
		}
		cell, bound := bounds.best()
		p, gain := image.Pt(cell%b.width, cell/b.width), int32(0)
		if b.safe.has(b.index(p)) {
			gain = w.gain(p)
		}
		if gain < bound {
			bounds.lower(cell, gain)
			patience--
			continue
		}
		if err := w.cover(ctx, p); err != nil {
			return nil, err
		}
		placed = append(placed, p)
	}
	return placed, nil
}
