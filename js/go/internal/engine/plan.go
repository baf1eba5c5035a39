package engine

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/js/go/internal/wire"
)

func readAgents(in *wire.Reader) []crowd.Agent {
	agents := make([]crowd.Agent, in.Int())
	for i := range agents {
		agents[i] = crowd.Agent{From: in.Point(), To: in.Point()}
	}
	return agents
}

func (e *engine) plan(r *router, in *wire.Reader, out *wire.Message) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	agents, o := readAgents(in), crowd.Options{}
	for range in.Int() {
		switch string(in.Option()) {
		case "effort":
			o.Effort = new(in.Int())
		case "seconds":
			o.Time = max(1, time.Duration(min(in.Float(), 1e9)*float64(time.Second))) // 0 would mean no limit
		case "seed":
			o.Seed = uint64(in.Float())
		case "onProgress":
			o.Progress = func(p crowd.Progress) {
				if e.callBack(onProgress, p.Cost, p.LowerBound, p.Elapsed.Seconds(), 0) != 1 {
					stop()
				}
			}
		}
	}
	if err := e.afford(r.cells); err != nil {
		return err
	}
	plan, err := crowd.Solve(ctx, r.Router, agents, o)
	switch {
	case errors.Is(err, crowd.ErrNoPlan):
		out.Int(none)
		out.Text(err.Error())
	case errors.Is(err, crowd.ErrGaveUp):
		out.Int(gaveUp)
		out.Text(err.Error())
	case err != nil:
		return err
	default:
		out.Floats(found, plan.Cost, plan.LowerBound, float64(plan.Makespan))
		out.Bool(plan.Optimal)
		for _, path := range plan.Paths {
			out.Points(path)
		}
	}
	return nil
}

func check(r *router, in *wire.Reader, out *wire.Message) error {
	agents := readAgents(in)
	paths := make([][]image.Point, in.Int())
	for i := range paths {
		paths[i] = in.Points(nil)
	}
	cost, err := crowd.Check(r.Router, agents, paths)
	out.Floats(cost)
	return err
}
