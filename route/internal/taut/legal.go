package taut

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Legal reports whether the unit can slide from one position to another. Along a
// row or column that may take jumps.
func Legal(t *moves.Table, from, to image.Point) bool {
	d := lattice.Toward(to.Sub(from))
	for p := range lattice.Crossed(from, to) {
		if !t.Steps[t.AxialCell(p)].Has(d) {
			return false
		}
	}
	return true
}
