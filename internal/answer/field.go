package answer

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// FieldAnswer is the answer to a request for a field.
type FieldAnswer struct {
	Query   route.FieldQuery
	Field   route.Field
	HasNext bool // the field gives next steps

	units
}

func (a *FieldAnswer) fill(ctx context.Context, router *route.Router, u units, r *Request) (err error) {
	if r.from != nil && r.to != nil {
		return errors.New("a field takes --from or --to, not both")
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
			return errors.New("the map marks no start or goal: give --from X,Y or --to X,Y")
		}
	}
	a.units, a.Query, a.HasNext = u, q, len(q.To) > 0 && r.rules.TurnCost == 0
	return router.Field(ctx, q, &a.Field)
}

// Status implements [Answer].
func (*FieldAnswer) Status() Status { return OK }

func (a *FieldAnswer) encode(e *Encoder) {
	e.key("costs").grid(a.m.Bounds().Size(), func(p image.Point) {
		if cost, ok := a.Field.Cost(p); ok {
			e.number(cost)
		} else {
			e.raw("null")
		}
	})
	if !a.HasNext {
		return
	}
	e.key("next").grid(a.m.Bounds().Size(), func(p image.Point) {
		if next, ok := a.Field.Next(p); ok {
			e.cell(next)
		} else {
			e.raw("null")
		}
	})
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
