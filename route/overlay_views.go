package route

import (
	"slices"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// overlayView is a map under an Overlay, as one Router meets it.
type overlayView struct {
	compiled
	router weak.Pointer[Router]

	mu     sync.Mutex
	behind atomic.Bool
	edited lattice.CellSet // since it last caught up
}

// overlayViews holds a view for each Router that has used an Overlay.
type overlayViews struct {
	adding sync.Mutex
	list   atomic.Pointer[[]*overlayView]
}

func (vs *overlayViews) all() []*overlayView {
	if list := vs.list.Load(); list != nil {
		return *list
	}
	return nil
}

// edited tells each view of a change to a cell.
func (vs *overlayViews) edited(c lattice.Cell) {
	for _, v := range vs.all() {
		if len(v.edited.Cells) == 0 {
			v.behind.Store(true)
		}
		v.edited.Add(c)
	}
}

// of returns r's view, up to date with the map and the overlay's cells.
func (vs *overlayViews) of(r *Router, cells *moves.Overlay) *compiled {
	v := vs.find(r)
	if v == nil {
		v = vs.add(r, cells)
	}
	if v.catchUp(); v.behind.Load() {
		v.followOverlay()
	}
	return &v.compiled
}

func (vs *overlayViews) find(r *Router) *overlayView {
	for _, v := range vs.all() {
		if v.router == r.self {
			return v
		}
	}
	return nil
}

// add also lets go of the views of Routers that are no more.
func (vs *overlayViews) add(r *Router, cells *moves.Overlay) *overlayView {
	vs.adding.Lock()
	defer vs.adding.Unlock()
	if v := vs.find(r); v != nil {
		return v
	}
	c := &r.compiled
	v := &overlayView{compiled: compiled{world: c.world, rules: c.rules, overlay: cells, jumps: c.jumps}, router: r.self}
	v.edited.Reset(cells.Cells())
	live := slices.DeleteFunc(slices.Clone(vs.all()), func(v *overlayView) bool { return v.router.Value() == nil })
	vs.list.Store(new(append(live, v)))
	return v
}

func (v *overlayView) followOverlay() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.behind.Load() {
		v.table.PatchExtras(v.edited.Cells, v.changed)
		v.edited.Reset(v.table.Cells())
		v.behind.Store(false)
	}
}
