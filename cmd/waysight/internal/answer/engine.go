package answer

import (
	"context"
	"fmt"
	"sync"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Answer is the result of a request, in each form that it can be shown in. It
// is valid until its Scratch is used again or the map is edited.
type Answer interface {
	Status() Status
	// Summary says the result in a sentence or two.
	Summary() string
	Scene() *render.Scene
	encode(*Encoder)
}

// Status is how a request came out. Only a path has more than one way.
type Status string

// The outcomes.
const (
	OK      Status = "ok"
	Found   Status = "found"
	Nearest Status = "nearest"
	NoPath  Status = "no_path"
	GaveUp  Status = "gave_up"
)

// Engine answers requests about one map. Any number of queries may run at
// once, but an edit must run alone.
type Engine struct {
	m      *grid.Map
	router func() (*route.Router, error)
	rules  string // the router's, as a key
	others routerCache
	sight  func() (*sight.Scene, error)
}

// Scratch is the memory of an answer, for one goroutine to use again and again.
type Scratch struct {
	path  PathAnswer
	field fieldAnswer
	view  viewAnswer
}

// NewEngine returns an Engine for requests that have the rules of base, or
// that were parsed with it. It prepares nothing until it is needed.
func NewEngine(m *grid.Map, base *Request) *Engine {
	rules := base.rules
	return &Engine{
		m:      m,
		router: sync.OnceValues(func() (*route.Router, error) { return route.New(m, rules) }),
		rules:  rulesKey(base),
		sight:  sync.OnceValues(func() (*sight.Scene, error) { return sight.New(m) }),
	}
}

// Map returns the map, as the edits so far have left it.
func (e *Engine) Map() *grid.Map { return e.m }

// Router returns the Router of the Engine's own rules.
func (e *Engine) Router() (*route.Router, error) { return e.router() }

func (e *Engine) routerFor(r *Request) (*route.Router, error) {
	if r.ownRules {
		if key := rulesKey(r); key != e.rules {
			return e.others.get(e.m, key, r.rules)
		}
	}
	return e.router()
}

// Answer answers a query, or makes an edit. That there is no path is an
// answer, not an error.
func (e *Engine) Answer(ctx context.Context, r *Request, scratch *Scratch) (Answer, error) {
	u := units{e.m, r.world}
	if err := u.check(); err != nil {
		return nil, err
	}
	a, err := e.dispatch(ctx, u, r, scratch)
	if err != nil {
		return nil, u.explain(err, r)
	}
	return a, nil
}

func (e *Engine) dispatch(ctx context.Context, u units, r *Request, scratch *Scratch) (Answer, error) {
	if r.Op.IsEdit() {
		return edit(u, r)
	}
	if r.Op&moving != 0 {
		router, err := e.routerFor(r)
		switch {
		case err != nil:
			return nil, err
		case r.Op == Path:
			return &scratch.path, scratch.path.find(ctx, router, u, r)
		}
		return &scratch.field, scratch.field.fill(ctx, router, u, r)
	}
	scene, err := e.sight()
	switch {
	case err != nil:
		return nil, err
	case r.Op == View:
		return &scratch.view, scratch.view.look(scene, u, r)
	}
	return placeGuards(ctx, scene, u, r)
}

// Count returns a number with its noun: "1 cell", "2 cells".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
