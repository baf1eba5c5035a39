package store

import (
	"image"
	"slices"
	"testing"
)

type recorder struct {
	rebuilds  int
	patchCost int64
	patches   []image.Point
}

func (r *recorder) Rebuild()            { r.rebuilds++ }
func (r *recorder) Patch(p image.Point) { r.patches = append(r.patches, p) }

func (r *recorder) PatchCost() int64 { return r.patchCost }

func TestFollowerReplaysWhatTheLogCoversAndRebuildsOtherwise(t *testing.T) {
	w := &World{Kinds: make([]Kind, 2)}
	w.Init(7, 1, make([]uint8, 7))
	var f Follower
	f.CatchUp(w, new(recorder))
	for _, edits := range []int{0, 1, 1000, w.Log.capacity, 30, w.Log.capacity + 1, 5, -1, 3, w.Log.capacity} {
		var want recorder
		for i := range edits {
			p := image.Pt(i*i%7, 0)
			w.SetCell(p, 1-w.Cells[p.X])
			w.SetCell(p, w.Cells[p.X]) // no change, so no edit
			want.patches = append(want.patches, p)
		}
		if edits < 0 {
			w.SetKind(1, Kind{Blocked: true})
		}
		if edits < 0 || edits > w.Log.capacity {
			want = recorder{rebuilds: 1}
		}
		var got recorder
		if f.CatchUp(w, &got); got.rebuilds != want.rebuilds || !slices.Equal(got.patches, want.patches) {
			t.Fatalf("after %d edits got %v, want %v", edits, got, want)
		}
	}
}

func TestFollowerRebuildsWhenThatIsCheaper(t *testing.T) {
	w := &World{Kinds: make([]Kind, 2)}
	w.Init(200, 200, make([]uint8, 200*200))
	var f Follower
	f.CatchUp(w, new(recorder))
	for y, c := range []struct{ edits, rebuilds int }{{3, 0}, {5, 1}} {
		for x := range c.edits {
			w.SetCell(image.Pt(x, y), 1)
		}
		got := recorder{patchCost: 10_000}
		if f.CatchUp(w, &got); got.rebuilds != c.rebuilds {
			t.Errorf("%d edits of a quarter of the map each gave %d rebuilds", c.edits, got.rebuilds)
		}
	}
}
