package route

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/route/internal/search"
)

// The outcomes of a sound query that gives no path. A start or goal that is
// off the map or blocked is a [*grid.PointError] instead.
var (
	ErrNoPath = errors.New("no path")
	ErrGaveUp = errors.New("gave up: the search reached its limit of expansions")
)

// Query is a request for a path.
type Query struct {
	From image.Point
	// To holds the goals, of which the cheapest to reach is taken. A blocked one
	// is out of reach; it is an error if all are, unless Nearest is set.
	To []image.Point

	// Avoid holds cells that the unit may not step onto, such as those of other
	// units. They affect neither the corner rules nor the start.
	Avoid []image.Point

	// Nearest, if no goal can be reached, ends the path on the reachable cell
	// that is closest to one in a straight line, and of those the cheapest.
	Nearest bool

	// Smooth also finds [Path.Waypoints]. It cannot be combined with a turn
	// cost or a step-cost function.
	Smooth bool

	// CostOnly leaves the Path with its cost and end, but no cells.
	CostOnly bool

	Algorithm Algorithm

	// MaxExpanded, if set, ends the search with [ErrGaveUp] rather than expand
	// more cells than this. Such a query learns only by searching that a goal
	// is walled off, so that its outcome never depends on past edits. The limit
	// bounds the query's other work too, such as looking for the nearest cell.
	MaxExpanded *int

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
// warm it allocates nothing. After an error p has no cells, though it still
// tells which algorithm ran and how much it expanded.
func (r *Router) Search(ctx context.Context, q Query, p *Path) error {
	if p == nil {
		return errors.New("there is no Path to put the answer in")
	}
	p.reset()
	if err := r.ready(ctx); err != nil {
		return err
	}
	if err := r.check(&q); err != nil {
		return err
	}
	meter := search.Meter{Table: r.compiled.table, Budget: math.MaxInt, Done: ctx.Done(), Watch: q.OnExpand}
	if q.MaxExpanded != nil {
		meter.Budget = *q.MaxExpanded
	}
	w := r.takeWorker(&p.home)
	err := w.answer(ctx, &q, &meter, p)
	r.idle.put(w, &p.home)
	if err != nil {
		algorithm := p.algorithm
		p.reset()
		p.algorithm = algorithm
	}
	p.expanded = meter.Expanded
	return err
}

func (r *Router) check(q *Query) error {
	switch {
	case len(q.To) == 0:
		return errors.New("the query has no goal")
	case q.MaxExpanded != nil && *q.MaxExpanded < 0:
		return fmt.Errorf("the limit of expansions, %d, is negative", *q.MaxExpanded)
	case q.Smooth && r.compiled.rules.TurnPrice != 0:
		return errors.New("a path cannot be smoothed under a turn cost")
	case q.Smooth && r.stepCost != nil:
		return errors.New("a path cannot be smoothed under a step-cost function")
	case q.Smooth && q.CostOnly:
		return errors.New("a cost-only query has no path to smooth")
	}
	return algorithmNames.check(q.Algorithm)
}
