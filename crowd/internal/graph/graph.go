// Package graph is a unit's compiled steps as the planners for many agents read
// them, and the distances from everywhere to each agent's goal.
package graph

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/crowd/internal/effort"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/mover"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
)

// Node is a cell. Nodes are numbered by tiles of 8×8, so that a word has a bit for each of
// a tile's, and what is kept for an agent can be kept only for the tiles where it goes. The
// cell at x,y is tile<<6 | y%8<<3 | x%8, where tile is y/8<<shift | x/8.
type Node int32

// None is no Node.
const None Node = -1

// Tile returns the number of n's tile.
func (n Node) Tile() int32 { return int32(n >> 6) }

// Graph is a map as one kind of unit meets it. It is not safe for several goroutines.
type Graph struct {
	// Wait is the cost of a tick spent waiting.
	Wait lattice.Cost
	// Fault is the first error of the step-cost function, or of Afford.
	Fault error
	// Work counts that of all searches on the graph.
	Work effort.Work

	unit     *mover.Mover
	table    *moves.Table
	follower store.Follower
	revision uint64

	shift   uint8
	tiles   image.Point // how many, across and down
	offsets [64][8]Node // what a step adds, by a node's place in its tile
	steps   []lattice.Set
	kinds   []uint8
	gates   [][4]uint64
	closed  []uint64 // by tile, the nodes that SetClosed has; nil until there is one

	plain     bool
	diagonals uint32 // a bit for each such direction
	special   bool   // some steps are more than a walk

	flood     flood
	search    search
	nearby    nearby
	landmarks landmarks
}

// New returns the graph of a unit of one cell.
func New(unit *mover.Mover) *Graph {
	g := &Graph{unit: unit, tiles: unit.Map.Bounds().Max.Add(image.Pt(7, 7)).Div(8)}
	g.shift = uint8(bits.Len(uint(g.tiles.X - 1)))
	g.steps, g.kinds, g.gates = make([]lattice.Set, g.Nodes()), make([]uint8, g.Nodes()), make([][4]uint64, g.Tiles())
	layout := store.Of(unit.Map).Layout
	for place := range g.offsets {
		p := image.Pt(8+place%8, 8+place/8)
		for d := range lattice.None {
			g.offsets[place][d] = g.Node(layout.Neighbour(p, d)) - g.Node(p)
		}
	}
	g.CatchUp()
	return g
}

// Afford reports whether there is memory for another Goal, and otherwise sets Fault.
func (g *Graph) Afford() bool {
	if g.unit.Afford != nil && g.Fault == nil {
		g.Fault = g.unit.Afford()
	}
	return g.Fault == nil
}

// Tiles returns one more than the highest number of a tile.
func (g *Graph) Tiles() int { return g.tiles.Y << g.shift }

// Nodes returns one more than the highest Node.
func (g *Graph) Nodes() int { return g.Tiles() << 6 }

// Plain reports whether there are 4 ways at one cost, and every step is the same both ways.
func (g *Graph) Plain() bool { return g.plain }

// Gates returns, for north, east, south and west, the nodes of a tile that can step that way.
func (g *Graph) Gates(tile int32) *[4]uint64 { return &g.gates[tile] }

// TileRow returns what a row further down adds to the number of a tile.
func (g *Graph) TileRow() int32 { return 1 << g.shift }

// Node returns that of a point on the map.
func (g *Graph) Node(p image.Point) Node {
	return Node((p.Y>>3<<g.shift+p.X>>3)<<6 | p.Y&7<<3 | p.X&7)
}

// Point is the inverse of Node.
func (g *Graph) Point(n Node) image.Point {
	x, y := g.tileAt(n.Tile())
	return image.Pt(int(x)<<3|int(n&7), int(y)<<3|int(n>>3&7))
}

func (g *Graph) tileAt(tile int32) (x, y int32) {
	return tile & (1<<(g.shift&31) - 1), tile >> (g.shift & 31)
}

func (g *Graph) cell(n Node) lattice.Cell { return g.table.Cell(g.Point(n)) }

// CanStand reports whether the unit can be at n, on the map as it is now.
func (g *Graph) CanStand(n Node) bool { return g.unit.Table().CanStand(g.cell(n)) }

// Float returns a cost in a user's units.
func (g *Graph) Float(c lattice.Cost) float64 { return g.table.Scale.Float(c) }

// LeastTick returns the least that an agent can pay in a tick, and whether it always pays that.
func (g *Graph) LeastTick() (least lattice.Cost, always bool) {
	step := g.leastStep()
	return min(step, g.Wait), step == g.Wait && g.unit.StepPrice == nil &&
		!g.table.Has(moves.Diagonals|moves.Terrain|moves.JumpCosts|moves.LinkCosts)
}

func (g *Graph) leastPrice() lattice.Cost {
	if g.unit.StepPrice != nil {
		return lattice.Cost(g.unit.MinStepPrice)
	}
	return lattice.Cost(g.table.Cheapest)
}

func (g *Graph) leastStep() lattice.Cost { return g.leastPrice() * g.table.Straight() }

// usualStep returns what a straight step costs on most of the map, or somewhat less.
func (g *Graph) usualStep() lattice.Cost {
	if g.unit.StepPrice != nil {
		return g.leastStep()
	}
	price, _ := g.table.UsualPrice(g.table.Open)
	return lattice.Cost(max(price, g.table.Cheapest)) * g.table.Straight()
}
