package store

import "strings"

// InflatedName is that of the terrain within a robot's radius of rock.
const InflatedName = "inflated"

const clearancePrefix, opaquePrefix = "clearance ", "opaque "

// ClearanceName returns that of a terrain in the dear band beyond the radius.
func ClearanceName(cost string, opaque bool) string {
	if opaque {
		return opaquePrefix + clearancePrefix + cost
	}
	return clearancePrefix + cost
}

// IsInflationName reports whether inflating a map may need the name for a terrain.
func IsInflationName(name string) bool {
	return name == InflatedName || strings.HasPrefix(strings.TrimPrefix(name, opaquePrefix), clearancePrefix)
}
