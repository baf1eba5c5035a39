package graph

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// CatchUp accounts for edits to the map. Those make every [Goal] stale, and so does a step-cost
// function, which may have changed its answers.
func (g *Graph) CatchUp() {
	const uneven = moves.Diagonals | moves.Ledges | moves.Terrain | moves.JumpCosts | moves.Links
	t := g.unit.Table()
	g.table, g.Wait, g.diagonals = t, lattice.Cost(t.Scale), uint32(t.Diagonals)
	g.special = t.Has(moves.JumpCosts|moves.Links) || g.unit.StepPrice != nil
	g.plain = !t.Has(uneven) && !t.Hex() && !g.special
	if g.follower.CatchUp(t.World(), edits{g}); g.unit.StepPrice != nil {
		g.revision++
	}
}

// edits copies what has changed in a Graph's table. It is a [store.Derived].
type edits struct{ *Graph }

func (e edits) Rebuild() { e.copy(e.table.Bounds()) }
func (e edits) Patch(p image.Point) {
	e.copy(lattice.Square(p, 1).Inset(-2).Intersect(e.table.Bounds()))
}
func (e edits) PatchCost() int64 { return 128 }

// copy reads r anew, and the rest of each row of a tile that it touches.
func (g *Graph) copy(r image.Rectangle) {
	t := g.table
	g.revision++
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X &^ 7; x < r.Max.X; x += 8 {
			first, row := g.Node(image.Pt(x, y)), uint64(0)
			for i := range min(8, t.Width-x) {
				n, c := first+Node(i), t.Cell(image.Pt(x+i, y))
				g.steps[n], g.kinds[n] = t.Steps[c]&t.Dirs, t.Kinds[c]
				if g.closed != nil {
					g.steps[n] = g.withoutClosed(n, g.steps[n])
				}
				row |= uint64(g.steps[n]) << (8 * i)
			}
			for side := range g.gates[first.Tile()] {
				// The product gathers one bit of each byte in its top byte.
				gate, open := &g.gates[first.Tile()][side], row>>(2*side)&0x0101010101010101*0x0102040810204080>>56
				*gate = *gate&^(0xff<<(first&63)) | open<<(first&63)
			}
		}
	}
}

// SetClosed takes away the steps to and from a node, or gives them back, as an edit might.
func (g *Graph) SetClosed(n Node, closed bool) {
	if g.closed == nil {
		g.closed = make([]uint64, g.Tiles())
	}
	if g.closed[n.Tile()] &^= 1 << (n & 63); closed {
		g.closed[n.Tile()] |= 1 << (n & 63)
	}
	edits{g}.Patch(g.Point(n))
}

func (g *Graph) isClosed(n Node) bool { return g.closed != nil && g.closed[n.Tile()]>>(n&63)&1 != 0 }

func (g *Graph) withoutClosed(n Node, dirs lattice.Set) lattice.Set {
	for rest := dirs; rest != 0; rest = rest.Rest() {
		if d := rest.First(); g.isClosed(n) || g.isClosed(n+g.offsets[n&63][d]) {
			dirs &^= d.Set()
		}
	}
	return dirs
}
