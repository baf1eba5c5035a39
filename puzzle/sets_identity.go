package puzzle

import (
	"hash/maphash"
	"slices"
)

// identity stands for an atom or a set. Equal ones share it, and none has 0.
type identity uint32

// universe gives out identities. Each thing has a spelling: for a set its
// elements in order, and for an atom a 0 and then its bytes, four to a word.
type universe struct {
	spellings []identity
	things    []thing // by identity

	// A table with open addressing, which needs no key of its own for each
	// thing, as a map would.
	slots  []slot
	filled int
	seed   maphash.Seed
}

type thing struct {
	end       uint32   // of its spelling, which begins where the last one's ends
	singleton identity // the set of this alone, so that deep nesting needs no hashing
}

type slot struct {
	hash uint32
	id   identity
}

// newUniverse takes a guess at the number of sets.
func newUniverse(sets int) *universe {
	return &universe{
		spellings: make([]identity, 0, sets),
		things:    make([]thing, 1, sets+1),
		slots:     make([]slot, 16),
		seed:      maphash.MakeSeed(),
	}
}

func (u *universe) spelling(id identity) []identity {
	return u.spellings[u.things[id-1].end:u.things[id].end]
}

func (u *universe) isSet(id identity) bool {
	spelling := u.spelling(id)
	return len(spelling) == 0 || spelling[0] != 0
}

// build returns the identity of a set that checkSet has passed.
func (u *universe) build(text string) identity {
	var (
		items  []identity // of all sets still open
		starts []uint32   // where each one's begin
	)
	for c := (cursor{text: text}); c.more(); c.take(',') {
		start := len(items)
		switch {
		case c.take('{'):
			starts = append(roomy(starts, 1), uint32(start))
		case c.take('}'):
			start, starts = int(starts[len(starts)-1]), starts[:len(starts)-1]
			items = append(items[:start], u.set(items[start:]))
		default:
			items = appendAtom(items, c.run(isAtomChar))
			items = append(items[:start], u.intern(items[start:]))
		}
	}
	return items[0]
}

func appendAtom(spelling []identity, name string) []identity {
	spelling = append(spelling, 0)
	for i := range len(name) {
		if i%4 == 0 {
			spelling = append(spelling, 0)
		}
		spelling[len(spelling)-1] |= identity(name[i]) << (i % 4 * 8)
	}
	return spelling
}

// set returns the identity of the set of items, which it reorders.
func (u *universe) set(items []identity) identity {
	slices.Sort(items)
	if items = slices.Compact(items); len(items) != 1 {
		return u.intern(items)
	}
	if u.things[items[0]].singleton == 0 {
		id := u.add(items)
		u.things[items[0]].singleton = id
	}
	return u.things[items[0]].singleton
}

func (u *universe) add(spelling []identity) identity {
	u.spellings = append(roomy(u.spellings, len(spelling)), spelling...)
	u.things = append(roomy(u.things, 1), thing{end: uint32(len(u.spellings))})
	return identity(len(u.things) - 1)
}

func (u *universe) intern(spelling []identity) identity {
	var hash uint64
	for _, word := range spelling {
		hash = maphash.Comparable(u.seed, hash+uint64(word))
	}
	s := u.probe(uint32(hash), func(id identity) bool { return slices.Equal(u.spelling(id), spelling) })
	if s.id != 0 {
		return s.id
	}
	id := u.add(spelling)
	*s = slot{uint32(hash), id}
	if u.filled++; 2*u.filled > len(u.slots) {
		u.grow()
	}
	return id
}

// probe returns the slot of a thing, or the empty one where it belongs.
func (u *universe) probe(hash uint32, is func(identity) bool) *slot {
	for i := hash; ; i++ {
		if s := &u.slots[i&uint32(len(u.slots)-1)]; s.id == 0 || s.hash == hash && is(s.id) {
			return s
		}
	}
}

func (u *universe) grow() {
	old := u.slots
	u.slots = make([]slot, 2*len(old))
	for _, s := range old {
		if s.id != 0 {
			*u.probe(s.hash, func(identity) bool { return false }) = s
		}
	}
}

// roomy makes room for n more by doubling. Append grows a long slice by only a
// quarter, and copies four times as much in all.
func roomy[T any](s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	return slices.Grow(s, max(len(s), n))
}
