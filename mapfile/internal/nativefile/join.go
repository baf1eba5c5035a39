package nativefile

import (
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// join makes the map of its floors, and notes what that changes.
func (r *reader) join(floors []*reader) (err error) {
	var plans []grid.Floorplan
	for _, f := range floors {
		plans = append(plans, f.plan())
	}
	if r.m, err = grid.JoinFloors(plans...); err != nil {
		return err
	}
	areas, joined := r.m.Floors(), byName{}
	for _, t := range r.m.Terrains() {
		joined[t.Name] = t
	}
	for _, f := range floors {
		corner := areas[0].Bounds.Min
		areas = areas[max(1, len(f.m.Floors())):]
		if p, ok := f.m.Start(); ok {
			r.starts = append(r.starts, p.Add(corner))
		}
		f.noteRenamed(joined)
		r.addObjects(f, corner)
	}
	return r.keepTerrains(joined)
}

// byName is some terrains.
type byName map[string]grid.Terrain

// find reports whether there is one of t's name, and whether it behaves as t does.
func (all byName) find(t grid.Terrain) (found, same bool) {
	other, found := all[t.Name]
	return found, other.Cost == math.Round(t.Cost*1000)/1000 && other.Blocked == t.Blocked && other.Opaque == t.Opaque
}

func (r *reader) noteRenamed(joined byName) {
	for _, t := range r.m.Terrains() {
		if _, same := joined.find(t); same || r.m.Count(t.Name) == 0 {
			continue
		}
		was := t.Name
		for found, same := true, false; found && !same; found, same = joined.find(t) {
			t.Name = r.floor + ":" + t.Name
		}
		r.note("the terrain %q is renamed %q, since another of that name has another cost or other flags", input.Clip(was), input.Clip(t.Name))
	}
}

// keepTerrains adds those of the file that no floor has brought in.
func (r *reader) keepTerrains(joined byName) error {
	for _, t := range r.terrains {
		if found, same := joined.find(t); !found {
			if err := r.m.Define(t); err != nil {
				return err
			}
		} else if !same {
			r.note(`"terrains" does not change the terrain %q that a floor's file has`, input.Clip(t.Name))
		}
	}
	return nil
}

// addObjects moves a floor's objects to its corner. One that lies outside it
// could land on another floor, and so is left out.
func (r *reader) addObjects(f *reader, corner image.Point) {
	outside := 0
	for _, o := range f.objects {
		if !o.Cell.In(f.m.Bounds()) {
			outside++
			continue
		}
		o.Cell, o.Cells = o.Cell.Add(corner), o.Cells.Intersect(f.m.Bounds()).Add(corner)
		r.report.Objects = append(r.report.Objects, o)
	}
	if outside > 0 {
		f.note("leaving out %s outside the floor", wording.Count(outside, "object"))
	}
}

func (r *reader) noteDroppedStarts() {
	kept, _ := r.m.Start()
	var dropped []string
	for _, p := range r.starts {
		if place, _ := r.m.Place(p); p != kept {
			dropped = append(dropped, place.String())
		}
	}
	if place, _ := r.m.Place(kept); dropped != nil {
		r.note("a map has one start, so %q is kept and not %s", input.Clip(place.String()), input.List(dropped))
	}
}

func (r *reader) note(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, r.about(fmt.Sprintf(format, args...)))
}

// about puts the floor's name, if this is one, before a message.
func (r *reader) about(message string) string {
	if r.floor == "" {
		return message
	}
	return fmt.Sprintf("floor %q: %s", input.Clip(r.floor), message)
}
