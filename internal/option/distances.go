package option

import (
	"math"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
)

// CheckDistances checks a radius, which the caller knows by this name, and a
// clearance, for a map in some layout.
func CheckDistances(name wording.Message, radius, clearance float64, layout grid.Layout) error {
	switch {
	case !(radius >= 0) || math.IsInf(radius, 0):
		return wording.Sprintf("%v %v is not a distance from 0 up", name, radius)
	case clearance != 0 && !(clearance > radius) || math.IsInf(clearance, 0):
		return wording.Sprintf("%v %v is not a distance beyond %v, which is %v", Clearance, clearance, name, radius)
	case layout.Hex() && radius > 0:
		return notOnHexes(name, layout)
	case layout.Hex() && clearance > 0:
		return notOnHexes(Clearance, layout)
	}
	return nil
}

func notOnHexes(name wording.Message, layout grid.Layout) error {
	return wording.Sprintf("%v cannot be used on a hex map, and this one's layout is %v", name, layout)
}
