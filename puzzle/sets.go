package puzzle

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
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
	u := newUniverse(strings.Count(a, "{") + strings.Count(b, "{"))
	return u.compare(u.build(a), u.build(b)), nil
}

func (u *universe) compare(a, b identity) *SetsAnswer {
	inB := make([]bool, len(u.things))
	for _, id := range u.spelling(b) {
		inB[id] = true
	}
	notSubset := func(id identity) bool {
		return !u.isSet(id) || slices.ContainsFunc(u.spelling(id), func(e identity) bool { return !inB[e] })
	}
	sizeA, sizeB := len(u.spelling(a)), len(u.spelling(b))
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
	note(PowerSet, isPower && !slices.ContainsFunc(u.spelling(a), notSubset))
	note(ProperSubset, a != b && !notSubset(a))
	note(Subset, !notSubset(a))
	return answer
}
