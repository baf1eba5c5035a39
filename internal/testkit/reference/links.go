package reference

import (
	"image"
	"math"
)

// LinkStep returns the cost of taking a link, or +Inf if none leads that way for the unit.
func (u *Unit) LinkStep(from, to image.Point) float64 {
	link, ok := u.Map.Link(from, to)
	if !ok || !u.Stands(from) || !u.Stands(to) || u.avoids(to) {
		return math.Inf(1)
	}
	if own, ok := u.Links[link.Name]; ok {
		link.Cost = own
	}
	return u.entryCost(from, to) + link.Cost
}

// farEnds returns the cells that links join to each cell, either way.
func (u *Unit) farEnds() map[image.Point][]image.Point {
	far := map[image.Point][]image.Point{}
	for link := range u.Map.Links() {
		far[link.From], far[link.To] = append(far[link.From], link.To), append(far[link.To], link.From)
	}
	return far
}

// floor returns the rectangle of p's floor, or that of a map that has none.
func (u *Unit) floor(p image.Point) image.Rectangle {
	if len(u.Map.Floors()) == 0 {
		return u.Map.Bounds()
	}
	floor, _ := u.Map.FloorAt(p)
	return floor.Bounds
}

// SquaredDistance returns the square of how far two cells count as being apart. It
// reports false if they are on different floors.
func (u *Unit) SquaredDistance(a, b image.Point) (int, bool) {
	floorA, onA := u.Map.FloorAt(a)
	floorB, onB := u.Map.FloorAt(b)
	v := b.Sub(a)
	if l := u.Map.Layout(); l.Hex() {
		v = image.Pt(l.Distance(a, b), 0)
	}
	return v.X*v.X + v.Y*v.Y, onA == onB && floorA.Name == floorB.Name
}
