package engine

import (
	"context"
	"math"
	"slices"

	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/route"
)

type field struct {
	route.Field
	world *world
}

// field fills one that it is given, or else a new one.
func (e *engine) field(r *router, in *wire.Reader, out *wire.Message) error {
	f, fresh := new(field), !in.Bool()
	if !fresh {
		f = object[*field](e, in)
	}
	toward, ends := in.Bool(), in.Points(nil)
	seeds := make([]float64, len(ends))
	for i := range seeds {
		seeds[i] = in.Float()
	}
	var shared route.Query
	e.readQuery(in, &shared)
	q := route.FieldQuery{From: ends, Heading: shared.Heading, Avoid: shared.Avoid, Extra: shared.Extra, Overlay: shared.Overlay, IgnoreOwn: shared.IgnoreOwn, MaxCost: shared.MaxCost}
	if toward {
		q.From, q.To = nil, ends
	}
	if slices.ContainsFunc(seeds, func(seed float64) bool { return seed != 0 }) {
		q.Seeds = seeds
	}
	err := e.afford(r.cells)
	if f.world = r.world; err == nil {
		err = r.Field(context.Background(), q, &f.Field)
	}
	if err == nil && fresh {
		e.keep(f, out)
	}
	return err
}

func fieldCost(f *field, in *wire.Reader, out *wire.Message) error {
	cost, ok := f.Cost(in.Point())
	if !ok {
		cost = math.Inf(1)
	}
	out.Floats(cost)
	return nil
}

func fieldNext(f *field, in *wire.Reader, out *wire.Message) error {
	out.MaybePoint(f.Next(in.Point()))
	return nil
}

func (e *engine) fieldCosts(f *field, _ *wire.Reader, out *wire.Message) error {
	if err := e.afford(f.world.cells() / 4); err != nil {
		return err
	}
	out.Int(f.world.cells())
	out.Numbers = slices.Grow(out.Numbers, f.world.cells())[:1+f.world.cells()]
	costs, width := out.Numbers[1:], f.world.Width()
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	for p, cost := range f.All() {
		costs[p.Y*width+p.X] = cost
	}
	return nil
}

func (e *engine) fieldCells(f *field, _ *wire.Reader, out *wire.Message) error {
	if err := e.afford(f.Len()); err != nil {
		return err
	}
	out.Int(f.Len())
	out.Numbers = slices.Grow(out.Numbers, 3*f.Len())
	for p, cost := range f.All() {
		out.Point(p)
		out.Floats(cost)
	}
	return nil
}

func (e *engine) fieldPath(f *field, in *wire.Reader, out *wire.Message) error {
	return e.writePath(f.Path(in.Point(), &e.path), false, f.world, out)
}
