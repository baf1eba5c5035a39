package sight

import "image"

// Look replaces the content of v with what q sees. Its cost follows the size of
// the view, not of the map, and once v has grown it allocates nothing. A viewer
// off the map is a [*grid.PointError]. After an error v is empty.
func (s *Scene) Look(q Query, v *View) error {
	if v == nil {
		return errNilView
	}
	radius2, err := s.accept("viewer", q)
	if err != nil {
		v.Clear()
		return err
	}
	s.geometry.look(q.From, radius2, v)
	if q.Cone != nil {
		q.Cone.wedge(s.world.Layout, q.From).trim(v)
	}
	return nil
}

// SeenFrom replaces the content of v with the cells from which q.From is seen,
// itself included. The radius and the cone are measured from q.From, and choose
// among those cells; each viewer looks all round.
//
// For a clear cell these are the clear cells of its own view. An opaque cell sees
// nothing, but is seen from in front of its faces. SeenFrom costs at most about
// one call of [Scene.Look] for each side of a cell, and is like it in memory and errors.
func (s *Scene) SeenFrom(q Query, v *View) error {
	if v == nil {
		return errNilView
	}
	radius2, err := s.accept("target", q)
	if err != nil {
		v.Clear()
		return err
	}
	s.geometry.seenFrom(q.From, radius2, v)
	if q.Cone != nil {
		q.Cone.wedge(s.world.Layout, q.From).trim(v)
	}
	return nil
}

// Sees reports whether the view of q holds the cell to, in time proportional to
// the distance and without computing the view. A point off the map is a
// [*grid.PointError].
func (s *Scene) Sees(q Query, to image.Point) (bool, error) {
	radius2, err := s.accept("viewer", q)
	if err != nil {
		return false, err
	}
	if err := s.m.CheckPoint("target", to); err != nil {
		return false, err
	}
	switch {
	case to == q.From:
		return true, nil
	case s.isOpaque(q.From),
		s.world.Layout.SquaredDistance(q.From, image.Rectangle{to, to.Add(image.Point{1, 1})}) > radius2,
		q.Cone != nil && !q.Cone.wedge(s.world.Layout, q.From).keeps(to):
		return false, nil
	}
	return s.geometry.viewHolds(q.From, to), nil
}
