package cli

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/inflate"
)

// An inflatedMap makes edits so that --inflate and --clearance follow them.
type inflatedMap struct {
	m       *grid.Map
	live    *inflate.Live
	options mapfile.Options
}

func (in *inflatedMap) set(p image.Point, t grid.Terrain) error { return in.live.Set(p, t) }

// define inflates afresh after a change to a terrain that the map has, since
// that can make or unmake rock anywhere.
func (in *inflatedMap) define(t grid.Terrain) error {
	if store.IsInflationName(t.Name) {
		return fmt.Errorf("the name %q is kept for --inflate and --clearance", t.Name)
	}
	if !slices.ContainsFunc(in.m.Terrains(), func(old grid.Terrain) bool { return old.Name == t.Name }) {
		return in.m.Define(t)
	}
	// A trial first, so that an error changes nothing.
	if _, err := in.redefine(in.m.Clone(), t); err != nil {
		return err
	}
	live, err := in.redefine(in.m, t)
	if err == nil {
		in.live = live
	}
	return err
}

func (in *inflatedMap) redefine(m *grid.Map, t grid.Terrain) (*inflate.Live, error) {
	for p := range lattice.Points(m.Bounds()) {
		if !store.Of(m).Holds(p) {
			continue
		}
		if err := m.Set(p, in.live.At(p)); err != nil {
			return nil, err
		}
	}
	if err := m.Define(t); err != nil {
		return nil, err
	}
	o := in.options
	return inflate.Follow(m, inflate.Options{Radius: o.Inflate, Clearance: o.Clearance, World: o.World, Unknown: o.InflateUnknown})
}
