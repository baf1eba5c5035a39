package route

import (
	"context"
	"errors"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route/internal/search"
)

// The outcomes of a sound query that gives no path. A start or goal that is
// off the map or blocked is a [*grid.PointError] instead.
var (
	ErrNoPath = errors.New("no path")
	ErrGaveUp = errors.New("gave up: the search reached its limit of expansions")
)

// ErrBadQuery is the cause of the error for a value that makes no sense, or for two
// that cannot go together, in [Rules], a [Query], a [FieldQuery] or an [Overlay].
var ErrBadQuery = errors.New("bad query")

func badQuery(format string, args ...any) error { return wording.Because(ErrBadQuery, format, args...) }

// Query is a request for a path. For a large unit, From and the ends that a path
// may have are positions of its top left cell.
type Query struct {
	From image.Point
	// Heading, if set, is the way that the unit faces at the start, as a step: 1,-1
	// is northeast, also on hexes, where it must be toward a side. A first step in
	// another direction pays [Rules.TurnCost].
	Heading image.Point
	// Escape lets the start be blocked. The unit then first leaves by the fewest
	// straight steps, through the blocked terrains that it covers and across no
	// wall. Each step to a blocked position costs 1.
	Escape bool

	// To holds the goals, of which the cheapest to reach is taken. A blocked one
	// is out of reach; it is an error if all are, unless Nearest, Within or Where
	// is set.
	To []image.Point
	// ToArea holds more goals: each cell of these rectangles that is on the map.
	ToArea []image.Rectangle
	// Within, if set, ends the path wherever some cell of the unit is at most this
	// far from a goal, in a straight line. 1 is beside it, and 1.5 adds the corners.
	// On hexes it is a number of steps. No cell is near a goal on another floor.
	Within *float64
	// Where, if set, lets the path end only at positions that it accepts. It is
	// the goal itself if there is no other. It is asked in no promised order, and
	// must give one answer for a position throughout the query.
	Where func(image.Point) bool

	// Avoid holds cells that the unit may not step onto, such as those of other
	// units. They affect neither the corner rules nor the start.
	Avoid []image.Point
	// Extra makes cells dearer for this query. Those for one cell add up.
	Extra []Extra
	// Overlay, if set, holds more avoided cells and extras, which need not be given anew each time.
	Overlay *Overlay
	// IgnoreOwn ignores the avoided cells that the unit covers at its start, so
	// that a large unit is not in its own way.
	IgnoreOwn bool

	// MaxCost, if set, makes a dearer path [ErrNoPath], and bounds the search.
	MaxCost *float64

	// Nearest, if no goal can be reached, ends the path on the reachable cell
	// that is closest to one, measured as for Within, and of those the cheapest. With
	// MaxCost, that is as far as the unit gets for so much.
	Nearest bool

	// Smooth also finds [Path.Waypoints], for a unit that is a point. It cannot be combined
	// with CostOnly, a turn cost, a step-cost function, [Rules.Diagonal] or hexes.
	Smooth bool
	// AnyAngle finds the shortest line of [Path.Waypoints] on which the unit, as a
	// square that fills its cells, overlaps no blocked cell and crosses no wall. Of several
	// ends it takes the one with the shortest line, and MaxCost bounds the cost of the
	// line. The path's cells follow that by 8 ways and strict corners, whatever the
	// Rules say, and may cost more than the cheapest.
	//
	// That needs ground of one cost, with no one-way wall, jump, link, extra or avoided
	// cell. Elsewhere the line is the cheapest such path pulled tight: see [Path.Exact].
	// It cannot be combined with Smooth, or with what Smooth cannot.
	//
	// A Router's first such query takes time in proportion to the map, whatever its deadline.
	// Unless its Rules have 8 ways and strict corners, it then keeps a second copy of what
	// it derives from the map, and these queries go without its [Index].
	AnyAngle bool

	// CostOnly leaves the Path with its cost and end, but no cells.
	CostOnly bool

	Algorithm Algorithm

	// MaxExpanded, if set, ends the search with [ErrGaveUp] rather than expand
	// more cells than this. Such a query learns only by searching that a goal
	// is walled off, so that its outcome never depends on past edits, except
	// through an index, which changes what is expanded. The limit bounds the
	// query's other work too, such as looking for the nearest cell, but not
	// catching up with edits.
	MaxExpanded *int
	// Partial has [ErrGaveUp] come with a legal path, to a cell that is as close
	// to a goal as any that was expanded.
	Partial bool

	// OnExpand, if set, is called with each cell as it is expanded. It must not
	// edit the map. A search for many goals may begin at those.
	OnExpand func(image.Point)
}

// Find returns a cheapest path between two cells, or [ErrNoPath].
func (r *Router) Find(from, to image.Point) (*Path, error) {
	p := new(Path)
	if err := r.Search(context.Background(), Query{From: from, To: []image.Point{to}}, p); err != nil {
		return nil, err
	}
	return p, nil
}

// Search answers q in p. It reuses p's memory, so once p and the Router are
// warm it allocates nothing, except now and then to catch up with edits. After
// an error p has no cells, unless [Query.Partial] asks for some, though it still
// tells which algorithm ran and how much it expanded.
func (r *Router) Search(ctx context.Context, q Query, p *Path) error {
	if p == nil {
		return errors.New("there is no Path to put the answer in")
	}
	if q.AnyAngle && ctx != nil && ctx.Err() == nil {
		r = r.forAnyAngle()
	}
	if p.reset(); r != nil {
		r.currentIndex() // even for a query that fails, or a deadline would change later paths
	}
	c, err := r.ready(ctx, q.Overlay)
	if err != nil {
		return err
	}
	if err := r.check(&q); err != nil {
		return err
	}
	meter := search.Meter{Table: c.table, Budget: math.MaxInt, Done: ctx.Done(), Watch: q.OnExpand, Where: q.Where}
	if q.MaxExpanded != nil {
		meter.Budget = *q.MaxExpanded
	}
	w := r.takeWorker(c, &p.home)
	err = w.answer(ctx, &q, &meter, p)
	r.idle.put(w, &p.home)
	if err != nil && (!q.Partial || !errors.Is(err, ErrGaveUp)) {
		algorithm := p.algorithm
		p.reset()
		p.algorithm = algorithm
	}
	p.expanded = meter.Expanded
	return err
}

func (r *Router) check(q *Query) error {
	hasGoals := len(q.To)+len(q.ToArea) > 0
	switch {
	case !hasGoals && q.Where == nil:
		return badQuery("the query has no goal")
	case !hasGoals && (q.Within != nil || q.Nearest || q.Partial):
		return badQuery("Within, Nearest and Partial measure the distance to To or ToArea, and Where alone gives none")
	case q.Within != nil && !(*q.Within >= 0):
		return badQuery("the distance to end within, %v, is not 0 or more", *q.Within)
	case q.MaxCost != nil && !(*q.MaxCost >= 0):
		return badQuery("the greatest cost, %v, is not 0 or more", *q.MaxCost)
	case q.MaxExpanded != nil && *q.MaxExpanded < 0:
		return badQuery("the limit of expansions, %d, is negative", *q.MaxExpanded)
	case q.Smooth && q.AnyAngle:
		return badQuery("Smooth and AnyAngle give different waypoints: ask for one of them")
	case q.Smooth && r.ruleAgainstWaypoints() != "":
		return badQuery("a path cannot be smoothed %s", r.ruleAgainstWaypoints())
	case q.AnyAngle && r.ruleAgainstWaypoints() != "":
		return badQuery("a path cannot run at any angle %s", r.ruleAgainstWaypoints())
	case q.Smooth && q.CostOnly:
		return badQuery("a cost-only query has no path to smooth")
	case q.AnyAngle && q.CostOnly:
		return badQuery("a cost-only query has no line at any angle")
	}
	if err := checkHeading(r.compiled.world.Layout, q.Heading); err != nil {
		return err
	}
	return algorithmNames.check(q.Algorithm)
}

func checkHeading(l lattice.Layout, h image.Point) error {
	if !h.In(image.Rect(-1, -1, 2, 2)) {
		return badQuery("heading %d,%d is not a step to a neighbour, such as 1,-1 for northeast", h.X, h.Y)
	}
	if h != (image.Point{}) && l.Heading(lattice.Toward(h)) == lattice.None {
		return badQuery("heading %d,%d points at a corner of a %v cell, not at a side", h.X, h.Y, grid.Layout(l))
	}
	return nil
}

// facing returns the first steps that a heading makes free, or none for no heading.
func facing(l lattice.Layout, heading image.Point) lattice.Set {
	if heading == (image.Point{}) {
		return 0
	}
	return l.Heading(lattice.Toward(heading)).Set()
}
