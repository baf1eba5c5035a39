package search

import (
	"image"
	"math/bits"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/queue"
)

// entranceFinder fills shortcuts, by a small Dijkstra's search from the goal over the
// ends of links.
type entranceFinder struct {
	shortcuts
	price    lattice.Cost // a toll counts as so many steps of this price
	backward bool

	// An item's Cell indexes ends: the exit of a link whose far end may be an entrance. Its
	// Cost, and exits, hold the distance from the exit plus a step. If its Tag is isImage,
	// its Cell indexes images.
	waiting queue.Heap
	ends    []moves.LinkEnd
	exits   Costs
	images  []seamImage
	offers  int
	kept    []queue.Item

	cut  bool // whether anything lies beyond the horizon
	full bool // whether that is for lack of room
}

// seamImage is the entrance that a seam gives to a floor.
type seamImage struct {
	entrance
	floor int
}

const isImage = 1

const entrancesPerFloor, mostEntrances = 48, 512

// find stops a little beyond the job's start, but at no less than a given distance.
func (f *entranceFinder) find(job *Job, goal image.Point, atLeast lattice.Cost) {
	t := job.Table
	f.reset(t, job.onFloorOf(goal))
	f.waiting.Reset()
	f.exits.Reset(1 << bits.Len(uint(len(t.LinkEnds))))
	f.ends, f.images, f.backward, f.offers, f.cut, f.full = t.LoneEnds(), f.images[:0], job.Backward, 0, false, false
	start := t.Axial(job.Anchor)
	f.floorOf(goal)
	for next, found, ok := (entrance{at: goal}), 1, true; ok; found++ {
		if f.add(next) == entrancesPerFloor || found == mostEntrances {
			f.horizon, f.cut, f.full = next.least, true, true
			break
		}
		if way := f.through(next, start); f.isOnFloor(start) {
			f.horizon = min(f.horizon, max(way+way/4+2*t.Straight(), atLeast))
		}
		f.offerSeams(next)
		f.offerLinks(next)
		next, ok = f.next()
	}
	if !f.cut {
		f.horizon = farAway
	}
	f.finish()
}

// next returns the closest entrance that is not yet known, if it lies within the horizon,
// and turns to its floor.
func (f *entranceFinder) next() (entrance, bool) {
	for {
		length := f.waiting.Least()
		if length >= f.horizon {
			f.cut = f.cut || length != lattice.Infinite
			return entrance{}, false
		}
		item, _ := f.waiting.Pop()
		switch f.offers--; {
		case item.Tag == isImage:
			if image := f.images[item.Cell]; f.isNew(image) {
				return image.entrance, true
			}
		case !f.exits.Below(item.Cell, item.Cost):
			if at := f.table.Axial(f.ends[item.Cell].Far); length < f.length(at) {
				return entrance{at, length, length}, true
			}
		}
	}
}

func (f *entranceFinder) isNew(image seamImage) bool {
	f.turnTo(image.floor)
	for _, e := range f.floors[f.floor].list {
		if e.length+f.lengths.Between(e.at, image.at) <= image.length {
			return false
		}
	}
	return true
}

// offerSeams has the seams that lead to the floor of an entrance wait their turn. No way
// across one is shorter than if the unit could cross it anywhere, which leads straight to
// an image of the entrance, shifted as the seam's ends are.
func (f *entranceFinder) offerSeams(to entrance) {
	step := f.table.Straight()
	for i := range f.table.Seams {
		s := &f.table.Seams[i]
		price := moves.LinkEnd{Out: s.Out, In: s.In}.Price(!f.backward)
		if price == moves.Closed || f.byFloor && s.Floor != f.floor {
			continue
		}
		crossing := step + f.table.LinkToll(price)/f.price
		away := lattice.Cost(lattice.Span(to.at, lattice.Closest(to.at, s.Bounds))) * step
		e := entrance{to.at.Add(s.Shift), to.length + crossing, max(to.least, to.length+away) + crossing}
		f.images = append(f.images, seamImage{e, s.FarFloor})
		f.offer(queue.Item{Cell: lattice.Cell(len(f.images) - 1), Cost: e.least, Tag: isImage})
	}
}

// offerLinks does the same for other links, if they lead toward the entrance. It goes
// through their exits both ways from its row, for as long as they can be close enough.
func (f *entranceFinder) offerLinks(to entrance) {
	t, ends, step := f.table, f.ends, f.table.Straight()
	firstIn := func(row int) int { return moves.FirstEnd(ends, t.RowStart(min(max(row, 0), t.Rows))) }
	first, end, mixed := 0, len(ends), f.byFloor && t.Layout.Flat()
	if f.byFloor && !mixed { // a floor's cells follow one another
		first, end = firstIn(f.top), firstIn(f.bottom)
	}
	middle := min(max(firstIn(to.at.Y), first), end)
	for _, by := range [...]int{-1, 1} {
		for i := middle + min(by, 0); i >= first && i < end; i += by {
			e := &ends[i]
			exit := t.Axial(e.Cell)
			length := max(to.length+f.lengths.Between(exit, to.at), to.least) + step
			if length >= f.horizon {
				if f.cut = true; to.length+lattice.Cost((exit.Y-to.at.Y)*by+1)*step >= f.horizon {
					break
				}
				continue
			}
			if e.Price(!f.backward) == moves.Closed || mixed && !f.isOnFloor(exit) || !f.exits.Improve(lattice.Cell(i), length) {
				continue
			}
			if far := t.Axial(e.Far); length < f.through(to, far) || !f.isOnFloor(far) {
				f.offer(queue.Item{Cell: lattice.Cell(i), Cost: length})
			}
		}
	}
}

// offer brings the horizon closer whenever too many wait.
func (f *entranceFinder) offer(item queue.Item) {
	f.push(item)
	room := 2 * min(entrancesPerFloor*f.floorCount(), mostEntrances)
	if f.offers++; f.offers < 2*room {
		return
	}
	for f.kept = f.kept[:0]; len(f.kept) < room; {
		item, _ := f.waiting.Pop()
		f.kept = append(f.kept, item)
	}
	if f.cut, f.offers = true, room; f.waiting.Least() < f.horizon {
		f.horizon, f.full = f.waiting.Least(), true
	}
	f.waiting.Reset()
	for _, item := range f.kept {
		f.push(item)
	}
}

func (f *entranceFinder) push(item queue.Item) {
	length := item.Cost
	if item.Tag != isImage {
		if toll := f.ends[item.Cell].Price(!f.backward); toll != 0 {
			length += f.table.LinkToll(toll) / f.price
		}
	}
	f.waiting.Push(length, item)
}
