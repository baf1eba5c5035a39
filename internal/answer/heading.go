package answer

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/wording"
)

// A heading is one of headingNames, or empty for none.
type heading string

// headingNames is in the order of [lattice.Dir].
var headingNames = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}

func parseHeading(text string) (heading, error) {
	if !slices.Contains(headingNames, text) {
		return "", errors.New("want " + wording.OneOf(headingNames))
	}
	return heading(text), nil
}

func (h heading) compass() lattice.Dir { return lattice.Dir(slices.Index(headingNames, string(h))) }

func (h heading) step() image.Point {
	if h == "" {
		return image.Point{}
	}
	return h.compass().Delta()
}

// atCorner reports whether h points at a corner of a hexagon, and not through a side.
func (h heading) atCorner(l grid.Layout) bool {
	return h != "" && lattice.Layout(l).Heading(h.compass()) == lattice.None
}

func sideNames(l grid.Layout) string { return wording.OneOf(textsOf(l.Sides())) }

// A facing is the middle of a cone: a heading, or else an angle.
type facing struct {
	heading
	degrees float64
}

func parseFacing(text string) (facing, error) {
	if h, err := parseHeading(text); err == nil {
		return facing{heading: h}, nil
	}
	degrees, err := parseNumber(text)
	return facing{degrees: degrees}, err
}

func (f facing) String() string {
	if f.heading != "" {
		return string(f.heading)
	}
	return fmt.Sprint(f.degrees)
}

// The angle toward the neighbour at each of headingNames.
var (
	squareAngles = [8]float64{90, 45, 0, 315, 270, 225, 180, 135}
	pointyAngles = [8]float64{90, 60, 0, 300, 270, 240, 180, 120}
	flatAngles   = [8]float64{90, 30, 0, 330, 270, 210, 180, 150}
)

func (f facing) angle(l lattice.Layout) float64 {
	switch {
	case f.heading == "":
		return f.degrees
	case l.Flat():
		return flatAngles[f.compass()]
	case l.Hex():
		return pointyAngles[f.compass()]
	}
	return squareAngles[f.compass()]
}
