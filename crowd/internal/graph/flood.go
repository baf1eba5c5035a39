package graph

import (
	"math/bits"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/internal/lattice"
)

// levels holds distances on a plain graph, in two bits a cell.
//
// There a cell's distance from the goal, plus its Manhattan distance to the start, is that
// of the goal plus twice some level. A step toward the start keeps the level, and any
// other adds one. So a level is flooded a tile at a time, with shifts and masks. Neighbours
// differ by exactly one step, and a bit is enough to tell which is the nearer.
type levels struct {
	window[levelTile]
	done       int    // levels
	startLevel int    // -1 until it is reached
	next       []seed // of the next level
}

type levelTile struct {
	known uint64
	// Two known neighbours differ in phase if the one to the east or south is the nearer.
	phase uint64
	// No known cell is fewer steps than this from the goal.
	least int32
}

type seed struct {
	x, y  int32 // of a tile
	cells uint64
}

// flood is the scratch of a level.
type flood struct {
	waiting []uint64 // by tile, the cells that the level has entered
	queue   []int32  // the tiles that have some
	next    []seed
}

// Some cells of a tile.
const (
	WestColumn  = 0x0101010101010101
	EastColumn  = WestColumn << 7
	evenColumns = 0x5555555555555555
	evenRows    = 0x00ff00ff00ff00ff
)

func (goal *Goal) beginFlood() {
	l, g := &goal.levels, goal.g
	if g.flood.waiting == nil {
		g.flood.waiting = make([]uint64, g.Tiles())
	}
	x, y := g.tileAt(goal.At.Tile())
	l.reset(g, goal.At, goal.start)
	l.startLevel, l.next = -1, []seed{{x, y, 1 << (goal.At & 63)}}
}

// known returns the index of n's tile if n has been reached, or else -1.
func (l *levels) known(g *Graph, n Node) int32 {
	if i := l.index(g.tileAt(n.Tile())); i >= 0 && l.tiles[i].known>>(n&63)&1 != 0 {
		return i
	}
	return -1
}

// columnsBefore returns the cells of a tile that are west of a column, counted from the tile's first.
func columnsBefore(column int32) uint64 { return (1<<min(max(column, 0), 8) - 1) * WestColumn }

// rowsBefore is the same for rows.
func rowsBefore(row int32) uint64 { return 1<<(8*min(max(row, 0), 8)) - 1 }

func (goal *Goal) floodLevel() {
	l, g, f := &goal.levels, goal.g, &goal.g.flood
	start := g.Point(goal.start)
	startX, startY := int32(start.X), int32(start.Y)
	// Past the start, the phase alternates from column to column and from row to row.
	level, columns, rows := -uint64(l.done&1), evenColumns^(uint64(startX&1)-1), evenRows^(uint64(startY&1)-1)
	sum := int32(lattice.Squares.Steps(start, g.Point(goal.At)) + 2*l.done)
	queue, next := f.queue[:0], f.next[:0]
	enter := func(tile int32, cells uint64) {
		if f.waiting[tile] == 0 {
			queue = append(queue, tile)
		}
		f.waiting[tile] |= cells
	}
	for _, s := range l.next {
		enter(s.y<<g.shift|s.x, s.cells)
	}
	for head := 0; head < len(queue); head++ {
		tile := queue[head]
		x, y := g.tileAt(tile)
		if !l.surrounds(x, y) {
			l.grow(g, x, y)
		}
		i := l.index(x, y)
		unknown := ^l.tiles[i].known
		cells := f.waiting[tile] & unknown
		if f.waiting[tile] = 0; cells == 0 {
			continue
		}
		// The cells on each side of the start, whose steps toward it keep the level.
		westOf, eastOf := columnsBefore(startX-8*x), ^columnsBefore(startX-8*x+1)
		northOf, southOf := rowsBefore(startY-8*y), ^rowsBefore(startY-8*y+1)
		n, e, s, w := g.gates[tile][0], g.gates[tile][1], g.gates[tile][2], g.gates[tile][3]
		cells = fill(cells, unknown, n&southOf, e&westOf&^EastColumn, s&northOf, w&eastOf&^WestColumn)
		if least := sum - furthest(cells, startX-8*x, startY-8*y); unknown == ^uint64(0) || least < l.tiles[i].least {
			l.tiles[i].least = least
		}
		l.tiles[i].known |= cells
		l.tiles[i].phase |= cells & (level ^ eastOf&columns ^ southOf&rows)

		n, e, s, w = n&cells, e&cells, s&cells, w&cells
		if rest := (n>>8 | e&^EastColumn<<1 | s<<8 | w&^WestColumn>>1) & unknown &^ cells; rest != 0 {
			next = append(next, seed{x, y, rest})
		}
		leave := func(cells uint64, keepsLevel bool, dx, dy int32) {
			if cells &^= l.tiles[i+dy*l.width+dx].known; cells != 0 && keepsLevel {
				enter(tile+dy<<g.shift+dx, cells)
			} else if cells != 0 {
				next = append(next, seed{x + dx, y + dy, cells})
			}
		}
		leave(n<<56, 8*y > startY, 0, -1)
		leave(e&EastColumn>>7, 8*x+7 < startX, 1, 0)
		leave(s>>56, 8*y+7 < startY, 0, 1)
		leave(w&WestColumn<<7, 8*x > startX, -1, 0)
	}
	l.next = l.next[:0]
	for _, s := range next {
		if s.cells &^= l.tiles[l.index(s.x, s.y)].known; s.cells != 0 {
			l.next = append(l.next, s)
		}
	}
	if l.startLevel < 0 && l.known(g, goal.start) >= 0 {
		l.startLevel = l.done
	}
	l.done++
	f.queue, f.next, g.Work = queue, next, g.Work+effort.Work(len(queue))
}

// furthest returns at least the Manhattan distance of each of a tile's cells from a point, which is
// counted from the tile's first cell.
func furthest(cells uint64, x, y int32) int32 {
	columns := cells | cells>>32
	columns |= columns >> 16
	columns |= columns >> 8
	left, right := bits.TrailingZeros8(uint8(columns)), bits.Len8(uint8(columns))-1
	top, bottom := bits.TrailingZeros64(cells)>>3, (bits.Len64(cells)-1)>>3
	return max(x-int32(left), int32(right)-x) + max(y-int32(top), int32(bottom)-y)
}

// Cover finds the distance of each node on a way from the start that is at most some steps longer than
// the shortest. The graph must be plain.
func (goal *Goal) Cover(extra int) {
	for l := &goal.levels; l.done <= l.startLevel+extra/2 && len(l.next) > 0; {
		goal.floodLevel()
	}
}

// Covered returns a tile's nodes whose distance has been found, and a number of steps that none is under.
func (goal *Goal) Covered(tile int32) (nodes uint64, least int32) {
	if i := goal.levels.index(goal.g.tileAt(tile)); i >= 0 {
		return goal.levels.tiles[i].known, goal.levels.tiles[i].least
	}
	return 0, 0
}

// fill spreads cells over the free ones of their tile, through some gates.
func fill(cells, free, north, east, south, west uint64) uint64 {
	for {
		more := cells | (cells&north>>8|cells&east<<1|cells&south<<8|cells&west>>1)&free
		if more == cells {
			return cells
		}
		cells = more
	}
}
