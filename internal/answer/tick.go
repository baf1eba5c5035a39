package answer

import (
	"strconv"

	"github.com/waysight/waysight/internal/wording"
)

// ticked is the answer to a tick: where the agents are now.
type ticked struct {
	units
	all *roster
}

func (ticked) Status() Status { return OK }

func (t ticked) Summary() string {
	return "A tick has passed for " + wording.Count(t.all.crowd.Len(), "agent") + "."
}

func (t ticked) encode(e *Encoder) {
	floors := t.hasFloors()
	encodeSeq(e.key("agents"), t.all.agents(), func(a *agent) {
		at := a.At()
		e.raw(`{"agent":`)
		e.raw(a.json)
		e.raw(`,"at":`)
		e.cell(at)
		e.raw(`,"arrived":`)
		e.raw(strconv.FormatBool(a.Arrived()))
		if floors {
			e.key("place").placeOrNull(t.m.Place(at))
		}
		if t.world {
			e.key("point").pair(t.m.Center(at))
		}
		e.raw("}")
	})
}
