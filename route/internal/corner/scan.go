package corner

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
)

// Scan is the memory of one scan at a time. Each result holds until the next.
type Scan struct {
	finder *Finder
	found  []uint32
	work   int // steps taken and words read
}

// Reach returns the numbers of the corners at which a shortest path from p may
// first bend. Each can be walked to diagonal steps first.
func (s *Scan) Reach(f *Finder, p image.Point) []uint32 { return s.from(f, p, falling|rising) }

// Links is Reach for a path that bends at the corner p itself.
func (s *Scan) Links(f *Finder, p image.Point) []uint32 {
	return s.from(f, p, slants[f.table.Steps[f.table.AxialCell(p)]])
}

// MeanWork returns the work of a scan, over a fixed sample of all cells.
func (f *Finder) MeanWork() int64 {
	const samples = 1024
	var s Scan
	total := int64(0)
	for i := range int64(samples) {
		// A stride near the golden ratio spreads the samples evenly.
		s.Reach(f, image.Pt(int(i*633%samples*int64(f.table.Width)/samples), int(i*int64(f.table.Height)/samples)))
		total += int64(s.work)
	}
	return total / samples
}

func (s *Scan) from(f *Finder, p image.Point, quadrants slant) []uint32 {
	*s = Scan{finder: f, found: s.found[:0]}
	t := f.table
	c := t.AxialCell(p)
	var open [4][2]int // how far each straight ray goes, by slant
	for rays := t.Steps[c] & lattice.Straights; rays != 0; rays = rays.Rest() {
		d := rays.First()
		place := f.layout.Place(d, p)
		open[d/2] = [2]int{s.run(place, falling, unlimited), s.run(place, rising, unlimited)}
		s.keep(c+lattice.Cell(min(open[d/2][0], open[d/2][1]))*t.Offset[d], falling|rising)
	}
	for sweeps := t.Steps[c] &^ lattice.Straights; sweeps != 0; sweeps = sweeps.Rest() {
		d := sweeps.First()
		kind := slantOf(d)
		if quadrants&kind == 0 {
			continue
		}
		length, end := 1, c+t.Offset[d]
		for ; t.Steps[end].Has(d) && slants[t.Steps[end]]&kind == 0; length++ {
			end += t.Offset[d]
		}
		if s.work += length; s.keep(end, kind) {
			length--
		}
		for _, ray := range [...]lattice.Dir{d.Turn(-1), d.Turn(1)} {
			s.octant(p, d, length, ray, open[ray/2][kind>>1])
		}
	}
	return s.found
}

// keep adds c to the result if it is a corner of the given kind.
func (s *Scan) keep(c lattice.Cell, kind slant) bool {
	if slants[s.finder.table.Steps[c]]&kind == 0 {
		return false
	}
	s.found = append(s.found, s.finder.number(c))
	return true
}

// octant casts a ray from each of the first cells of a diagonal. A corner
// counts only if it is nearer than the end of every earlier ray: the way to
// any other is as short through a corner that was found before.
func (s *Scan) octant(p image.Point, diagonal lattice.Dir, length int, ray lattice.Dir, limit int) {
	t, kind, layout := s.finder.table, slantOf(diagonal), &s.finder.layout
	c, place, by := t.AxialCell(p), layout.Place(ray, p), layout.Move(ray, diagonal.Delta())
	for ; length > 0 && limit > 1; length-- {
		if c, place = c+t.Offset[diagonal], place+by; !t.Steps[c].Has(ray) {
			return
		}
		if n := s.run(place, kind, limit); n < limit {
			s.keep(c+lattice.Cell(n)*t.Offset[ray], kind)
			limit = n
		}
	}
}

const unlimited = 1 << 30

// run returns how many steps the ray from a place takes to its next stop, or
// at least limit if it takes that many.
func (s *Scan) run(place int, kind slant, limit int) int {
	words, first := s.finder.stops, (place+1)>>6
	i, stops := first, words[first][kind>>1&1]&(^uint64(0)<<((place+1)&63))
	for stops == 0 && (i+1)*64 < place+limit {
		i++
		stops = words[i][kind>>1&1]
	}
	s.work += i - first + 1
	return i*64 + bits.TrailingZeros64(stops) - place
}
