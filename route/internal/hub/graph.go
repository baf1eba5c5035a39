package hub

import "slices"

// graph holds the arcs of each corner, by the finder's numbers.
type graph [][]arc

// arc is one end of an edge.
type arc struct {
	to     uint32
	length uint32
	over   uint32 // the corner that a shortcut passes, or one of the constants
}

// An arc that is no shortcut is a line, with its diagonal steps at one end.
const (
	lineFromThere = 1<<32 - 2
	lineFromHere  = 1<<32 - 1
)

// The memory that a build takes for each corner and each arc, growth included.
const cornerBytes, arcBytes = 128, 24

// reversed returns the other end of an arc of the given corner.
func (a arc) reversed(from uint32) arc {
	if a.over >= lineFromThere {
		a.over ^= lineFromThere ^ lineFromHere
	}
	return arc{from, a.length, a.over}
}

// join adds an arc and its reverse, unless its ends are already as close. It
// reports whether they had no arc before.
func (g graph) join(from uint32, a arc) bool {
	i := g.find(from, a.to)
	if i < 0 {
		g[from], g[a.to] = append(g[from], a), append(g[a.to], a.reversed(from))
	} else if a.length < g[from][i].length {
		g[from][i], g[a.to][g.find(a.to, from)] = a, a.reversed(from)
	}
	return i < 0
}

func (g graph) find(from, to uint32) int {
	return slices.IndexFunc(g[from], func(a arc) bool { return a.to == to })
}
