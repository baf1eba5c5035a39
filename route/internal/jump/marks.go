package jump

import (
	"image"
	"math/bits"
)

// marks holds the cells that are irregular for one query only. It is laid out
// as the shared Planes are, and is read on top of them.
type marks struct {
	words []word
	used  []int32 // the words that are not 0
}

func (m *marks) any() bool { return len(m.used) > 0 }

func (m *marks) clear() {
	for _, i := range m.used {
		m.words[i] = word{}
	}
	m.used = m.used[:0]
}

// add makes jump points of the 3×3 cells around a point.
func (m *marks) add(p *Planes, centre image.Point) {
	if len(m.words) != len(p.words) {
		m.words = make([]word, len(p.words))
	}
	r := image.Rectangle{centre.Sub(image.Pt(1, 1)), centre.Add(image.Pt(2, 2))}.Intersect(p.table.Bounds())
	for rays := p.rays; rays != 0; rays = rays.Rest() {
		d := rays.First()
		layout := &p.layouts[d/2]
		// Each line of r that runs along the ray goes from a to b, or from b to a.
		a, b, across, lines := r.Min, image.Pt(r.Max.X-1, r.Min.Y), image.Pt(0, 1), r.Dy()
		if d.Delta().X == 0 {
			b, across, lines = image.Pt(r.Min.X, r.Max.Y-1), image.Pt(1, 0), r.Dx()
		}
		low, high, by := min(layout.Place(a), layout.Place(b)), max(layout.Place(a), layout.Place(b)), layout.Move(across)
		for range lines {
			m.addRun(p, low, high)
			low, high = low+by, high+by
		}
	}
}

// addRun sets stops from low to high. It sets the promise on them too, which
// halts a sweep there, and below them down to the stop before or the block's end.
func (m *marks) addRun(p *Planes, low, high int) {
	for i := high >> 6; ; i-- {
		upTo := ^uint64(0) >> max(i<<6+63-high, 0)
		run := upTo & (^uint64(0) << max(low-i<<6, 0))
		before := p.words[i].stops & upTo &^ run
		w := &m.words[i]
		if w.promising == 0 {
			m.used = append(m.used, int32(i))
		}
		w.stops |= run
		w.promising |= upTo &^ (1<<max(bits.Len64(before)-1, 0) - 1)
		if before != 0 || i%blockWords == 0 && i<<6 <= low {
			return
		}
	}
}

// has reports whether the cell at a place is marked.
func (m *marks) has(place int) bool { return m.words[place>>6].stops>>(place&63)&1 != 0 }

// run returns how many steps the ray from a place takes to its first mark, or
// more than n if it takes more.
func (m *marks) run(place, n int) int {
	i := (place + 1) >> 6
	stops := m.words[i].stops & (^uint64(0) << ((place + 1) & 63))
	for stops == 0 && (i+1)<<6 <= place+n {
		i++
		stops = m.words[i].stops
	}
	return i<<6 + bits.TrailingZeros64(stops) - place
}
