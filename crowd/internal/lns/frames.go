package lns

import (
	"math/bits"

	"github.com/waysight/waysight/crowd/internal/graph"
)

// frames is a board for a plain graph on which a step costs as much as a wait. The cheapest path is then
// the one that arrives first, and a word can hold a tile at one tick.
type frames struct {
	g            *graph.Graph
	tiles, words int32
	reels        []*reel  // at word*tiles + tile
	owners       []uint16 // by node, whose goal it is, plus one
	visits       []uint64 // at owner*words + word, the ticks at which somebody is there
	memory       *memory
}

// reel is 64 ticks of a tile.
type reel struct {
	frames [64]frame
	parked uint64 // the nodes that are busy throughout, with agents that have ended there
}

type frame struct {
	busy uint64
	// Somebody enters these nodes at the next tick, so nobody may leave them by the same side. The two bits
	// of that side's number, from 0 for north to 3 for west, are in low and high.
	entered, low, high uint64
}

// closed returns the nodes that may not be left by each side.
func (f *frame) closed() (north, east, south, west uint64) {
	return f.entered &^ (f.low | f.high), f.low &^ f.high, f.high &^ f.low, f.low & f.high
}

func newFrames(g *graph.Graph, goals []*graph.Goal, words int32, memory *memory) frames {
	f := frames{g: g, tiles: int32(g.Tiles()), words: words, memory: memory, owners: make([]uint16, g.Nodes()), visits: make([]uint64, len(goals)*int(words))}
	f.reels = make([]*reel, f.tiles*words)
	memory.take(8*len(f.reels) + 8*len(f.visits))
	for i, goal := range goals {
		f.owners[goal.At] = uint16(i + 1)
	}
	return f
}

func (f *frames) reel(tile, word int32) *reel {
	r := &f.reels[word*f.tiles+tile]
	if *r == nil {
		*r = new(reel)
		f.memory.take(64*32 + 8)
	}
	return *r
}

var blank reel

// read is reel for those who will not write.
func (f *frames) read(tile, word int32) *reel {
	if r := f.reels[word*f.tiles+tile]; r != nil {
		return r
	}
	return &blank
}

// side returns the number of the side of a node at which its neighbour lies.
func side(n, neighbour graph.Node) uint64 {
	if (n^neighbour)&7 != 0 {
		return 1 | uint64(neighbour-n)>>63<<1
	}
	return uint64(n-neighbour) >> 63 << 1
}

// flip enters a path, or takes it out again.
func (f *frames) flip(path []graph.Node) {
	for i, n := range path {
		tick, bit := int32(i), uint64(1)<<(n&63)
		r := f.reel(n.Tile(), tick>>6)
		r.frames[tick&63].busy ^= bit
		if owner := int32(f.owners[n]); owner != 0 {
			f.visits[(owner-1)*f.words+tick>>6] ^= 1 << (tick & 63)
		}
		if i == 0 || path[i-1] == n {
			continue
		}
		if tick&63 == 0 {
			r = f.reel(n.Tile(), tick>>6-1)
		}
		before, from := &r.frames[(tick-1)&63], side(n, path[i-1])
		before.entered, before.low, before.high = before.entered^bit, before.low^bit&-(from&1), before.high^bit&-(from>>1)
	}
	end, tick := path[len(path)-1], int32(len(path))
	if tick&63 != 0 {
		for r := f.reel(end.Tile(), tick>>6); tick&63 != 0; tick++ {
			r.frames[tick&63].busy ^= 1 << (end & 63)
		}
	}
	for word := tick >> 6; word < f.words; word++ {
		f.reel(end.Tile(), word).parked ^= 1 << (end & 63)
	}
}

// freeFrom returns the tick from which nobody comes to the goal of an agent that is not on the board.
func (f *frames) freeFrom(agent int32) int32 {
	for word := f.words - 1; word >= 0; word-- {
		if ticks := f.visits[agent*f.words+word]; ticks != 0 {
			return word<<6 + int32(bits.Len64(ticks))
		}
	}
	return 0
}
