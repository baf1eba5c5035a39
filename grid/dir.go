package grid

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Dir is a side of a cell, or the direction of a step through that side. In
// text and JSON it is "north", "east", "south" or "west".
type Dir uint8

// North is up, toward y = 0.
const (
	North Dir = iota
	East
	South
	West
)

var dirNames = [...]string{"north", "east", "south", "west"}

// Step returns what to add to a point to get its neighbour on side d.
func (d Dir) Step() image.Point { return lattice.Dir(2 * d).Delta() }

// Opposite returns the direction that leads back.
func (d Dir) Opposite() Dir { return (d + 2) % 4 }

func (d Dir) String() string {
	if d > West {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return dirNames[d]
}

// MarshalText implements [encoding.TextMarshaler].
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), d.check() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Dir) UnmarshalText(text []byte) error {
	for i, name := range dirNames {
		if string(text) == name {
			*d = Dir(i)
			return nil
		}
	}
	return fmt.Errorf("side %q is not north, east, south or west", text)
}

func (d Dir) check() error {
	if d > West {
		return fmt.Errorf("side %d is not north, east, south or west", uint8(d))
	}
	return nil
}
