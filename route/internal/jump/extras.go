package jump

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// extras holds those of 3×3 cells, two to a word, which makes them quick to compare.
type extras [5]uint64

// halves says where in extras the neighbour in each direction is, and then the
// middle cell: at word i/2, in its upper half if i is odd.
var halves = [...]uint8{1, 6, 8, 7, 5, 4, 2, 0, 3}

func pair(low, high moves.Extra) uint64 { return uint64(uint32(low)) | uint64(uint32(high))<<32 }

// read takes the table's extras around c.
func (x *extras) read(t *moves.Table, c lattice.Cell) {
	north, here, south := t.Extras[int(c)-t.Stride-1:][:3], t.Extras[c-1:][:3], t.Extras[int(c)+t.Stride-1:][:3]
	x[0], x[1], x[2] = pair(north[0], north[1]), pair(here[0], here[1]), pair(south[0], south[1])
	x[3], x[4] = pair(north[2], south[2]), pair(here[2], 0)
}

// readLocal takes a query's. x must be zero.
func (x *extras) readLocal(t *moves.Table, local *moves.Local, c lattice.Cell) {
	for d, offset := range &t.Offset {
		x[halves[d]/2] |= pair(local.At(c+offset), 0) << (halves[d] % 2 * 32)
	}
	x[1] |= pair(0, local.At(c))
}

func (x *extras) at(d lattice.Dir) moves.Extra {
	return moves.Extra(x[halves[d]/2] >> (halves[d] % 2 * 32))
}

// all returns the bits that any of them has.
func (x *extras) all() moves.Extra {
	all := x[0] | x[1] | x[2] | x[3] | x[4]
	return moves.Extra(all | all>>32)
}

func (x *extras) avoided() (neighbours lattice.Set) {
	for d := range lattice.None {
		neighbours |= lattice.Set(uint32(x.at(d))>>31) << d
	}
	return neighbours
}

func (x *extras) equals(y *extras) bool {
	return (x[0]^y[0])|(x[1]^y[1])|(x[2]^y[2])|(x[3]^y[3])|(x[4]^y[4]) == 0
}

func (x *extras) hash() uint64 {
	return (x[0] + 17*x[1] + 257*x[2] + 4097*x[3] + 65537*x[4]) * 0xd6e8feb86659fd93
}
