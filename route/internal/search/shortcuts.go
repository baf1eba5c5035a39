package search

import (
	"image"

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
	floor, top, bottom int  // the one that was last looked up, and its rows
}

type entrances struct {
	list  []entrance      // the closest first
	reach image.Rectangle // holds all cells that they bring within the horizon
}

type entrance struct {
	at     image.Point
	length lattice.Cost // from there to the goal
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

// add takes an entrance that is no closer than any before, and returns how many its floor has.
func (s *shortcuts) add(e entrance) int {
	floor := &s.floors[s.floorOf(e.at)]
	if floor.list = append(floor.list, e); len(floor.list) == 1 {
		s.used = append(s.used, s.floor)
		floor.reach = lattice.Square(e.at, 1).Inset(-everywhere)
	}
	return len(floor.list)
}

// everywhere is more steps than lie between any two cells.
const everywhere = 1 << 22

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
		if e.length >= least {
			break
		}
		less := e.length + s.lengths.Between(p, e.at) - least
		least += less >> 63 & less
	}
	return least
}

// isOnFloor reports whether p is on the floor that was last looked up.
func (s *shortcuts) isOnFloor(p image.Point) bool {
	row := s.table.Layout.FromAxial(p).Y
	return row >= s.top && row < s.bottom
}

func (s *shortcuts) floorOf(p image.Point) int {
	if s.byFloor {
		s.findFloor(p)
	}
	return s.floor
}

func (s *shortcuts) findFloor(p image.Point) {
	if !s.isOnFloor(p) {
		w := s.table.World()
		s.floor = w.FloorOf(s.table.Layout.FromAxial(p).Y)
		s.top, s.bottom = w.Floors[s.floor].Min.Y, w.Floors[s.floor].Max.Y
	}
}
