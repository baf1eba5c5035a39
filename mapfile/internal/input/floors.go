package input

import (
	"fmt"

	"github.com/waysight/waysight/grid"
)

// Floors is what some floors hold together. It refuses them as soon as they are
// too much for one map, where [grid.JoinFloors] would need them all in memory first.
type Floors struct {
	floors, cells, links, goals, objects int
	names                                int64 // bytes
}

// Add counts a map that is a floor, and that has so many objects.
func (f *Floors) Add(floor grid.Floorplan, objects int) error {
	m := floor.Map
	floors, terrains := max(1, len(m.Floors())), m.Terrains()
	f.floors += floors
	f.cells += m.Width() * m.Height()
	f.links += m.LinkCount()
	f.goals += len(m.Goals())
	f.objects += objects
	// Joining may put the floor's name before each of these.
	f.names += int64(len(floor.Name)) * int64(floors+len(terrains))
	for _, t := range terrains {
		f.names += int64(len(t.Name))
	}
	for _, each := range []struct {
		what         string
		count, limit int64
	}{
		{"floors", int64(f.floors), grid.MaxFloors},
		{"cells on all floors", int64(f.cells), grid.MaxCells},
		{"links", int64(f.links), grid.MaxLinks},
		{"goals", int64(f.goals), MaxGoals},
		{"objects on all floors", int64(f.objects), MaxItems},
		{"bytes in the names of all floors and of each one's terrains", f.names, MaxCopied},
	} {
		if each.count > each.limit {
			return fmt.Errorf("the number of %s is %w: the limit is %d", each.what, grid.ErrTooLarge, each.limit)
		}
	}
	return nil
}
