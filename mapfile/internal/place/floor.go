package place

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// OnFloor takes an object's cell and cells from a floor to a whole map of some
// size, where they must not reach another floor. An object that sticks out is cut
// to its floor, and one that lies wholly outside goes as far outside the map.
func OnFloor(cell image.Point, cells, floor image.Rectangle, size image.Point) (image.Point, image.Rectangle) {
	if within := cells.Add(floor.Min).Intersect(floor); !within.Empty() {
		return lattice.Closest(cell.Add(floor.Min), within), within
	}
	var by image.Point
	if cells.Min.X >= floor.Dx() {
		by.X = size.X - floor.Dx()
	}
	if cells.Min.Y >= floor.Dy() {
		by.Y = size.Y - floor.Dy()
	}
	return cell.Add(by), cells.Add(by)
}
