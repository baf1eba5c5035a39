package graph

import "github.com/waysight/waysight/internal/lattice"

// nearer returns the steps from n that lead nearer.
func (goal *Goal) nearer(n Node) lattice.Set {
	if !goal.arrows.has(n) && !goal.readArrows(n) {
		return 0
	}
	a, place := &goal.arrows, n&63
	return goal.g.steps[n] & lattice.Set(a.north>>place&1<<lattice.N|a.east>>place&1<<lattice.E|a.south>>place&1<<lattice.S|a.west>>place&1<<lattice.W)
}

// arrows tells which neighbours are nearer, for the tile that was last asked about. An agent stays in one for
// some ticks, and the levels of thousands do not fit in the cache.
type arrows struct {
	tile                            int32
	known, north, east, south, west uint64
}

func (a *arrows) has(n Node) bool { return a.tile == n.Tile() && a.known>>(n&63)&1 != 0 }

// readArrows reports whether the goal can be reached from n. A nearer node is never of a higher level, so it is known too.
func (goal *Goal) readArrows(n Node) bool {
	l := &goal.levels
	i := l.known(goal.g, n)
	for ; i < 0; i = l.known(goal.g, n) {
		if len(l.next) == 0 {
			return false
		}
		goal.floodLevel()
	}
	t, north, east, south, west := &l.tiles[i], &l.tiles[i-l.width], &l.tiles[i+1], &l.tiles[i+l.width], &l.tiles[i-1]
	a := &goal.arrows
	a.tile, a.known = n.Tile(), t.known
	a.north = fromNorth(t.known, north.known) &^ (fromNorth(t.phase, north.phase) ^ t.phase)
	a.east = fromEast(t.known, east.known) & (fromEast(t.phase, east.phase) ^ t.phase)
	a.south = fromSouth(t.known, south.known) & (fromSouth(t.phase, south.phase) ^ t.phase)
	a.west = fromWest(t.known, west.known) &^ (fromWest(t.phase, west.phase) ^ t.phase)
	return true
}

// These give each cell of a tile the bit of its neighbour, which may be in the next tile.
func fromNorth(tile, next uint64) uint64 { return tile<<8 | next>>56 }
func fromEast(tile, next uint64) uint64  { return tile&^WestColumn>>1 | next&WestColumn<<7 }
func fromSouth(tile, next uint64) uint64 { return tile>>8 | next<<56 }
func fromWest(tile, next uint64) uint64  { return tile&^EastColumn<<1 | next&EastColumn>>7 }
