package grid

import (
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
)

// Dir is a side of a cell, or the direction of a step through that side. In
// text and JSON it is "north", "northeast", "east" and so on. [Layout.Sides]
// tells which a map's cells have.
type Dir uint8

// North is up, toward y = 0. Only hexagons have the last four as sides.
const (
	North Dir = iota
	East
	South
	West
	NorthEast
	SouthEast
	SouthWest
	NorthWest
)

var dirNames = [...]string{"north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"}

func (d Dir) compass() lattice.Dir { return lattice.Dir(d&3*2 + d>>2&1) }

// Step returns what to add to a point to get its neighbour on side d, on a map of
// squares. On hexes that depends on the point: see [Layout.Neighbor].
func (d Dir) Step() image.Point { return d.compass().Delta() }

// Opposite returns the direction that leads back.
func (d Dir) Opposite() Dir { return d&4 | (d+2)&3 }

func (d Dir) String() string {
	if d > NorthWest {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return dirNames[d]
}

// MarshalText implements [encoding.TextMarshaler].
func (d Dir) MarshalText() ([]byte, error) {
	if d > NorthWest {
		return []byte(d.String()), Square.checkSide(d)
	}
	return []byte(d.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Dir) UnmarshalText(text []byte) error {
	i := slices.Index(dirNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("side %q is not %s, nor on hexes %s", text, wording.OneOf(dirNames[:4]), wording.OneOf(dirNames[4:]))
	}
	*d = Dir(i)
	return nil
}
