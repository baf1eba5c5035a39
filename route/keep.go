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
// The first path query after some edits does that work, whatever its budget or
// deadline. Raising a cost takes microseconds, and lowering one as long as it takes
// to visit the cells that it brings closer. Now and then, as edits pile up, r
// measures the map afresh. Beside hub labels it measures landmarks at once, for
// when those cannot answer.
//
// Costs are the same as without an index. Which of several cheapest paths is
// given depends on the earlier edits too, and on where among them r was queried.
func (r *Router) KeepIndex() error {
	if _, err := r.ready(context.Background(), nil); err != nil {
		return err
	}
	if !r.keeps.Swap(true) {
		if a := r.index.Load(); a != nil {
			return r.attach(context.Background(), a.labels(), a.landmarks)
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

func newKeeper(ctx context.Context, a *attachment, c *compiled, base *moves.Baseline) (*keeper, error) {
	k := &keeper{attachment: a, compiled: c, base: base, hubs: a.oracle}
	shared := true
	if a.landmarks != nil && len(a.landmarks.Planes) > 0 {
		k.room = len(a.landmarks.Planes)
	} else if k.room = int(defaultIndexBytes / landmark.LeastBytes(c.table)); k.room > 0 {
		var err error
		if a.landmarks, err = landmark.Build(ctx, c.table, defaultIndexBytes, func(float64) {}); err != nil {
			return nil, err
		}
		shared = false
	}
	k.live = landmark.Follow(a.landmarks, shared)
	a.landmarks = &k.live.Landmarks
	k.follower.Begin(c.world)
	return k, nil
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
	if k.outdated, k.oracle = true, k.hubs; k.base.Opened > 0 || t.Has(moves.Links) || t.Cheapest < k.base.Then.Cheapest {
		k.oracle = nil
	}
	// To spread the work of renewal, each time replaces one plane, or more in proportion
	// to how many cells have just changed.
	stale := k.base.Then.Open/64 + 16
	planes := 1 + landmark.MostPlanes*int64(max(k.base.Drift()-before, 0))/int64(stale)
	if k.base.Drift() >= stale {
		k.base, k.hubs, k.oracle = moves.NewBaseline(t), nil, nil
		k.live.Renew(t, k.room)
	}
	k.live.Update(t, k.edited, int(planes))
	k.edited = k.edited[:0]
}
