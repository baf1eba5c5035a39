// Package taut finds the shortest line at any angle, where [moves.TautLines] is exact.
//
// The unit's positions are the points of a lattice. A square between four of them
// is free if its diagonal is a legal step, and a line may cross free squares and run
// along legal steps. The shortest bends only at corners: points where two
// steps at a right angle are legal, and the square between them is not free.
package taut

import (
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Planes is a table's steps as bits, once for each straight direction.
type Planes struct {
	table  *moves.Table
	frames [8]frame
}

// NewPlanes reads all of t, which must have strict corners.
func NewPlanes(t *moves.Table) *Planes {
	p := &Planes{table: t}
	for d := lattice.N; d < lattice.None; d += 2 {
		plane := newPlane(t, d)
		p.frames[d], p.frames[d+1] = newFrame(plane, uint8(d)), newFrame(plane, uint8(d+1))
	}
	return p
}

// Update accounts for a change at c.
func (p *Planes) Update(c lattice.Cell) {
	for d := lattice.N; d < lattice.None; d += 2 {
		p.frames[d].set(p.table.Axial(c), p.table.Steps[c])
	}
}
