package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Seam is many open ends whose far ends all lie the same long way off, as along the
// edge of a world that wraps. An estimate takes them as one.
type Seam struct {
	SeamKey
	Bounds  image.Rectangle // of the ends, in axial coordinates
	Out, In Price           // the least of theirs
}

// SeamKey is what the ends of a Seam share.
type SeamKey struct {
	Shift           image.Point // to the far end
	Floor, FarFloor int
}

const leastSeam = 32 // ends

// seams is the part of a Table that sorts ends into Seams and others.
type seams struct {
	Seams []Seam

	lone    []LinkEnd // those in none, if there are any Seams
	sizes   map[SeamKey]int32
	changed bool
}

// LoneEnds returns, in order, some of LinkEnds: at least the open ones that are in no Seam.
func (t *Table) LoneEnds() []LinkEnd {
	if len(t.Seams) == 0 {
		return t.LinkEnds
	}
	return t.lone
}

// seamKey reports false for a link that is a mere hop.
func (t *Table) seamKey(e LinkEnd) (key SeamKey, ok bool) {
	key = SeamKey{t.Axial(e.Far).Sub(t.Axial(e.Cell)), t.world.FloorOf(t.Point(e.Cell).Y), t.world.FloorOf(t.Point(e.Far).Y)}
	return key, key.Floor != key.FarFloor || lattice.Span(key.Shift, image.Point{}) > hop
}

func (t *Table) countInSeam(key SeamKey, n int) {
	if t.sizes == nil {
		t.sizes = map[SeamKey]int32{}
	}
	if t.sizes[key] += int32(n); t.sizes[key] == 0 {
		delete(t.sizes, key)
	}
	t.changed = t.changed || t.sizes[key] >= leastSeam
}

// Finish must follow the last of some patches. Where links have changed on a map that
// has seams, it takes time in proportion to all links.
func (t *Table) Finish() {
	if !t.changed {
		return
	}
	t.Seams, t.lone, t.changed = t.Seams[:0], t.lone[:0], false
	numbers := map[SeamKey]int{}
	for _, e := range t.LinkEnds {
		if !e.Open() {
			continue
		}
		key, _ := t.seamKey(e)
		i, known := numbers[key]
		if !known && t.sizes[key] < leastSeam {
			t.lone = append(t.lone, e)
			continue
		}
		if !known {
			i, numbers[key], t.Seams = len(t.Seams), len(t.Seams), append(t.Seams, Seam{SeamKey: key, Out: Closed, In: Closed})
		}
		s := &t.Seams[i]
		s.Bounds, s.Out, s.In = s.Bounds.Union(lattice.Square(t.Axial(e.Cell), 1)), cheaper(s.Out, e.Out), cheaper(s.In, e.In)
	}
}

func cheaper(a, b Price) Price { return Price(min(uint32(a), uint32(b))) } // Closed wraps to the top
