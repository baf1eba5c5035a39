package search

import (
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// shortcuts gives the distance to a goal over open ground, but with links and floors.
//
// That is the least through any entrance: the goal, or a cell from which a link is a
// shorter way than any other. Only the entrances closest to the goal are known. All
// others count as lying everywhere, at the distance of the horizon.
type shortcuts struct {
	table   *moves.Table
	lengths lattice.Metric
	horizon lattice.Cost

	floors []entrances
	used   []int // the floors that have any

	byFloor            bool // or else all are one
	floor, top, bottom int  // the one at hand, and its rows
}

type entrances struct {
	list  []entrance      // the closest first
	reach image.Rectangle // holds all cells that they bring within the horizon
}

type entrance struct {
	at     image.Point
	length lattice.Cost // from there to the goal
	least  lattice.Cost // of any way through it; more than length only for a seam
}

// farAway times any price still fits a Cost.
const farAway lattice.Cost = 1 << 40

func (s *shortcuts) reset(t *moves.Table, byFloor bool) {
	s.table, s.lengths, s.horizon, s.byFloor = t, t.Metric(1), farAway, byFloor
	if s.floor, s.top, s.bottom = 0, -t.Height, 2*t.Height; byFloor {
		s.bottom = s.top
	}
	for _, floor := range s.used {
		s.floors[floor].list = s.floors[floor].list[:0]
	}
	if s.used = s.used[:0]; len(s.floors) < s.floorCount() {
		s.floors = make([]entrances, s.floorCount())
	}
}

func (s *shortcuts) floorCount() int {
	if s.byFloor {
		return len(s.table.World().Floors)
	}
	return 1
}

// add gives the floor at hand an entrance that is no closer than any before, and
// returns how many it has.
func (s *shortcuts) add(e entrance) int {
	floor := &s.floors[s.floor]
	if floor.list = append(floor.list, e); len(floor.list) == 1 {
		s.used = append(s.used, s.floor)
		floor.reach = lattice.Square(e.at, 1).Inset(-everywhere)
	}
	return len(floor.list)
}

// everywhere is more steps than lie between any cell and any entrance, of which each may
// be a map's width beyond the last.
const everywhere = (mostEntrances + 2) * (grid.MaxSide + grid.MaxSide/2)

// finish narrows each floor's reach, once the horizon is known.
func (s *shortcuts) finish() {
	for _, i := range s.used {
		floor := &s.floors[i]
		floor.reach = image.Rectangle{}
		for _, e := range floor.list {
			steps := min((s.horizon-e.length)/s.lengths.Straight, everywhere)
			floor.reach = floor.reach.Union(lattice.Square(e.at, 1).Inset(-int(steps)))
		}
	}
}

// length returns the distance from p to the goal.
func (s *shortcuts) length(p image.Point) lattice.Cost {
	least, floor := s.horizon, &s.floors[s.floorOf(p)]
	if !p.In(floor.reach) {
		return least
	}
	for _, e := range floor.list {
		if e.least >= least {
			break
		}
		less := max(e.length+s.lengths.Between(p, e.at), e.least) - least // s.through, which is too long to be inlined
		least += less >> 63 & less
	}
	return least
}

// through returns the distance from p to the goal by one entrance of its floor.
func (s *shortcuts) through(e entrance, p image.Point) lattice.Cost {
	return max(e.length+s.lengths.Between(p, e.at), e.least)
}

// isOnFloor reports whether p is on the floor at hand.
func (s *shortcuts) isOnFloor(p image.Point) bool {
	row := s.table.Layout.FromAxial(p).Y
	return row >= s.top && row < s.bottom
}

// floorOf turns to the floor of p, and returns it.
func (s *shortcuts) floorOf(p image.Point) int {
	if s.byFloor {
		s.findFloor(p)
	}
	return s.floor
}

func (s *shortcuts) findFloor(p image.Point) {
	if !s.isOnFloor(p) {
		s.turnTo(s.table.World().FloorOf(s.table.Layout.FromAxial(p).Y))
	}
}

func (s *shortcuts) turnTo(floor int) {
	if s.byFloor {
		bounds := s.table.World().Floors[floor]
		s.floor, s.top, s.bottom = floor, bounds.Min.Y, bounds.Max.Y
	}
}
