package lattice

import "math/bits"

// CellSet is a set of cells that takes time in proportion to its members. The
// zero CellSet is empty, and takes no memory until a cell is added.
type CellSet struct {
	// Cells lists the members in the order in which they were added.
	Cells []Cell

	bits  []uint64
	words int
}

// Reset empties s, and readies it for planes of the given length.
func (s *CellSet) Reset(cells int) {
	for _, c := range s.Cells {
		s.bits[c>>6] = 0
	}
	s.Cells, s.words = s.Cells[:0], cells/64+1
}

// Has reports whether c is in s.
func (s *CellSet) Has(c Cell) bool { return len(s.Cells) > 0 && s.bits[c>>6]&(1<<(c&63)) != 0 }

// Add puts c in s.
func (s *CellSet) Add(c Cell) {
	if s.allocate(); s.bits[c>>6]&(1<<(c&63)) == 0 {
		s.bits[c>>6] |= 1 << (c & 63)
		s.Cells = append(s.Cells, c)
	}
}

// AddRun puts in s the cells from first to last, and passes over those that it
// has a word at a time.
func (s *CellSet) AddRun(first, last Cell) {
	s.allocate()
	for i := first >> 6; i <= last>>6; i++ {
		run := ^uint64(0) << max(first-i<<6, 0) & (^uint64(0) >> max(i<<6+63-last, 0))
		for fresh := run &^ s.bits[i]; fresh != 0; fresh &= fresh - 1 {
			s.Cells = append(s.Cells, i<<6+Cell(bits.TrailingZeros64(fresh)))
		}
		s.bits[i] |= run
	}
}

func (s *CellSet) allocate() {
	if len(s.bits) < s.words {
		s.bits = make([]uint64, s.words)
	}
}
