package answer

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// FieldAnswer is the answer to a request for a field.
type FieldAnswer struct {
	Query   route.FieldQuery
	Field   route.Field
	HasNext bool // the field gives next steps

	units
	sparse bool
	order  []int32 // if sparse, y×width+x of each cell that was reached
}

func (a *FieldAnswer) fill(ctx context.Context, router *route.Router, overlay *route.Overlay, u units, r *Request) (err error) {
	q := route.FieldQuery{MaxCost: r.maxCost, Heading: r.heading.step(), Overlay: overlay, IgnoreOwn: r.ignoreOwn}
	if err := setEnds(&q, u, r); err != nil {
		return err
	}
	if q.Avoid, err = u.cells(nil, "avoid", r.avoid); err != nil {
		return err
	}
	if q.Extra, err = u.extras(nil, r.extra); err != nil {
		return err
	}
	if a.sparse = r.sparse; a.sparse && q.MaxCost == nil {
		// Only a bounded field is kept as a list, so give a bound that no cell exceeds.
		const dearestStep = 20 * grid.MaxCost
		q.MaxCost = new(largestSeed + dearestStep*float64(u.m.Width()*u.m.Height()))
	}
	a.units, a.Query, a.HasNext = u, q, len(q.To) > 0 && r.rules.TurnCost == 0
	return router.Field(ctx, q, &a.Field)
}

// setEnds gives q its sources or its goals, and their own costs.
func setEnds(q *route.FieldQuery, u units, r *Request) error {
	option, given, ends := "from", r.from, &q.From
	if r.to != nil {
		option, given, ends = "to", r.to, &q.To
	}
	if given != nil {
		seeded := slices.ContainsFunc(given, func(p point) bool { return p.hasCost })
		return u.cellsWithCosts(option, given, func(p image.Point, cost float64) {
			if *ends = append(*ends, p); seeded {
				q.Seeds = append(q.Seeds, cost)
			}
		})
	}
	if start, ok := u.m.Start(); ok {
		q.From = []image.Point{start}
	} else if r.heading != "" {
		return fmt.Errorf("%s needs %s, since the map marks no start", r.spell("heading"), r.spell("from"))
	} else if q.To = u.m.Goals(); len(q.To) == 0 {
		return fmt.Errorf("the map marks no start or goal: give %s or %s", r.askFor("from"), r.askFor("to"))
	}
	return nil
}

// Status implements [Answer].
func (*FieldAnswer) Status() Status { return OK }

func (a *FieldAnswer) encode(e *Encoder) {
	if a.sparse {
		a.encodeSparse(e)
		return
	}
	size := a.m.Bounds().Size()
	e.key("costs").grid(size, func(p image.Point) { e.numberOrNull(a.Field.Cost(p)) })
	if a.HasNext {
		e.key("next").grid(size, func(p image.Point) { e.cellOrNull(a.Field.Next(p)) })
	}
}

func (a *FieldAnswer) encodeSparse(e *Encoder) {
	width := a.m.Width()
	a.order = a.order[:0]
	for p := range a.Field.All() {
		a.order = append(a.order, int32(p.Y*width+p.X))
	}
	slices.Sort(a.order)
	reached := func(yield func(image.Point) bool) {
		for _, i := range a.order {
			if !yield(image.Pt(int(i)%width, int(i)/width)) {
				return
			}
		}
	}
	encodeSeq(e.key("reached"), reached, func(p image.Point) {
		e.raw("[")
		e.int(p.X)
		e.raw(",")
		e.int(p.Y)
		e.raw(",")
		e.numberOrNull(a.Field.Cost(p))
		e.raw("]")
	})
	if a.HasNext {
		encodeSeq(e.key("next"), reached, func(p image.Point) { e.cellOrNull(a.Field.Next(p)) })
	}
	a.encodePoints(e, "points", reached)
}

// CostRange returns the costs of the cheapest and the dearest cell that was
// reached, or zeros if none was.
func (a *FieldAnswer) CostRange() (lowest, highest float64) {
	if a.Field.Len() == 0 {
		return 0, 0
	}
	lowest, highest = math.Inf(1), math.Inf(-1)
	for _, cost := range a.Field.All() {
		lowest, highest = min(lowest, cost), max(highest, cost)
	}
	return lowest, highest
}

// Summary implements [Answer].
func (a *FieldAnswer) Summary() string {
	reach := "can be reached from " + wording.OneOf(a.names(a.Query.From))
	if len(a.Query.To) > 0 {
		reach = "can reach " + wording.OneOf(a.names(a.Query.To))
	}
	lowest, highest := a.CostRange()
	cost := "of at most " + wording.Number(highest)
	if a.Field.Len() == 0 && a.Query.MaxCost != nil {
		cost = "of at most " + exact(*a.Query.MaxCost)
	} else if lowest != 0 {
		cost = fmt.Sprintf("from %s to %s", wording.Number(lowest), wording.Number(highest))
	}
	return fmt.Sprintf("%s %s, for a cost %s.", wording.Count(a.Field.Len(), "cell"), reach, cost)
}
