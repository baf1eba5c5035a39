package answer

import (
	"context"
	"fmt"
	"image"

	"github.com/waysight/waysight/route"
)

// connection is the answer to whether there is a path.
type connection struct {
	units
	from, to image.Point
	exists   bool
}

func connect(ctx context.Context, router *route.Router, u units, r *Request) (_ Answer, err error) {
	a := connection{units: u}
	if a.from, err = u.start(r); err != nil {
		return nil, err
	}
	if r.to != nil {
		a.to, err = u.cell("to", r.to)
	} else if goals := u.m.Goals(); len(goals) == 1 {
		a.to = goals[0]
	} else {
		err = fmt.Errorf("the map marks %d goals, not one: give %s", len(goals), r.askFor("to"))
	}
	if err == nil {
		a.exists, err = router.Connected(ctx, a.from, a.to)
	}
	return a, err
}

func (connection) Status() Status { return OK }

func (a connection) Summary() string {
	if a.exists {
		return fmt.Sprintf("There is a path from %s to %s.", a.name(a.from), a.name(a.to))
	}
	return fmt.Sprintf("No path from %s to %s.", a.name(a.from), a.name(a.to))
}

func (a connection) encode(e *Encoder) { e.key("connected").raw(fmt.Sprint(a.exists)) }
