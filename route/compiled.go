package route

import (
	"image"
	"sync"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/route/internal/jump"
	"github.com/waysight/waysight/route/internal/region"
	"github.com/waysight/waysight/route/internal/taut"
)

// compiled is all that a Router derives from its map, or from that under one overlay.
type compiled struct {
	world    *store.World
	rules    moves.Rules
	overlay  *moves.Overlay // may be nil
	jumps    bool           // false if a step-cost function rules out jump point search
	follower store.Follower

	table   *moves.Table
	regions *region.Map
	planes  *jump.Planes // nil if the rules never allow jump point search

	taut     *taut.Planes // nil until a query needs them
	tautOnce *sync.Once
}

// catchUp accounts for edits to the map.
func (c *compiled) catchUp() { c.follower.CatchUp(c.world, c) }

func (c *compiled) currentTable() *moves.Table {
	c.catchUp()
	return c.table
}

// Rebuild implements [store.Derived].
func (c *compiled) Rebuild() {
	c.table = moves.Compile(c.world, c.rules, c.overlay)
	c.regions, c.taut, c.tautOnce = region.New(c.table), nil, new(sync.Once)
	c.table.OnLink = c.regions.UpdateLink
	if c.jumps && c.table.Allows(moves.JumpPoints) {
		c.planes = jump.NewPlanes(c.table)
	}
}

// Patch implements [store.Derived].
func (c *compiled) Patch(p image.Point) { c.table.Patch(p, c.changed) }

// Finish implements [store.Finisher].
func (c *compiled) Finish() { c.table.Finish() }

func (c *compiled) changed(cell lattice.Cell, before lattice.Set) {
	c.regions.Update(cell, before)
	if c.planes != nil {
		c.planes.Update(cell)
	}
	if c.taut != nil {
		c.taut.Update(cell)
	}
}

// tautPlanes returns what a search at any angle reads. From then on it follows edits.
func (c *compiled) tautPlanes() *taut.Planes {
	c.tautOnce.Do(func() { c.taut = taut.NewPlanes(c.table) })
	return c.taut
}

// PatchCost implements [store.Derived].
func (c *compiled) PatchCost() int64 {
	// A large unit's patch redoes the positions that cover a cell, and reads all
	// that those cover. A link's moves the ends of the others.
	const fixed = 64
	side := 2 * int64(c.rules.Size-1)
	return fixed + min(side, int64(c.world.Width))*min(side, int64(c.world.Height)) + int64(c.world.Links.Count/256)
}
