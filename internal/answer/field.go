package answer

import (
	"context"
	"fmt"
	"image"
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

func (a *FieldAnswer) fill(ctx context.Context, router *route.Router, u units, r *Request) (err error) {
	if r.from != nil && r.to != nil {
		return fmt.Errorf("a field takes %s or %s, not both", r.spell("from"), r.spell("to"))
	}
	q := route.FieldQuery{MaxCost: r.maxCost}
	if q.From, err = u.cells(nil, "from", r.from); err != nil {
		return err
	}
	if q.To, err = u.cells(nil, "to", r.to); err != nil {
		return err
	}
	if q.Avoid, err = u.cells(nil, "avoid", r.avoid); err != nil {
		return err
	}
	if r.from == nil && r.to == nil {
		if start, ok := u.m.Start(); ok {
			q.From = []image.Point{start}
		} else if q.To = u.m.Goals(); len(q.To) == 0 {
			return fmt.Errorf("the map marks no start or goal: give %s or %s", r.askFor("from"), r.askFor("to"))
		}
	}
	if a.sparse = r.sparse; a.sparse && q.MaxCost == nil {
		// Only a bounded field is kept as a list, so give a bound that no cell exceeds.
		const dearestStep, dearestSeed = 20 * grid.MaxCost, 1e6
		q.MaxCost = new(dearestSeed + dearestStep*float64(u.m.Width()*u.m.Height()))
	}
	a.units, a.Query, a.HasNext = u, q, len(q.To) > 0 && r.rules.TurnCost == 0
	return router.Field(ctx, q, &a.Field)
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

// HighestCost returns the cost of the dearest cell that was reached.
func (a *FieldAnswer) HighestCost() (highest float64) {
	for _, cost := range a.Field.All() {
		highest = max(highest, cost)
	}
	return highest
}

// Summary implements [Answer].
func (a *FieldAnswer) Summary() string {
	reach := "can be reached from " + orList(a.names(a.Query.From))
	if len(a.Query.To) > 0 {
		reach = "can reach " + orList(a.names(a.Query.To))
	}
	return fmt.Sprintf("%s %s, for a cost of at most %s.", wording.Count(a.Field.Len(), "cell"), reach, wording.Number(a.HighestCost()))
}
