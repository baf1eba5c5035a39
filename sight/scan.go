package sight

import "image"

// scan is the state that a look has on any shape of cell. It is shadowcasting by
// rows: it takes those above the viewer and then those below, and follows beams of
// rays outward through them.
//
// Rows and columns are counted from the viewer, and a range leaves out its end.
type scan struct {
	seen         plane
	eye, seenEye int // the viewer's bit in the obstacles and in seen
	left, right  int // the columns within the floor and the radius
	first, end   int // columns that hold all clear cells seen
	walled       bool

	// Of the half in hand:
	rows           int
	step, seenStep int // from the bits of one row to those of the next
	pending        []beam
}

// begin gives v room for the cells of box, and marks what is seen of the viewer's
// stretch. It reports false if the viewer's cell is opaque, and so all that it sees.
func (s *scan) begin(o *obstacles, from image.Point, box image.Rectangle, v *View) bool {
	v.reset(o.m, box)
	s.seen, s.eye, s.seenEye = v.cells, o.index(from.X, from.Y), v.index(from.X, from.Y)
	if o.opaque.has(s.eye) {
		s.seen.set(s.seenEye)
		v.used = image.Rectangle{from, from.Add(image.Point{1, 1})}
		return false
	}
	s.left, s.right, s.walled = box.Min.X-from.X, box.Max.X-from.X, o.world.Walls.All > 0
	s.first, s.end = o.stretch(s.eye, s.left, s.right)
	s.seen.fill(s.seenEye+s.first, s.end-s.first)
	return true
}

func (s *scan) seenRow(dy int) int { return s.seenEye + dy*s.seenStep }

// firstWindow returns the column at which to begin lighting opaque cells. Windows
// of 64 columns that are windowBits apart overlap, so any two neighbours share one.
func (s *scan) firstWindow() int { return (s.seenEye+max(s.first-1, s.left))&^7 - s.seenEye }

// used returns a rectangle that holds all that was seen, given the rows that each
// half took.
func (s *scan) used(up, down int) image.Rectangle {
	return image.Rectangle{image.Point{max(s.first-1, s.left), 1 - up}, image.Point{min(s.end+1, s.right), down}}
}
