package option

import (
	"math"

	"github.com/waysight/waysight/internal/wording"
)

// CheckDistances checks a radius, which the caller knows by this name, and a clearance.
func CheckDistances(name wording.Message, radius, clearance float64) error {
	switch {
	case !(radius >= 0) || math.IsInf(radius, 0):
		return wording.Sprintf("%v %v is not a distance from 0 up", name, radius)
	case clearance != 0 && !(clearance > radius) || math.IsInf(clearance, 0):
		return wording.Sprintf("%v %v is not a distance beyond %v, which is %v", Clearance, clearance, name, radius)
	}
	return nil
}
