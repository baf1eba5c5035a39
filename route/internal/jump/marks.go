package jump

import (
	"image"
	"math/bits"
)

// marks holds the cells that are irregular for one query only. It is laid out
// as the shared Planes are, and is read on top of them.
type marks struct {
	bitPair
	used []int32 // the words that are not 0
}

func (m *marks) any() bool { return len(m.used) > 0 }

func (m *marks) clear() {
	for _, i := range m.used {
		m.stops[i], m.promising[i] = 0, 0
	}
	m.used = m.used[:0]
}

// add makes jump points of a cell and its neighbours.
func (m *marks) add(p *Planes, centre image.Point) {
	if len(m.stops) != p.layout.Words {
		m.bitPair = newBitPair(p.layout.Words)
	}
	if p.table.Hex() {
		m.addHexes(p, centre)
		return
	}
	r := image.Rectangle{centre.Sub(image.Pt(1, 1)), centre.Add(image.Pt(2, 2))}.Intersect(p.table.Bounds())
	for rays := p.rays; rays != 0; rays = rays.Rest() {
		d := rays.First()
		// Each line of r that runs along the ray goes from a to b, or from b to a.
		a, b, across, lines := r.Min, image.Pt(r.Max.X-1, r.Min.Y), image.Pt(0, 1), r.Dy()
		if d.Delta().X == 0 {
			b, across, lines = image.Pt(r.Min.X, r.Max.Y-1), image.Pt(1, 0), r.Dx()
		}
		first, last := p.layout.Place(d, a), p.layout.Place(d, b)
		low, high, by := min(first, last), max(first, last), p.layout.Move(d, across)
		for range lines {
			m.addRun(p, low, high)
			low, high = low+by, high+by
		}
	}
}

func (m *marks) addHexes(p *Planes, centre image.Point) {
	for _, v := range [...]image.Point{{0, 0}, {0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}} {
		for rays := p.rays; rays != 0 && p.table.HasAxial(centre.Add(v)); rays = rays.Rest() {
			place := p.layout.Place(rays.First(), centre.Add(v))
			m.addRun(p, place, place)
		}
	}
}

// addRun sets stops from low to high. It sets the promise on them too, which
// halts a sweep there, and below them down to the stop before or the block's end.
func (m *marks) addRun(p *Planes, low, high int) {
	for i := high >> 6; ; i-- {
		upTo := ^uint64(0) >> max(i<<6+63-high, 0)
		run := upTo & (^uint64(0) << max(low-i<<6, 0))
		before := p.stops[i] & upTo &^ run
		if m.promising[i] == 0 {
			m.used = append(m.used, int32(i))
		}
		m.stops[i] |= run
		m.promising[i] |= upTo &^ (1<<max(bits.Len64(before)-1, 0) - 1)
		if before != 0 || i%blockWords == 0 && i<<6 <= low {
			return
		}
	}
}
