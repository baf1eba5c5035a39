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
	s.look(q.From, radius2, v)
	if q.Cone != nil {
		q.Cone.wedge().trim(v, q.From)
	}
	return nil
}

func (s *Scene) look(from image.Point, radius2 int64, v *View) {
	o, sc := &s.obstacles, &v.scan
	sc.prepare(s, radius2)
	box := o.square(from, sc.disc[0].reach)
	v.reset(s.m, box)
	sc.seen, sc.eye, sc.seenEye = v.cells, o.index(from.X, from.Y), v.index(from.X, from.Y)
	if o.opaque.has(sc.eye) {
		sc.seen.set(sc.seenEye)
		v.used = o.square(from, 0)
		return
	}
	v.used = sc.run(box.Sub(from), v.stride).Add(from)
}

// square returns the cells of the map that are within reach of p on both axes.
func (o *obstacles) square(p image.Point, reach int) image.Rectangle {
	return image.Rectangle{
		image.Point{max(p.X-reach, 0), max(p.Y-reach, 0)},
		image.Point{min(p.X+reach+1, o.world.Width), min(p.Y+reach+1, o.world.Height)},
	}
}
