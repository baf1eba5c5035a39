package reference

import (
	"image"
	"slices"
)

// Guards adds up to count guards to those given by trying every safe post for
// each. piece is "rook", "bishop", "queen" or "eye". It returns the guards added
// and the posts left safe.
func (s *Sight) Guards(piece string, radius float64, given []image.Point, count int) (placed, safe []image.Point) {
	without := func(posts []image.Point, guard image.Point) []image.Point {
		return slices.DeleteFunc(slices.Clone(posts), func(p image.Point) bool {
			d := p.Sub(guard)
			straight, diagonal := d.X == 0 || d.Y == 0, d.X == d.Y || d.X == -d.Y
			if l := s.m.Layout(); l.Hex() {
				d = l.ToAxial(p).Sub(l.ToAxial(guard))
				straight, diagonal = d.X == 0 || d.Y == 0 || d.X+d.Y == 0, false
			}
			looks := piece == "eye" || straight && piece != "bishop" || diagonal && piece != "rook"
			return looks && s.withinRadius(guard, p, radius) && s.Sees(guard, p)
		})
	}
	safe = slices.DeleteFunc(sightCells(s.m.Bounds()), func(p image.Point) bool {
		return s.m.At(p).Blocked || s.m.At(p).Opaque
	})
	for _, guard := range given {
		safe = without(safe, guard)
	}
	for len(placed) < count && len(safe) > 0 {
		best, fewest := image.Point{}, safe
		for _, p := range safe {
			if left := without(safe, p); len(left) < len(fewest) {
				best, fewest = p, left
			}
		}
		placed, safe = append(placed, best), fewest
	}
	return placed, safe
}
