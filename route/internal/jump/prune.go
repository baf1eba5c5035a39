package jump

import (
	"encoding/binary"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// pruner decides which steps from an irregular cell no detour beats. Borders
// between terrains repeat a few patterns, so it remembers its answers.
type pruner struct {
	table    *moves.Table
	detours  *detours
	backward bool
	memo     *[1 << memoBits]memoEntry // made when first needed
}

const memoBits = 12

// memoEntry has all that an answer depends on as its key: the kinds of the 3×3
// cells, the walks, the arrival, and the search's direction.
type memoEntry struct {
	key  uint64
	rest uint32
	keep lattice.Set
}

func (p *pruner) reset(planes *Planes, backward bool) {
	if p.table != planes.table && p.memo != nil { // whose kinds may have had other prices
		clear(p.memo[:])
	}
	if p.table, p.detours, p.backward = planes.table, &planes.forward, backward; backward {
		p.detours = &planes.backward
	}
}

// keep returns the directions that are worth trying from c. Detours keep to the
// cells that the given walks lead to.
func (p *pruner) keep(c lattice.Cell, arrival lattice.Dir, walks lattice.Set) lattice.Set {
	if p.memo == nil {
		p.memo = new([1 << memoBits]memoEntry)
	}
	kinds, first, stride := p.table.Kinds, int(c)-1, p.table.Stride
	row := func(i int) uint32 { return binary.LittleEndian.Uint32(kinds[i:i+4]) & 0xffffff }
	key := uint64(row(first-stride)) | uint64(row(first))<<24 | uint64(walks)<<48 | uint64(arrival+1)<<56
	if p.backward {
		key |= 1 << 63
	}
	rest := row(first + stride)
	entry := &p.memo[(key*0x9e3779b97f4a7c15+uint64(rest)*0xc2b2ae3d27d4eb4f)>>(64-memoBits)]
	if entry.key != key || entry.rest != rest {
		*entry = memoEntry{key, rest, p.decide(c, arrival, walks)}
	}
	return entry.keep
}

func (p *pruner) decide(c lattice.Cell, arrival lattice.Dir, walks lattice.Set) lattice.Set {
	t, detours := p.table, p.detours[arrival]
	var prices [8]lattice.Cost
	for d, offset := range &t.Offset {
		prices[d] = lattice.Cost(t.Price(c + offset))
	}
	keep, own := t.Successors(false)[arrival][lattice.All], lattice.Cost(t.Price(c))
	for i := range detours {
		// The tests are sign bits, as no branch could be predicted.
		way := &detours[i]
		cheaper := prices[way.via&7]*way.viaLength + prices[way.end&7]*way.endLength - own*way.ownLength - way.tie
		legal := lattice.Cost(way.needs&^walks) - 1
		keep &^= way.replaces & lattice.Set((cheaper&legal)>>63)
	}
	return keep
}
