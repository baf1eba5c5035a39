package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// isClear reports whether the straight or diagonal line from a to b is legal,
// and leaves only regular cells.
func (t *Table) isClear(a, b image.Point) bool {
	d := lattice.Toward(b.Sub(a))
	step, offset := d.Set(), t.Offset[d&7]
	for c, end := t.AxialCell(a), t.AxialCell(b); c != end; c += offset {
		if t.Regular[c]&step == 0 {
			return false
		}
	}
	return true
}

// Direct looks for a path from a to b that is as short as on open ground,
// turns at most once and keeps to the price of a. It returns where it turns. All
// three are axial coordinates.
func (t *Table) Direct(a, b image.Point) (image.Point, bool) {
	if via := t.Elbow(a, b); t.isClear(a, via) && t.isClear(via, b) {
		return via, true
	}
	via := t.Elbow(b, a)
	return via, t.isClear(a, via) && t.isClear(via, b)
}
