package jump

import (
	"encoding/binary"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// pruner decides which steps from an irregular cell no detour beats. Borders
// between terrains repeat a few patterns, so it remembers its answers.
type pruner struct {
	table    *moves.Table
	detours  *detours
	backward bool
	prices   []moves.Price // of the kinds, when the answers were found
	// Each is made when first needed.
	memo      *[1 << memoBits]memoEntry
	extraMemo *[1 << memoBits]extraEntry
}

const memoBits = 12

// memoEntry has all that an answer depends on as its key: the kinds of the 3×3
// cells, the walks, the arrival, and the search's direction.
type memoEntry struct {
	key  uint64
	rest uint32
	keep lattice.Set
}

// extraEntry is a memoEntry for cells that have extras too.
type extraEntry struct {
	memoEntry
	extras extras
}

func (p *pruner) reset(planes *Planes, backward bool) {
	prices := planes.table.KindPrices()
	if p.table != planes.table && !slices.Equal(p.prices, prices) {
		p.memo, p.extraMemo = nil, nil
	}
	p.prices = prices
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
	key, rest, hash := p.key(c, arrival, walks)
	entry := &p.memo[hash>>(64-memoBits)]
	if entry.key != key || entry.rest != rest {
		*entry = memoEntry{key, rest, p.decide(c, arrival, walks, new(extras))}
	}
	return entry.keep
}

// keepWithExtras is keep among cells that have extras.
func (p *pruner) keepWithExtras(c lattice.Cell, arrival lattice.Dir, walks lattice.Set, around *extras) lattice.Set {
	if p.extraMemo == nil {
		p.extraMemo = new([1 << memoBits]extraEntry)
	}
	key, rest, hash := p.key(c, arrival, walks)
	entry := &p.extraMemo[(hash+around.hash())>>(64-memoBits)]
	if entry.key != key || entry.rest != rest || !entry.extras.equals(around) {
		*entry = extraEntry{memoEntry{key, rest, p.decide(c, arrival, walks, around)}, *around}
	}
	return entry.keep
}

func (p *pruner) key(c lattice.Cell, arrival lattice.Dir, walks lattice.Set) (key uint64, rest uint32, hash uint64) {
	kinds, first, stride := p.table.Kinds, int(c)-1, p.table.Stride
	row := func(i int) uint32 { return binary.LittleEndian.Uint32(kinds[i:i+4]) & 0xffffff }
	key, rest = uint64(row(first-stride))|uint64(row(first))<<24|uint64(walks)<<48|uint64(arrival+1)<<56, row(first+stride)
	if p.backward {
		key |= 1 << 63
	}
	return key, rest, key*0x9e3779b97f4a7c15 + uint64(rest)*0xc2b2ae3d27d4eb4f
}

func (p *pruner) decide(c lattice.Cell, arrival lattice.Dir, walks lattice.Set, around *extras) lattice.Set {
	t, detours := p.table, p.detours[arrival]
	var prices [8]lattice.Cost
	for d, offset := range &t.Offset {
		prices[d] = lattice.Cost(t.Price(c+offset) + around.at(lattice.Dir(d)).Price())
	}
	keep, own := t.Successors(false)[arrival][lattice.All], lattice.Cost(t.Price(c)+around.at(lattice.None).Price())
	for i := range detours {
		// The tests are sign bits, as no branch could be predicted.
		way := &detours[i]
		cheaper := prices[way.via&7]*way.viaLength + prices[way.end&7]*way.endLength - own*way.ownLength - way.tie
		legal := lattice.Cost(way.needs&^walks) - 1
		keep &^= way.replaces & lattice.Set((cheaper&legal)>>63)
	}
	return keep
}
