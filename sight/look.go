package sight

import "image"

// Look replaces the content of v with what q sees. Its cost follows the size of
// the view, not of the map, and once v has grown it allocates nothing. A viewer
// off the map is a [*grid.PointError]. After an error v is empty.
func (s *Scene) Look(q Query, v *View) error {
	if v == nil {
		return errNilView
	}
	radius2, err := s.accept(q)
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
	r := sc.disc[0].reach
	box := image.Rectangle{
		image.Point{max(from.X-r, 0), max(from.Y-r, 0)},
		image.Point{min(from.X+r+1, o.world.Width), min(from.Y+r+1, o.world.Height)},
	}
	v.reset(s.m, box)
	sc.seen, sc.eye, sc.seenEye = v.cells, o.index(from.X, from.Y), v.index(from.X, from.Y)
	if o.opaque.has(sc.eye) {
		sc.seen.set(sc.seenEye)
		v.used = image.Rectangle{from, from.Add(image.Point{1, 1})}
		return
	}
	v.used = sc.run(box.Sub(from), v.stride).Add(from)
}
