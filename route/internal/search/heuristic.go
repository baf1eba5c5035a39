package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// heuristic estimates the cost from a cell to the nearest goal. The estimate is
// consistent: over any step it falls by no more than the step costs. The empty
// heuristic estimates 0.
type heuristic struct {
	table  *moves.Table
	metric lattice.Metric
	boxes  []box // together they hold all goals
	bounds Bounds
}

// box is a rectangle that includes its Max.
type box struct{ Min, Max image.Point }

const maxBoxes = 8

func (g *heuristic) aim(job *Job, landmarks *Landmarks) {
	t := job.Table
	g.table, g.metric, g.boxes, g.bounds.n = t, job.metric(), g.boxes[:0], 0
	perBox := (len(job.Goals) + maxBoxes - 1) / maxBoxes
	for i, c := range job.Goals {
		p := t.Point(c)
		if i%perBox == 0 {
			g.boxes = append(g.boxes, box{p, p})
		}
		b := &g.boxes[len(g.boxes)-1]
		b.Min, b.Max = image.Pt(min(b.Min.X, p.X), min(b.Min.Y, p.Y)), image.Pt(max(b.Max.X, p.X), max(b.Max.Y, p.Y))
	}
	if landmarks != nil {
		g.bounds.Choose(landmarks, 1, job.Sources[0], job.Goals, g.estimate(job.Sources[0]))
	}
}

func (g *heuristic) estimate(c lattice.Cell) lattice.Cost {
	if len(g.boxes) == 0 {
		return 0
	}
	return max(g.overOpenGround(c), g.bounds.At(c))
}

func (g *heuristic) overOpenGround(c lattice.Cell) lattice.Cost {
	p, nearest := g.table.Point(c), lattice.Infinite
	for _, b := range g.boxes {
		nearest = min(nearest, g.metric.Across(max(b.Min.X-p.X, p.X-b.Max.X, 0), max(b.Min.Y-p.Y, p.Y-b.Max.Y, 0)))
	}
	return nearest
}
