package sight

import "image"

// SeenFrom replaces the content of v with the cells from which q.From is seen,
// itself included. The radius and the cone are measured from q.From, and choose
// among those cells; each viewer looks all round.
//
// For a clear cell these are the clear cells of its own view. An opaque cell sees
// nothing, but is seen from in front of its faces. SeenFrom costs at most about
// four calls of [Scene.Look], and is like it in memory and errors.
func (s *Scene) SeenFrom(q Query, v *View) error {
	if v == nil {
		return errNilView
	}
	radius2, err := s.accept("target", q)
	if err != nil {
		v.Clear()
		return err
	}
	if s.obstacles.isOpaque(q.From) {
		s.viewersOfOpaque(q.From, radius2, v)
	} else {
		s.look(q.From, radius2, v)
		for at, w := range v.words {
			v.cells.setWord(v.index(at.X, at.Y), w&^s.obstacles.opaque.word(s.obstacles.index(at.X, at.Y)))
		}
	}
	if q.Cone != nil {
		q.Cone.wedge().trim(v, q.From)
	}
	return nil
}

// viewersOfOpaque is [obstacles.lit] for all viewers at once. Sight between clear
// cells is mutual, so those who see a neighbour of the target are in its view.
func (s *Scene) viewersOfOpaque(target image.Point, radius2 int64, v *View) {
	o := &s.obstacles
	s.look(target, radius2, v) // the target alone, with room for the rest
	if v.spare == nil {
		v.spare = new(View)
	}
	around := o.square(target, 1)
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if p := image.Pt(x, y); o.shows(p, target) {
				// Each viewer that counts is nearer to p than to the target.
				s.look(p, radius2, v.spare)
				o.addClear(v, v.spare, behind(p, target, v.box), target, radius2)
			}
		}
	}
}

// shows reports whether the step from p to an opaque neighbour lights that.
func (o *obstacles) shows(p, opaque image.Point) bool {
	if p.X == opaque.X || p.Y == opaque.Y {
		return o.faces(p, opaque)
	}
	return o.faces(p, image.Pt(p.X, opaque.Y)) && o.faces(p, image.Pt(opaque.X, p.Y))
}

// behind returns the cells of r for which the step from p to next is outward.
func behind(p, next image.Point, r image.Rectangle) image.Rectangle {
	if p.X < next.X {
		r.Max.X = next.X
	} else if p.X > next.X {
		r.Min.X = p.X
	}
	if p.Y < next.Y {
		r.Max.Y = next.Y
	} else if p.Y > next.Y {
		r.Min.Y = p.Y
	}
	return r
}

// addClear adds to v the clear cells of other that are in r, a part of v's box,
// and within a radius of centre.
func (o *obstacles) addClear(v, other *View, r image.Rectangle, centre image.Point, radius2 int64) {
	r = r.Intersect(other.used)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		dy := int64(y - centre.Y)
		reach := floorSqrt(radius2 - dy*dy)
		first, end := max(r.Min.X, centre.X-reach), min(r.Max.X, centre.X+reach+1)
		for x := first &^ 7; x < end; x += 64 {
			seen := other.cells.word(other.index(x, y)) &^ o.opaque.word(o.index(x, y))
			v.cells.orWord(v.index(x, y), seen&below(end-x)&^below(first-x))
		}
	}
	v.used = v.used.Union(r)
}
