package answer

import (
	"cmp"
	"context"
	"image"
	"sync"
	"time"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Session answers requests about one map. Any number of goroutines may use it:
// queries run together, and an edit runs alone.
type Session struct {
	// Format and Report tell of the map's file, whose objects can be named in
	// place of points. No exported field may change once the Session is in use.
	Format string
	Report diag.Report
	// SetCell and Define are how cells and terrains are edited, by default with
	// the map's own methods.
	SetCell func(image.Point, grid.Terrain) error
	Define  func(grid.Terrain) error
	// OnCutCorners, if not nil, is called for each query whose steps may cut corners.
	OnCutCorners func()
	// BeforeEdit, if not nil, is called before each edit, while no query runs.
	BeforeEdit func() error

	mu        sync.RWMutex // held for writing during an edit
	m         *grid.Map
	overrides map[string]float64 // of terrain, in its own rules
	routers   routers
	overlays  overlays
	roster    roster
	sight     func() (*sight.Scene, error)
}

// NewSession returns a Session for requests that have the rules of base, or
// that were parsed with it. It takes m over, and prepares nothing until it is needed.
func NewSession(m *grid.Map, base *Request) *Session {
	return &Session{
		SetCell:   m.Set,
		Define:    m.Define,
		m:         m,
		overrides: base.rules.Terrain,
		routers:   routers{m: m, own: newLazyRouter(m, base.Rules()), most: mostRouters},
		overlays:  overlays{m: m, byName: map[string]*route.Overlay{}},
		sight:     sync.OnceValues(func() (*sight.Scene, error) { return sight.New(m) }),
	}
}

// LimitRouters makes s keep at most n Routers beside its own. Call it before s is in use.
func (s *Session) LimitRouters(n int) { s.routers.most = n }

// Read calls read with the map, and holds back edits until it returns.
func (s *Session) Read(read func(*grid.Map) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return read(s.m)
}

// Edit calls change with the map, while nothing else uses it.
func (s *Session) Edit(change func(*grid.Map) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.BeforeEdit != nil {
		if err := s.BeforeEdit(); err != nil {
			return err
		}
	}
	return change(s.m)
}

// Router returns the Router of the Session's own rules, to give it an index.
func (s *Session) Router() (*route.Router, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.routers.own.get()
}

// Answer answers a query, or makes an edit, and returns the request's error or
// else that of use. That there is no path is an answer, not an error.
//
// An answer reads the map as it is shown, so edits are held back until use
// returns. It must not keep the answer, or call the Session.
func (s *Session) Answer(ctx context.Context, r *Request, scratch *Scratch, use func(Answer) error) error {
	run := func(m *grid.Map) error {
		u := units{m, s.Report.Objects, r.world}
		if err := cmp.Or(r.CheckOn(m), u.check()); err != nil {
			return err
		}
		a, err := s.dispatch(ctx, u, r, scratch)
		if err != nil {
			return u.explain(err, r)
		}
		return use(a)
	}
	if r.Op.IsEdit() {
		return s.Edit(run)
	}
	return s.Read(run)
}

func (s *Session) dispatch(ctx context.Context, u units, r *Request, scratch *Scratch) (Answer, error) {
	switch {
	case r.Op&live != 0:
		return s.steer(ctx, u, r)
	case r.Op.IsEdit():
		return edited{u}, s.edit(u, r)
	case r.Op == Info:
		return s.describe(u)
	case r.Op&ruled != 0:
		return s.move(ctx, u, r, scratch)
	}
	scene, err := s.sight()
	switch {
	case err != nil:
		return nil, err
	case r.Op == View:
		return &scratch.view, scratch.view.look(scene, u, r)
	}
	return placeGuards(ctx, scene, u, r)
}

func (s *Session) routerFor(r *Request) (*route.Router, error) {
	if rules := r.Rules(); s.OnCutCorners != nil && rules.Moves == route.EightWay && rules.Corners != route.Strict {
		s.OnCutCorners()
	}
	return s.routers.get(r)
}

// move answers the queries that have rules of movement.
func (s *Session) move(ctx context.Context, u units, r *Request, scratch *Scratch) (Answer, error) {
	began := time.Now()
	router, err := s.routerFor(r)
	if err != nil {
		return nil, err
	}
	overlay, err := s.overlays.get(r.overlay)
	switch {
	case err != nil:
		return nil, err
	case r.Op == Agents:
		return plan(ctx, router, u, r, began)
	case r.Op == Connected:
		return connect(ctx, router, u, r)
	case r.Op == Field:
		return &scratch.field, scratch.field.fill(ctx, router, overlay, u, r)
	}
	a := &scratch.path
	if err := a.setQuery(overlay, u, r); err != nil {
		return nil, err
	}
	if r.inSight {
		scene, err := s.sight()
		if err == nil {
			err = scratch.lookouts.Restrict(ctx, scene, u.m, &a.Query, a.UnitSize)
		}
		if err != nil {
			return nil, err
		}
	}
	return a, a.find(ctx, router)
}
