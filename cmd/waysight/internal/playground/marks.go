package playground

import (
	"errors"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route"
)

type marks struct {
	Start cell   `json:"start"`
	Goals []cell `json:"goals"`
}

// marksOf returns m's own marks. It puts those that are missing far apart in the
// other's region, or else in the largest, so that there is a path to show.
func marksOf(m *grid.Map) (k marks, _ error) {
	start, hasStart := m.Start()
	own := m.Goals()
	for _, goal := range own {
		k.Goals = append(k.Goals, cellOf(goal))
	}
	if k.Start = cellOf(start); hasStart {
		own = []image.Point{start}
	}
	if hasStart && k.Goals != nil {
		return k, nil
	}
	router, err := route.New(m, route.Rules{})
	if err != nil {
		return k, err
	}
	first, last := endsOf(m.Bounds(), regionFor(router, m.Bounds(), own))
	if len(own) > 0 && hasStart == (m.Layout().Distance(own[0], first) > m.Layout().Distance(own[0], last)) {
		first, last = last, first
	}
	if !hasStart {
		k.Start = cellOf(first)
	}
	if k.Goals == nil {
		k.Goals = []cell{cellOf(last)}
	}
	return k, nil
}

type region struct {
	holds func(image.Point) bool
	cells int
}

// regionFor returns the region of the first of some cells that is open, or else the largest.
func regionFor(router *route.Router, bounds image.Rectangle, cells []image.Point) region {
	sizes, chosen := map[int]int{}, 0
	for p := range lattice.Points(bounds) {
		if number, open := router.Region(p); open {
			if sizes[number]++; sizes[number] > sizes[chosen] {
				chosen = number
			}
		}
	}
	for _, p := range slices.Backward(cells) {
		if number, open := router.Region(p); open {
			chosen = number
		}
	}
	return region{func(p image.Point) bool {
		number, open := router.Region(p)
		return open && number == chosen
	}, sizes[chosen]}
}

// endsOf returns a cell near a region's top left, and one near its bottom right. The very
// ends would often lie outside a building, in a strip that is joined to it by some crack.
func endsOf(bounds image.Rectangle, r region) (first, last image.Point) {
	// end passes over a fortieth of the cells, a diagonal at a time, and takes the middle of the next.
	end := func(sum, step int) image.Point {
		for passed := 0; r.cells > 0; sum += step {
			var diagonal []image.Point
			for x := max(0, sum-bounds.Dy()); x <= min(sum, bounds.Dx()); x++ {
				if p := image.Pt(x, sum-x); r.holds(p) {
					diagonal = append(diagonal, p)
				}
			}
			if passed += len(diagonal); passed > r.cells/40 {
				return diagonal[len(diagonal)/2]
			}
		}
		return image.Point{}
	}
	return end(0, 1), end(bounds.Dx()+bounds.Dy(), -1)
}

func (k marks) applyTo(m *grid.Map) error {
	goals := make([]image.Point, len(k.Goals))
	for i, goal := range k.Goals {
		goals[i] = goal.point()
	}
	return errors.Join(m.SetStart(k.Start.point()), m.SetGoals(goals...))
}
