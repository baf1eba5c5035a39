package place

import "image"

// OnFloor takes an object's cell and cells from a floor to a whole map of some
// size, where they must not reach another floor. An object that sticks out is cut
// to its floor, and one that lies wholly outside goes as far outside the map.
func OnFloor(cell image.Point, cells, floor image.Rectangle, size image.Point) (image.Point, image.Rectangle) {
	if within := cells.Add(floor.Min).Intersect(floor); !within.Empty() {
		cell = cell.Add(floor.Min)
		return image.Pt(max(within.Min.X, min(cell.X, within.Max.X-1)), max(within.Min.Y, min(cell.Y, within.Max.Y-1))), within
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
