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

	// An item's Cell indexes the table's LinkEnds: the exit of a link whose far end may be
	// an entrance. Its Cost, and exits, hold the distance from the exit plus a step.
	waiting queue.Heap
	exits   Costs
	offers  int
	kept    []queue.Item

	cut  bool // whether anything lies beyond the horizon
	full bool // whether that is for lack of room
}

const entrancesPerFloor, mostEntrances = 48, 512

// find stops a little beyond the job's start, but at no less than a given distance.
func (f *entranceFinder) find(job *Job, goal image.Point, atLeast lattice.Cost) {
	t := job.Table
	f.reset(t, job.onFloorOf(goal))
	f.waiting.Reset()
	f.exits.Reset(1 << bits.Len(uint(len(t.LinkEnds))))
	f.backward, f.offers, f.cut, f.full = job.Backward, 0, false, false
	start := t.Axial(job.Anchor)
	for next, found, ok := (entrance{at: goal}), 1, true; ok; found++ {
		if f.add(next) == entrancesPerFloor || found == mostEntrances {
			f.horizon, f.cut, f.full = next.length, true, true
			break
		}
		if way := next.length + f.lengths.Between(next.at, start); f.isOnFloor(start) {
			f.horizon = min(f.horizon, max(way+way/4+2*t.Straight(), atLeast))
		}
		f.offerLinks(next)
		next, ok = f.next()
	}
	if !f.cut {
		f.horizon = farAway
	}
	f.finish()
}

// next returns the closest entrance that is not yet known, if it lies within the horizon.
func (f *entranceFinder) next() (entrance, bool) {
	for {
		length := f.waiting.Least()
		if length >= f.horizon {
			f.cut = f.cut || length != lattice.Infinite
			return entrance{}, false
		}
		exit, _ := f.waiting.Pop()
		if f.offers--; f.exits.Below(exit.Cell, exit.Cost) {
			continue
		}
		if at := f.table.Axial(f.table.LinkEnds[exit.Cell].Far); length < f.length(at) {
			return entrance{at, length}, true
		}
	}
}

// offerLinks has the links that lead toward an entrance, on its floor, wait their turn. It
// goes through their exits both ways from its row, for as long as they can be close enough.
func (f *entranceFinder) offerLinks(to entrance) {
	t, lengths, step := f.table, f.lengths, f.table.Straight()
	first, middle, end, mixed := 0, t.FirstEnd(t.AxialCell(to.at)), len(t.LinkEnds), f.byFloor && t.Layout.Flat()
	if f.byFloor && !mixed { // a floor's cells follow one another
		first, end = t.FirstEnd(t.RowStart(f.top)), t.FirstEnd(t.RowStart(f.bottom))
	}
	for _, by := range [...]int{-1, 1} {
		for i := middle + min(by, 0); i >= first && i < end; i += by {
			e := &t.LinkEnds[i]
			exit := t.Axial(e.Cell)
			length := to.length + lengths.Between(exit, to.at) + step
			if length >= f.horizon {
				if f.cut = true; to.length+lattice.Cost((exit.Y-to.at.Y)*by+1)*step >= f.horizon {
					break
				}
				continue
			}
			if e.Price(!f.backward) == moves.Closed || mixed && !f.isOnFloor(exit) || !f.exits.Improve(lattice.Cell(i), length) {
				continue
			}
			if far := t.Axial(e.Far); length < to.length+lengths.Between(far, to.at) || !f.isOnFloor(far) {
				f.offer(queue.Item{Cell: lattice.Cell(i), Cost: length})
			}
		}
	}
}

// offer brings the horizon closer whenever too many wait.
func (f *entranceFinder) offer(exit queue.Item) {
	f.push(exit)
	room := 2 * min(entrancesPerFloor*f.floorCount(), mostEntrances)
	if f.offers++; f.offers < 2*room {
		return
	}
	for f.kept = f.kept[:0]; len(f.kept) < room; {
		exit, _ := f.waiting.Pop()
		f.kept = append(f.kept, exit)
	}
	if f.cut, f.offers = true, room; f.waiting.Least() < f.horizon {
		f.horizon, f.full = f.waiting.Least(), true
	}
	f.waiting.Reset()
	for _, exit := range f.kept {
		f.push(exit)
	}
}

func (f *entranceFinder) push(exit queue.Item) {
	length := exit.Cost
	if toll := f.table.LinkEnds[exit.Cell].Price(!f.backward); toll != 0 {
		length += f.table.LinkToll(toll) / f.price
	}
	f.waiting.Push(length, exit)
}
