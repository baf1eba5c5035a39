package answer

import (
	"errors"
	"image"
	"slices"
)

// A heading is one of headingNames, or empty for none.
type heading string

var (
	headingNames = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
	headingSteps = []image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
)

func parseHeading(text string) (heading, error) {
	if !slices.Contains(headingNames, text) {
		return "", errors.New("want " + orList(headingNames))
	}
	return heading(text), nil
}

func (h heading) step() image.Point {
	if h == "" {
		return image.Point{}
	}
	return headingSteps[slices.Index(headingNames, string(h))]
}
