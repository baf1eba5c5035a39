package nearest

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func tireless(int) bool { return true }

func distance(p image.Point, points ...image.Point) int64 {
	least := int64(math.MaxInt64)
	for _, q := range points {
		dx, dy := int64(p.X-q.X), int64(p.Y-q.Y)
		least = min(least, dx*dx+dy*dy)
	}
	return least
}

func areas(points ...image.Point) (cells []image.Rectangle) {
	for _, p := range points {
		cells = append(cells, image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	return cells
}

func TestFinderAgainstBruteForce(t *testing.T) {
	var f Finder
	tabletest.Seeds(t, 300, func(t *testing.T, r *rand.Rand) {
		width, height := 1+r.IntN(25), 1+r.IntN(25)
		points := make([]image.Point, tabletest.Pick(r, 1, 2, 5, 40))
		for i := range points {
			points[i] = image.Pt(r.IntN(width), r.IntN(height))
		}
		rings, takable, rarity := map[int64][]image.Point{}, map[image.Point]bool{}, tabletest.Pick(r, 1, 10, 200)
		var want, got []int64
		for i := range width * height {
			p := image.Pt(i%width, i/width)
			d := distance(p, points...)
			if rings[d], takable[p] = append(rings[d], p), r.IntN(rarity) == 0; takable[p] {
				want = append(want, d)
			}
		}
		slices.Sort(want)

		f.Aim(areas(points...), image.Rect(0, 0, width, height), tireless)
		take := func(p image.Point) bool { return takable[p] }
		for d, ok := f.Least(0, tireless, take); ok; d, ok = f.Least(d+1, tireless, take) {
			var ring []image.Point // in reading order, which keeps a caller's cells sorted
			if !f.At(d, tireless, func(p image.Point) { ring = append(ring, p) }) || !slices.Equal(ring, rings[d]) {
				t.Fatalf("at %d from %v: got %v, want %v", d, points, ring, rings[d])
			}
			got = append(got, d)
		}
		if want = slices.Compact(want); !slices.Equal(got, want) {
			t.Fatalf("from %v: got the distances %v, want %v", points, got, want)
		}
	})
}

func TestFinderSpansTheLongestMap(t *testing.T) {
	var f Finder
	f.Aim(areas(image.Pt(0, 0), image.Pt(1, 2)), image.Rect(0, 0, grid.MaxSide, 3), tireless)
	far := image.Pt(grid.MaxSide-1, 0)
	want := distance(far, image.Pt(1, 2))
	if got, ok := f.Least(want-1e8, tireless, far.Eq); !ok || got != want {
		t.Errorf("got %d, %v, want %d", got, ok, want)
	}
}

func TestWorkFollowsTheAreaAndCanEndAScan(t *testing.T) {
	const side = 100
	var f Finder
	f.Aim([]image.Rectangle{image.Rect(0, 0, side, side/2)}, image.Rect(0, 0, side, side), tireless)
	for allowed, want := range map[int]bool{20 * side * side: true, side: false} {
		left := allowed
		work := func(cells int) bool { left -= cells; return left >= 0 }
		if _, ok := f.Least(1, work, image.Pt(0, side-1).Eq); ok != want {
			t.Errorf("with work for %d cells: got %v, and %d left", allowed, ok, left)
		}
	}
}
