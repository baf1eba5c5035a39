package route

import (
	"context"
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/hub"
	"github.com/waysight/waysight/route/internal/landmark"
)

// KeepIndex has r keep its index through edits to the map, and any that it is
// given later. The [Index] itself never changes: r copies what it must mend.
//
// The first query after some edits does that work. Raising a cost takes
// microseconds, and lowering one as long as it takes to visit the cells that it
// brings closer. Now and then, as edits pile up, r measures the map afresh.
//
// Costs are the same as without an index. Which of several cheapest paths is
// given depends on the earlier edits too, and on where among them r was queried.
func (r *Router) KeepIndex() error {
	if _, err := r.ready(context.Background(), nil); err != nil {
		return err
	}
	if !r.keeps.Swap(true) {
		if a := r.index.Load(); a != nil {
			return r.attach(a.labels(), a.landmarks)
		}
	}
	return nil
}

// keeper mends an attachment after edits.
type keeper struct {
	*attachment
	compiled *compiled
	follower store.Follower

	base   *moves.Baseline // when the index was built, or last renewed
	hubs   *hub.Oracle     // of the base, whether or not they hold now
	live   *landmark.Live
	room   int // for planes
	edited []image.Rectangle
}

func newKeeper(a *attachment, c *compiled, base *moves.Baseline) *keeper {
	k := &keeper{attachment: a, compiled: c, base: base, hubs: a.oracle, live: landmark.Follow(a.landmarks)}
	if k.room = len(k.live.Planes); k.room == 0 {
		k.room = int(defaultIndexBytes / landmark.LeastBytes(c.table))
	}
	a.landmarks = &k.live.Landmarks
	k.follower.Begin(c.world)
	return k
}

func (k *keeper) catchUp() {
	k.compiled.catchUp()
	k.follower.CatchUp(k.compiled.world, k)
}

// Rebuild implements [store.Derived].
func (k *keeper) Rebuild() { k.edited = append(k.edited, k.compiled.table.Bounds()) }

// Patch implements [store.Derived].
func (k *keeper) Patch(p image.Point) {
	t := k.compiled.table
	k.edited = append(k.edited, t.Covering(lattice.Square(p, 1)).Inset(-1).Intersect(t.Bounds()))
}

// PatchCost implements [store.Derived].
func (k *keeper) PatchCost() int64 {
	side := int64(k.compiled.rules.Size) + 2
	return 2 * side * side
}

// Finish implements [store.Finisher].
func (k *keeper) Finish() {
	t, before := k.compiled.table, k.base.Drift()
	for _, r := range k.edited {
		k.base.Compare(t, r)
	}
	// Labels bound the costs from below for as long as nothing is cheaper.
	if k.outdated, k.oracle = true, k.hubs; k.base.Opened > 0 || t.Cheapest < k.base.Then.Cheapest {
		k.oracle = nil
	}
	k.renew(t, k.base.Drift()-before)
	k.live.Repair(t, k.edited)
	k.edited = k.edited[:0]
}

// renew measures new landmarks once one open cell in 64 has changed, or labels no
// longer hold. To spread that work it replaces one plane each time, or more in
// proportion to how many cells have just changed.
func (k *keeper) renew(t *moves.Table, changed int) {
	stale := k.base.Then.Open/64 + 16
	worn, planes := k.base.Drift() >= stale, 1+landmark.MostPlanes*int64(max(changed, 0))/int64(stale)
	if worn {
		k.base, k.hubs, k.oracle = moves.NewBaseline(t), nil, nil
	}
	bare := k.oracle == nil && len(k.live.Planes) == 0
	if bare {
		planes = landmark.MostPlanes
	}
	if (worn || bare) && k.room > 0 {
		k.live.Renew(t, k.room)
	}
	k.live.Measure(t, int(planes))
}
