package render

import (
	"image"
	"iter"
	"slices"
)

// A LinkStep is a step of a scene's Path that takes a link.
type LinkStep struct {
	Step int // from Path[Step] to Path[Step+1]
	Name string
}

const linkEndLabel = "end of a link"

func (s *Scene) isLink(step int) bool {
	_, found := slices.BinarySearchFunc(s.Links, step, func(l LinkStep, step int) int { return l.Step - step })
	return found
}

func (s *Scene) isLinkEnd(p image.Point) bool { return s.world().Links.At(p) != nil }

// linkEnds yields each cell that is the end of a link, once.
func (s *Scene) linkEnds() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		seen := map[image.Point]bool{}
		for l := range s.Map.Links() {
			for _, p := range [...]image.Point{l.From, l.To} {
				if !seen[p] && !yield(p) {
					return
				}
				seen[p] = true
			}
		}
	}
}

// takenNames returns the first few names of the links that the path takes.
func (s *Scene) takenNames() (names []string) {
	for _, l := range s.Links {
		if l.Name != "" && len(names) < mostListed && !slices.Contains(names, l.Name) {
			names = append(names, l.Name)
		}
	}
	return names
}

// leavesByLink reports whether h, which may be nil, has a next step from p along a link.
func (h *Heat) leavesByLink(p image.Point) bool { return h != nil && h.ByLink != nil && h.ByLink(p) }
