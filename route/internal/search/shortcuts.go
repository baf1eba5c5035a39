package search

import (
	"image"
	"math/bits"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// shortcuts gives the distance to a goal over open ground, but with links and floors.
//
// A small Dijkstra's search from the goal, over the ends of links, finds the entrances:
// the cells from which a link is a shorter way than any other. A cell's distance is the
// least through one of those. The search stops after a few, and all further ones count
// as lying everywhere at the distance where it stopped.
type shortcuts struct {
	table   *moves.Table
	lengths lattice.Metric
	horizon lattice.Cost // where the search stopped

	entrances [][]entrance // for each floor, the closest first; the goal is one
	used      []int        // the floors that have any
	waiting   []entrance   // the closest last
	exits     Costs        // the least length through each of the table's LinkEnds

	byFloor bool
	// The floor that was last looked up, and its rows.
	floor, top, bottom int
}

type entrance struct {
	at     image.Point
	length lattice.Cost // from there to the goal
}

const (
	entrancesPerFloor, mostEntrances = 48, 512
	// farAway times any price still fits a Cost.
	farAway lattice.Cost = 1 << 40
)

// aim finds the entrances for a goal. A toll counts as so many steps of the given price.
// Floors are heeded only if asked.
func (s *shortcuts) aim(job *Job, goal image.Point, price lattice.Cost, byFloor bool) {
	t, floors := job.Table, 1
	s.table, s.lengths, s.horizon = t, t.Metric(1), farAway
	s.byFloor, s.floor, s.top, s.bottom = byFloor, 0, -t.Height, 2*t.Height
	s.exits.Reset(1 << bits.Len(uint(len(t.LinkEnds))))
	if byFloor {
		floors, s.bottom = len(t.World().Floors), s.top
	}
	for _, floor := range s.used {
		s.entrances[floor] = s.entrances[floor][:0]
	}
	if len(s.entrances) < floors {
		s.entrances = make([][]entrance, floors)
	}
	s.used, s.waiting = s.used[:0], append(s.waiting[:0], entrance{at: goal})
	start, room := t.Axial(job.Anchor), min(2*entrancesPerFloor*floors, mostEntrances)
	startFloor := s.floorOf(start)
	for found := 0; len(s.waiting) > 0; {
		next := s.waiting[len(s.waiting)-1]
		if s.waiting = s.waiting[:len(s.waiting)-1]; s.length(next.at) <= next.length {
			continue
		}
		list := &s.entrances[s.floor]
		if len(*list) == entrancesPerFloor || found == mostEntrances {
			s.horizon = next.length
			return
		}
		if *list, found = append(*list, next), found+1; len(*list) == 1 {
			s.used = append(s.used, s.floor)
		}
		if s.floor == startFloor { // few searches go where the goal is much further than from their start
			way := next.length + s.lengths.Between(next.at, start)
			s.horizon = min(s.horizon, 4*way+16*t.Straight())
		}
		s.offerLinks(next, job.Backward, price, room)
	}
}

// offerLinks has the links that lead toward an entrance, on its floor, wait their turn. It
// goes through their ends both ways from its row, for as long as they can be close enough.
func (s *shortcuts) offerLinks(to entrance, backward bool, price lattice.Cost, room int) {
	t, lengths, step := s.table, s.lengths, s.table.Straight()
	ends, flat := t.LinkEnds, t.Layout.Flat()
	if !flat { // a floor's cells follow one another
		ends = ends[:t.FirstEnd(t.RowStart(min(s.bottom, t.Rows)))]
	}
	first, middle := 0, t.FirstEnd(t.AxialCell(to.at))
	if !flat && s.top > 0 {
		first = t.FirstEnd(t.RowStart(s.top))
	}
	for _, by := range [...]int{-1, 1} {
		for i := middle + min(by, 0); i >= first && i < len(ends); i += by {
			e := &ends[i]
			exit := t.Axial(e.Cell)
			length := to.length + lengths.Between(exit, to.at) + step
			if length >= s.horizon {
				if to.length+lattice.Cost((exit.Y-to.at.Y)*by+1)*step >= s.horizon {
					break
				}
				continue
			}
			if flat && !s.isOnFloor(exit) || !s.exits.Improve(lattice.Cell(i), length) || e.Price(!backward) == moves.Closed {
				continue
			}
			far := t.Axial(e.Far)
			if toll := e.Price(!backward); toll != 0 {
				length += t.LinkToll(toll) / price
			}
			if length < to.length+lengths.Between(far, to.at) || !s.isOnFloor(far) {
				s.offer(entrance{far, length}, room)
			}
		}
	}
}

// offer keeps the closest of those that wait.
func (s *shortcuts) offer(e entrance, room int) {
	i := len(s.waiting)
	for s.waiting = append(s.waiting, e); i > 0 && s.waiting[i-1].length < e.length; i-- {
		s.waiting[i] = s.waiting[i-1]
	}
	if s.waiting[i] = e; len(s.waiting) > room {
		s.horizon, s.waiting = min(s.horizon, s.waiting[0].length), slices.Delete(s.waiting, 0, 1)
	}
}

// length returns the distance from p to the goal.
func (s *shortcuts) length(p image.Point) lattice.Cost {
	least := s.horizon
	for _, e := range s.entrances[s.floorOf(p)] {
		if e.length >= least {
			break
		}
		less := e.length + s.lengths.Between(p, e.at) - least
		least += less >> 63 & less
	}
	return least
}

func (s *shortcuts) isOnFloor(p image.Point) bool {
	row := s.table.Layout.FromAxial(p).Y
	return row >= s.top && row < s.bottom
}

func (s *shortcuts) floorOf(p image.Point) int {
	if s.byFloor && !s.isOnFloor(p) {
		w := s.table.World()
		s.floor = w.FloorOf(s.table.Layout.FromAxial(p).Y)
		s.top, s.bottom = w.Floors[s.floor].Min.Y, w.Floors[s.floor].Max.Y
	}
	return s.floor
}
