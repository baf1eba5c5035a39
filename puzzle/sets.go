package puzzle

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

// Relation is a way in which a set A can stand to a set B.
type Relation string

// The relations, in the order in which [Sets] lists them.
const (
	Equipotent   Relation = "EQUIPOTENT"    // as many elements
	Equivalent   Relation = "EQUIVALENT"    // the same elements
	Member       Relation = "MEMBER"        // A is an element of B
	PowerSet     Relation = "POWERSET"      // A is the set of all subsets of B
	ProperSubset Relation = "PROPER SUBSET" // B has all of A's elements, and more
	Subset       Relation = "SUBSET"        // B has all of A's elements
)

// SetsAnswer is how two sets compare.
type SetsAnswer struct {
	Relations    []Relation // all that hold
	SizeA, SizeB int        // the numbers of distinct elements
}

// Sets compares two sets, each written as braces around atoms and sets with
// commas between them. An atom is a run of letters, digits and '_'. Order and
// repeats do not count, at any depth. It takes time n log n in their length.
func Sets(a, b string) (*SetsAnswer, error) {
	for i, text := range [2]string{a, b} {
		if err := checkSet(&cursor{text: text}); err != nil {
			return nil, fmt.Errorf("set %c: %w", 'A'+i, err)
		}
	}
	u := universe{things: make([]thing, 1), atoms: map[string]identity{}, sets: map[string]identity{}}
	return u.compare(u.build(a), u.build(b)), nil
}

// identity stands for an atom or a set. Equal ones share it, and none has 0.
type identity uint32

// universe gives out identities.
type universe struct {
	things   []thing // by identity
	elements []identity
	atoms    map[string]identity
	sets     map[string]identity // by their elements in order; no singletons
	key      []byte
}

type thing struct {
	first, end uint32   // a set's part of elements, in order
	singleton  identity // the set of this alone, so that deep nesting needs no hashing
	isSet      bool
}

func (u *universe) add(t thing) identity {
	u.things = append(u.things, t)
	return identity(len(u.things) - 1)
}

func (u *universe) elementsOf(set identity) []identity {
	return u.elements[u.things[set].first:u.things[set].end]
}

// build returns the identity of a set that checkSet has passed.
func (u *universe) build(text string) identity {
	var items []identity // of all sets still open
	var starts []uint32  // where each one's begin
	for c := (cursor{text: text}); c.more(); c.take(',') {
		switch {
		case c.take('{'):
			starts = append(starts, uint32(len(items)))
		case c.take('}'):
			start := starts[len(starts)-1]
			items, starts = append(items[:start], u.set(items[start:])), starts[:len(starts)-1]
		default:
			items = append(items, u.atom(c.run(isAtomChar)))
		}
	}
	return items[0]
}

func (u *universe) atom(name string) identity {
	id := u.atoms[name]
	if id == 0 {
		id = u.add(thing{})
		u.atoms[name] = id
	}
	return id
}

// set reorders items.
func (u *universe) set(items []identity) identity {
	slices.Sort(items)
	if items = slices.Compact(items); len(items) == 1 {
		if u.things[items[0]].singleton == 0 {
			id := u.newSet(items)
			u.things[items[0]].singleton = id
		}
		return u.things[items[0]].singleton
	}
	u.key = u.key[:0]
	for _, id := range items {
		u.key = binary.LittleEndian.AppendUint32(u.key, uint32(id))
	}
	id := u.sets[string(u.key)]
	if id == 0 {
		id = u.newSet(items)
		u.sets[string(u.key)] = id
	}
	return id
}

func (u *universe) newSet(elements []identity) identity {
	first := len(u.elements)
	u.elements = append(u.elements, elements...)
	return u.add(thing{first: uint32(first), end: uint32(len(u.elements)), isSet: true})
}

func (u *universe) compare(a, b identity) *SetsAnswer {
	inB := make([]bool, len(u.things))
	for _, id := range u.elementsOf(b) {
		inB[id] = true
	}
	notSubset := func(id identity) bool {
		return !u.things[id].isSet || slices.ContainsFunc(u.elementsOf(id), func(e identity) bool { return !inB[e] })
	}
	sizeA, sizeB := len(u.elementsOf(a)), len(u.elementsOf(b))
	// 2^sizeB distinct subsets of B are all of them. The power is never formed.
	isPower := bits.OnesCount(uint(sizeA)) == 1 && bits.TrailingZeros(uint(sizeA)) == sizeB
	answer := &SetsAnswer{Relations: []Relation{}, SizeA: sizeA, SizeB: sizeB}
	note := func(r Relation, holds bool) {
		if holds {
			answer.Relations = append(answer.Relations, r)
		}
	}
	note(Equipotent, sizeA == sizeB)
	note(Equivalent, a == b)
	note(Member, inB[a])
	note(PowerSet, isPower && !slices.ContainsFunc(u.elementsOf(a), notSubset))
	note(ProperSubset, a != b && !notSubset(a))
	note(Subset, !notSubset(a))
	return answer
}
