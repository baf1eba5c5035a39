package answer

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// overlays keeps a Session's overlays by name. Each takes memory in proportion
// to the map, so a larger map may have fewer. One that was cleared keeps only
// its name, and lends its memory to the next that needs some.
type overlays struct {
	m      *grid.Map
	byName map[string]*route.Overlay // nil for an empty one
	spare  []*route.Overlay
	made   int
}

const (
	fewestOverlays, mostOverlays = 4, 1024 // that are not empty, whatever the map's size
	mostOverlayCells             = 1 << 25
	mostOverlayNames             = 1 << 16
	longestOverlayName           = 256 // bytes
)

// get returns nil for no name, or an empty overlay.
func (all *overlays) get(name string) (*route.Overlay, error) {
	overlay, known := all.byName[name]
	switch {
	case known || name == "":
		return overlay, nil
	case len(all.byName) == 0:
		return nil, fmt.Errorf("there is no overlay %q: set_overlay has made none", excerpt(name))
	}
	return nil, fmt.Errorf("there is no overlay %q: want %s", excerpt(name), choices(all.byName))
}

// edit makes a set_overlay, or after an error changes nothing.
func (all *overlays) edit(u units, r *Request) error {
	free, freeErr := u.cellsOnMap("free", "freed cell", r.free)
	avoid, avoidErr := u.cellsOnMap("avoid", "avoided cell", r.avoid)
	extras, extrasErr := summedExtras(u, r.extra)
	if err := cmp.Or(all.checkName(r.overlay), freeErr, avoidErr, extrasErr); err != nil {
		return err
	}
	overlay := all.byName[r.overlay]
	if overlay != nil && r.clear {
		overlay.Clear()
		overlay, all.spare = nil, append(all.spare, overlay)
	}
	var err error
	if overlay == nil && len(avoid)+len(extras) > 0 {
		if overlay, err = all.take(); err != nil {
			return err
		}
	}
	if all.byName[r.overlay] = overlay; overlay == nil {
		return nil
	}
	for _, p := range free {
		err = cmp.Or(err, overlay.SetExtra(p, 0), overlay.SetAvoided(p, false))
	}
	for _, extra := range extras {
		err = cmp.Or(err, overlay.SetExtra(extra.At, extra.Cost))
	}
	for _, p := range avoid {
		err = cmp.Or(err, overlay.SetAvoided(p, true))
	}
	return err
}

func (all *overlays) checkName(name string) error {
	switch _, known := all.byName[name]; {
	case name == "":
		return errors.New(`set_overlay needs "name"`)
	case len(name) > longestOverlayName:
		return fmt.Errorf("the name %q is %w: the limit is %d bytes", excerpt(name), grid.ErrTooLarge, longestOverlayName)
	case !known && len(all.byName) == mostOverlayNames:
		return fmt.Errorf("the set of overlays is %w: the limit is %d names", grid.ErrTooLarge, mostOverlayNames)
	}
	return nil
}

// take returns an empty overlay.
func (all *overlays) take() (overlay *route.Overlay, err error) {
	if last := len(all.spare) - 1; last >= 0 {
		overlay, all.spare = all.spare[last], all.spare[:last]
		return overlay, nil
	}
	if room := max(fewestOverlays, min(mostOverlays, mostOverlayCells/(all.m.Width()*all.m.Height()))); all.made == room {
		return nil, fmt.Errorf("the set of overlays is %w: this map may have %d at a time, so clear one first", grid.ErrTooLarge, room)
	}
	all.made++
	return route.NewOverlay(all.m)
}

// summedExtras gives each extra the sum of those on its cell so far, so that the
// last is the total.
func summedExtras(u units, given []point) ([]route.Extra, error) {
	extras, err := u.extras(nil, given)
	thousandths := make(map[image.Point]float64, len(extras)) // whole numbers, which add exactly
	for i, extra := range extras {
		if err := u.m.CheckPoint("cell with an extra cost", extra.At); err != nil {
			return nil, err
		}
		thousandths[extra.At] += math.Round(extra.Cost * 1000)
		if extras[i].Cost = thousandths[extra.At] / 1000; extras[i].Cost > grid.MaxCost {
			return nil, fmt.Errorf("the sum of the extra costs of %s, %v, is %w: the limit is %v", u.name(extra.At), extras[i].Cost, grid.ErrTooLarge, grid.MaxCost)
		}
	}
	return extras, err
}
