// Package store holds the storage that grid shares with the engines: cells,
// walls, links, floors and the log of edits. It trusts its callers; grid checks users' input.
package store

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Kind is what the engines need to know of a terrain.
type Kind struct {
	Cost    int32 // in thousandths
	Blocked bool
	Opaque  bool
}

// World is the content of a map. Engines read its fields; only its methods
// write them.
type World struct {
	Width, Height int
	Layout        lattice.Layout

	Cells []uint8 // indices into Kinds, by row
	Kinds []Kind
	Uses  [256]int // how many cells have each kind

	// The west and the north edges of squares, or all those of hexes, laid out by
	// [World.Edges]. They are nil until the first wall is built.
	Vertical, Horizontal, HexEdges []Edge
	Walls                          Census

	Links Links

	// Floors, if there are any, lie one below another and never change. All other
	// cells have the kind Gap, which nothing may open.
	Floors []image.Rectangle
	Gap    uint8

	// Inflated is set once the rock has been grown by a robot's radius, even one
	// too small to block a cell. In a map from a file, only InflatedName tells.
	Inflated bool

	Log Log
}

// Init gives a new World its size and content, and keeps cells.
func (w *World) Init(width, height int, cells []uint8) {
	w.Width, w.Height, w.Cells, w.Log = width, height, cells, newLog(len(cells))
	for _, kind := range cells {
		w.Uses[kind]++
	}
}

// SetLayout gives a layout to a World that has no walls, and that nothing follows yet.
func (w *World) SetLayout(l lattice.Layout) {
	w.Layout, w.Vertical, w.Horizontal, w.HexEdges = l, nil, nil, nil
}

// Clone returns a copy that can be edited apart from w, and has no history.
func (w *World) Clone() World {
	c := *w
	c.Cells, c.Kinds = slices.Clone(w.Cells), slices.Clone(w.Kinds)
	c.Vertical, c.Horizontal = slices.Clone(w.Vertical), slices.Clone(w.Horizontal)
	c.HexEdges, c.Links = slices.Clone(w.HexEdges), w.Links.clone()
	c.Log = newLog(len(w.Cells))
	return c
}

// Contains reports whether p is on the map.
func (w *World) Contains(p image.Point) bool {
	return uint(p.X) < uint(w.Width) && uint(p.Y) < uint(w.Height)
}

// Row returns the kinds of the cells in row y.
func (w *World) Row(y int) []uint8 { return w.Cells[y*w.Width : (y+1)*w.Width] }

// SetCell changes the kind of the cell at p.
func (w *World) SetCell(p image.Point, kind uint8) {
	cell := &w.Cells[p.Y*w.Width+p.X]
	if *cell == kind {
		return
	}
	w.Uses[*cell]--
	w.Uses[kind]++
	*cell = kind
	w.Log.record(p)
}

// SetKind changes what a kind means, for every cell that has it.
func (w *World) SetKind(kind uint8, k Kind) {
	if w.Kinds[kind] != k {
		w.Kinds[kind] = k
		w.Log.recordAll()
	}
}

// Handle is embedded in a public type, to let the engines reach a World that
// the type's users cannot.
type Handle struct{ world World }

func (h *Handle) unwrap() *World { return &h.world }

// Of returns the World of a value that embeds a Handle.
func Of(holder interface{ unwrap() *World }) *World { return holder.unwrap() }
