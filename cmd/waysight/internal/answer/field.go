package answer

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/route"
)

type fieldAnswer struct {
	units
	query   route.FieldQuery
	field   route.Field
	hasNext bool
}

func (a *fieldAnswer) fill(ctx context.Context, router *route.Router, u units, r *Request) (err error) {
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
	a.units, a.query, a.hasNext = u, q, len(q.To) > 0 && r.rules.TurnCost == 0
	return router.Field(ctx, q, &a.field)
}

func (*fieldAnswer) Status() Status { return OK }

func (a *fieldAnswer) encode(e *Encoder) {
	e.key("costs").grid(a.m.Bounds().Size(), func(p image.Point) {
		if cost, ok := a.field.Cost(p); ok {
			e.number(cost)
		} else {
			e.raw("null")
		}
	})
	if !a.hasNext {
		return
	}
	e.key("next").grid(a.m.Bounds().Size(), func(p image.Point) {
		if next, ok := a.field.Next(p); ok {
			e.cell(next)
		} else {
			e.raw("null")
		}
	})
}

func (a *fieldAnswer) highestCost() (highest float64) {
	for _, cost := range a.field.All() {
		highest = max(highest, cost)
	}
	return highest
}

func (a *fieldAnswer) Summary() string {
	reach := "can be reached from " + orList(a.names(a.query.From))
	if len(a.query.To) > 0 {
		reach = "can reach " + orList(a.names(a.query.To))
	}
	return fmt.Sprintf("%s %s, for a cost of at most %s.", Count(a.field.Len(), "cell"), reach, render.Number(a.highestCost()))
}

func (a *fieldAnswer) Scene() *render.Scene {
	heat := &render.Heat{Cost: a.field.Cost, Max: a.highestCost()}
	if a.hasNext {
		heat.Next = a.field.Next
	}
	return &render.Scene{Map: a.m, Starts: a.query.From, Goals: a.query.To, Avoid: a.query.Avoid, Heat: heat}
}
