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
	o := &s.obstacles
	v.disc.resize(radius2, o.world.Height)
	r := v.disc.reach[0]
	box := image.Rectangle{
		image.Point{max(from.X-r, 0), max(from.Y-r, 0)},
		image.Point{min(from.X+r+1, o.world.Width), min(from.Y+r+1, o.world.Height)},
	}
	v.reset(s.m, box)
	v.used = image.Rectangle{from, from.Add(image.Point{1, 1})}
	eye := o.index(from.X, from.Y)
	if o.opaque.has(eye) {
		v.cells.set(v.index(from.X, from.Y))
		return
	}
	first, end := o.stretchStart(eye, eye+box.Min.X-from.X)-eye, o.stop.find(ones, eye+1, eye+box.Max.X-from.X)-eye
	v.used.Min.X, v.used.Max.X = from.X+first, from.X+end
	v.cells.fill(v.index(from.X+first, from.Y), v.index(from.X+end, from.Y))
	for _, step := range [2]int{-1, 1} {
		h := half{s, v, from, step, 0}
		h.scan(first, end)
		h.light()
	}
}

func (o *obstacles) stretchStart(i, limit int) int {
	for i > limit && !o.west.has(i) && !o.opaque.has(i-1) {
		i--
	}
	return i
}

// beam is the rays strictly between two slopes, about to enter the row dy away.
type beam struct {
	lo, hi slope
	dy     int
}

type half struct {
	*Scene
	v     *View
	from  image.Point
	step  int
	depth int
}

func (h *half) scan(first, end int) {
	o, r, v := &h.obstacles, &h.ruler, h.v
	rows, toNear := v.box.Max.Y-h.from.Y, 0
	if h.step < 0 {
		rows, toNear = h.from.Y-v.box.Min.Y+1, o.stride
	}
	eye, seenEye := o.index(h.from.X, h.from.Y), v.index(h.from.X, h.from.Y)
	far := eye + o.stride - toNear
	pending := append(v.pending[:0], beam{r.through(2*first-1-o.cut.bit(far+first), 1), r.through(2*end-1+o.cut.bit(far+end), 1), 1})
	for len(pending) > 0 {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if b.dy >= rows {
			continue
		}
		q, row := 2*b.dy, eye+b.dy*h.step*o.stride
		near, far := row+toNear, row+o.stride-toNear
		reach := v.disc.reach[b.dy]
		left := max(min(r.column(b.lo, q-1), r.column(b.lo, q+1)), -reach, -h.from.X)
		right := min(max(r.column(b.hi, q-1), r.column(b.hi, q+1)), reach, o.world.Width-1-h.from.X) + 1
		if left >= right {
			continue
		}
		for gap := left; gap < right; {
			gap = o.north.find(zeros, near+gap, near+right) - near
			gapEnd := o.north.find(ones, near+gap, near+right) - near
			lo, hi := b.lo, b.hi
			if gap > left {
				lo = max(lo, r.through(2*gap-1, q-1))
			}
			if gapEnd < right {
				hi = min(hi, r.through(2*gapEnd-1, q-1))
			}
			gap = gapEnd
			for x := left; x < right && r.open(lo, hi); {
				first := o.opaque.find(zeros, row+x, row+right) - row
				if first == right {
					break
				}
				end := o.stop.find(ones, row+first+1, row+right) - row
				x = end
				lo := max(lo, r.through(2*first-1-o.cut.bit(near+first), q-1), r.through(2*first-1, q))
				hi := min(hi, r.through(2*end-1+o.cut.bit(near+end), q-1), r.through(2*end-1, q))
				if !r.open(lo, hi) {
					continue
				}
				a, z := r.centres(lo, hi, b.dy)
				seen := seenEye + b.dy*h.step*v.stride
				v.cells.fill(seen+a, seen+z)
				v.used.Min.X, v.used.Max.X = min(v.used.Min.X, h.from.X+a), max(v.used.Max.X, h.from.X+z)
				h.depth = max(h.depth, b.dy)
				lo = max(lo, r.through(2*first-1-o.cut.bit(far+first), q+1))
				hi = min(hi, r.through(2*end-1+o.cut.bit(far+end), q+1))
				if r.open(lo, hi) {
					pending = append(pending, beam{lo, hi, b.dy + 1})
				}
			}
		}
	}
	v.pending = pending
	h.depth = min(h.depth+1, rows-1)
}

func (h *half) light() {
	o, v := &h.obstacles, h.v
	v.used = v.used.Union(image.Rect(h.from.X, h.from.Y+h.depth*h.step, h.from.X+1, h.from.Y+h.depth*h.step+1))
	v.used.Min.X, v.used.Max.X = max(v.used.Min.X-1, v.box.Min.X), min(v.used.Max.X+1, v.box.Max.X)
	toNear := 0
	if h.step < 0 {
		toNear = o.stride
	}
	for x := v.firstWord(); x < v.used.Max.X; x += windowBits {
		eye := h.from.X - x
		eastward, westward := ^below(eye), below(eye+1)
		var lastClear, lastEast, lastWest uint64
		for dy := 0; dy <= h.depth; dy++ {
			y := h.from.Y + dy*h.step
			i, j := o.index(x, y), v.index(x, y)
			opaque, wall := o.opaque.word(i), o.west.word(i)
			seen := v.cells.word(j) &^ opaque
			east, west := (seen&eastward)<<1&^wall&opaque, (seen&westward&^wall)>>1&opaque
			ahead := lastClear &^ o.north.word(i+toNear) & opaque
			lit := east | west | ahead | (ahead<<1&lastEast|ahead>>1&lastWest)&opaque
			reach := v.disc.reach[dy]
			v.cells.orWord(j, lit&below(eye+reach+1)&^below(eye-reach))
			lastClear, lastEast, lastWest = seen, east, west
		}
	}
}
