package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestLinesBreakAtLinks(t *testing.T) {
	s := house(grid.Square)
	s.Waypoints = s.Path
	p := must(newPicture(s, inSVG))
	lines := [][]vec{p.centres(s.Path[:2]), p.centres(s.Path[2:4]), p.centres(s.Path[4:5]), p.centres(s.Path[5:])}
	if walks, _ := p.pathLines(); !slices.EqualFunc(walks, lines, slices.Equal) {
		t.Errorf("the path is %v, not %v", walks, lines)
	}
	if got := p.straightLines(); !slices.EqualFunc(got, lines[:2], slices.Equal) {
		t.Errorf("the smooth line is %v, not %v", got, lines[:2])
	}
}

func TestNextStepAlongALinkHasNoArrow(t *testing.T) {
	m, end, goal := must(grid.New(9, 3)), image.Pt(8, 1), image.Pt(0, 1)
	must(0, m.AddLink(grid.Link{From: end, To: goal}))
	s := &Scene{Map: m, Heat: &Heat{
		Cost:   func(image.Point) (float64, bool) { return 0, true },
		Next:   func(p image.Point) (image.Point, bool) { return goal, p.Y == 1 && p != goal },
		ByLink: func(p image.Point) bool { return p == end },
	}}
	img := decoded(s)
	middle := func(x float64) vec { return vec{x + 0.5, 1.5}.times(largestCell).plus(vec{margin, margin}) }
	if hasColor(img, middle(1), heatRamp[0]) {
		t.Error("an ordinary step has no arrow")
	}
	if !hasColor(img, middle(8), violet) {
		t.Error("the link's end has no dot")
	}
	if got := textsOf(s); !slices.Contains(got, "next step is a link") {
		t.Errorf("the legend is %q", got)
	}
}

func TestThousandsOfLinksAndFloorsStayWithinLimits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, m := range []*grid.Map{must(grid.New(300, 300)), maptest.Join(slices.Repeat([]*grid.Map{must(grid.New(2, 2))}, grid.MaxFloors)...)} {
		s := &Scene{Map: m, Path: []image.Point{maptest.Point(rng, m)}}
		for m.LinkCount() < 10_000 {
			from, to := s.Path[len(s.Path)-1], maptest.Point(rng, m)
			if len(s.Path) > 500 {
				from = maptest.Point(rng, m)
			}
			if m.AddLink(grid.Link{From: from, To: to}) == nil && len(s.Path) <= 500 {
				s.Links, s.Path = append(s.Links, LinkStep{Step: len(s.Path) - 1}), append(s.Path, to)
			}
		}
		var svg strings.Builder
		must(0, SVG(&svg, s))
		if size := must(newPicture(s, inPNG)).mapSize; max(size.X, size.Y) > longestSide || svg.Len() > 3<<20 {
			t.Errorf("the picture is %v, and the SVG has %d bytes", size, svg.Len())
		}
		if got := drawn(t, Terminal{}, s); strings.Count(got, "\n") > mostLines+20 || !strings.Contains(got, "488 more links taken") {
			t.Errorf("got\n%s", got)
		}
	}
}
