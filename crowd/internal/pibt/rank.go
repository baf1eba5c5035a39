package pibt

import (
	"github.com/waysight/waysight/crowd/internal/graph"
	"github.com/waysight/waysight/internal/lattice"
)

// A step's rank is its detour, above how many agents it hinders, above some random bits.
const (
	randomBits = 7
	detourBit  = randomBits + 4
	mostDetour = lattice.Infinite >> (detourBit + 1)
)

// standAside is how many waits more an agent pays to get out of the way, rather than be pushed on. On plain
// ground both cost the same.
const standAside = 32

// rank returns an agent's steps and its wait, with their ranks in place of costs. They are
// put on the stack, above base.
func (s *Stepper) rank(i Agent, base int) []graph.Step {
	s.steps = s.Options(i, s.steps[:base])
	steps := s.steps[base:]
	hindered, random := s.hindrance(s.now[i], steps[:len(steps)-1]), s.Random.Bits()
	for k := range steps {
		step := &steps[k]
		others := hindered >> (4 * step.Dir & 63) & 15
		if !s.g.Plain() && others != 0 && !step.Nearer {
			step.Cost += standAside * s.g.Wait
		}
		others += uint64(s.cells[step.To].resting) // who would have to come back
		step.Cost = (min(step.Cost, mostDetour)+1)<<detourBit | lattice.Cost(others<<randomBits|random&(1<<randomBits-1))
		random >>= randomBits
		if s.Hints != nil && s.Hints[i] == step.To {
			step.Cost = 0
		}
	}
	return steps
}

// hindrance counts, in four bits for each direction, the neighbours in whose way a step would
// stay. Stepping aside for them costs nothing where two steps are as good.
func (s *Stepper) hindrance(here graph.Node, steps []graph.Step) (counts uint64) {
	for _, step := range steps {
		if there := &s.cells[step.To]; there.wants.Has(step.Dir.Back()) && step.Dir < lattice.None {
			counts += nibbles[s.Goals[there.now-1].NearerDirs(here)]
		}
	}
	return counts
}

// nibbles spreads a set's bits four apart.
var nibbles = func() (table [256]uint64) {
	for set := range table {
		for d := range 8 {
			table[set] |= uint64(set>>d&1) << (4 * d)
		}
	}
	return table
}()
