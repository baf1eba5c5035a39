package graph

import "github.com/waysight/waysight/internal/lattice"

// Hash mixes the nodes of a configuration.
func Hash(at []Node) uint64 {
	hash := uint64(1)
	for _, n := range at {
		hash = (hash<<23 | hash>>41 + uint64(n)) * 0x9e3779b97f4a7c15
	}
	return hash
}

// Paths turns the configurations of successive ticks into each agent's path, up to its last move.
func Paths(ticks [][]Node) [][]Node {
	paths := make([][]Node, len(ticks[0]))
	const block = 64 // agents, whose nodes stay in the cache
	for first := 0; first < len(paths); first += block {
		for tick := len(ticks) - 1; tick >= 0; tick-- {
			for i := first; i < min(first+block, len(paths)); i++ {
				n := ticks[tick][i]
				if paths[i] == nil && (tick == 0 || ticks[tick-1][i] != n) {
					paths[i] = make([]Node, tick+1)
				}
				if paths[i] != nil {
					paths[i][tick] = n
				}
			}
		}
	}
	return paths
}

// Cost returns that of a legal path, which has a node for each tick.
func (g *Graph) Cost(path []Node) (cost lattice.Cost) {
	walk := g.table.CheapestWalk()[lattice.E]
	for t := 1; t < len(path); t++ {
		switch {
		case path[t] == path[t-1]:
			cost += g.Wait
		case g.plain:
			cost += walk
		default:
			s, _ := g.Step(path[t-1], path[t])
			cost += s.Cost
		}
	}
	return cost
}
