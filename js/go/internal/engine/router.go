package engine

import (
	"context"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/route"
)

type router struct {
	*route.Router
	world *world
	size  int
	cells int // that its searches have states for
}

func (e *engine) newRouter(w *world, in *wire.Reader, out *wire.Message) error {
	rules := e.readRules(in)
	r := &router{world: w, size: rules.Size, cells: w.cells()}
	if rules.TurnCost != 0 {
		r.cells *= 3
	}
	err := e.afford(r.cells)
	if err == nil {
		r.Router, err = route.New(w.Map, rules)
	}
	if err != nil {
		return err
	}
	mover.Of(r.Router).Afford = func() error { return e.afford(r.cells / 4) }
	e.keep(r, out)
	return nil
}

func (e *engine) readRules(in *wire.Reader) (rules route.Rules) {
	for range in.Int() {
		switch string(in.Option()) {
		case "moves":
			rules.Moves = route.Moves(in.Int())
		case "corners":
			rules.Corners = route.Corners(in.Int())
		case "diagonal":
			rules.Diagonal = in.Float()
		case "jumpCost":
			rules.JumpCost = new(in.Float())
		case "turnCost":
			rules.TurnCost = in.Float()
		case "size":
			rules.Size = in.Int()
		case "terrain":
			rules.Terrain = readCosts(in)
		case "links":
			rules.Links = readCosts(in)
		case "minStepCost":
			rules.MinStepCost = in.Float()
		case "stepCost":
			rules.StepCost = func(from, to image.Point) float64 {
				return e.callBack(stepCost, float64(from.X), float64(from.Y), float64(to.X), float64(to.Y))
			}
		}
	}
	if rules.StepCost != nil && rules.MinStepCost == 0 {
		rules.MinStepCost = grid.MinCost
	}
	return rules
}

func readCosts(in *wire.Reader) map[string]float64 {
	costs := map[string]float64{}
	for range in.Int() {
		name := in.Text()
		costs[name] = in.Float()
	}
	return costs
}

func (e *engine) connected(r *router, in *wire.Reader, out *wire.Message) error {
	from, to := in.Point(), in.Point()
	if err := e.afford(r.cells); err != nil {
		return err
	}
	connected, err := r.Connected(context.Background(), from, to)
	out.Bool(connected)
	return err
}
