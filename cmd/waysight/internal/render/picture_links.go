package render

import (
	"image"
	"math"
	"slices"
	"strings"
)

// So many links are few enough to be followed by eye, and to be marked larger than
// their cells.
const (
	mostJoined   = 12
	mostEnlarged = 200
)

// marksLinks reports whether the ends of links have marks. If not, their cells are tinted.
func (p *picture) marksLinks() bool {
	return p.cell >= cellForGrid || p.Map.LinkCount() <= mostEnlarged
}

// paintLinks marks the ends of the map's links, and joins them if they are few.
func (p *picture) paintLinks(c canvas) {
	if p.Map.LinkCount() == 0 || !p.marksLinks() {
		return
	}
	size := p.cell
	if p.Map.LinkCount() <= mostEnlarged {
		size = max(size, 18)
	}
	var ends, nextSteps []vec
	var idle []edge
	taken := p.crossings()
	for at := range p.linkEnds() {
		if p.Heat.leavesByLink(at) {
			nextSteps = append(nextSteps, p.centre(at))
		} else {
			ends = append(ends, p.centre(at))
		}
	}
	if p.Map.LinkCount() <= mostJoined {
		for l := range p.Map.Links() {
			e := edge{p.centre(l.From), p.centre(l.To)}
			if !slices.Contains(taken, e) && !slices.Contains(taken, edge{e.to, e.from}) {
				idle = append(idle, e)
			}
		}
	}
	c.lines(dashed(p.curves(idle, size*0.4), 5), 1.2, violet)
	paintLinkEnds(c, ends, size, false)
	paintLinkEnds(c, nextSteps, size, true)
}

func paintLinkEnds(c canvas, centres []vec, size float64, dotted bool) {
	var diamonds, dots [][]vec
	for _, centre := range centres {
		diamonds = append(diamonds, closed(around(centre, vec{size * 0.38, 0})))
		if dotted {
			dots = append(dots, []vec{centre})
		}
	}
	c.lines(dots, size*0.28, violet)
	c.lines(diamonds, max(1, size*0.06), violet)
}

// crossings returns the steps along links that the path takes, or those of a field
// if the map has few links.
func (p *picture) crossings() (steps []edge) {
	for _, l := range p.Links {
		steps = append(steps, edge{p.centre(p.Path[l.Step]), p.centre(p.Path[l.Step+1])})
	}
	if p.Map.LinkCount() <= mostJoined {
		for at := range p.linkEnds() {
			if p.Heat.leavesByLink(at) {
				next, _ := p.Heat.Next(at)
				steps = append(steps, edge{p.centre(at), p.centre(next)})
			}
		}
	}
	return steps
}

// A curve is a parabola between two points.
type curve struct{ from, control, to vec }

func (c curve) at(t float64) vec {
	return c.from.toward(c.control, t).toward(c.control.toward(c.to, t), t)
}

// curves bends steps toward the middle of the picture, so that they stay in it,
// and stops them short of both ends.
func (p *picture) curves(steps []edge, short float64) (curves []curve) {
	middle := vecOf(p.mapSize).times(0.5).plus(vec{margin, margin})
	for _, e := range steps {
		length, halfway := e.to.minus(e.from).length(), e.from.toward(e.to, 0.5)
		bend := e.to.minus(e.from).unit().turned().times(min(length*0.3, 110, float64(min(p.mapSize.X, p.mapSize.Y))))
		if halfway.plus(bend).minus(middle).length() > halfway.minus(bend).minus(middle).length() {
			bend = bend.times(-1)
		}
		control := halfway.plus(bend)
		nearer := func(end vec) vec { return end.plus(control.minus(end).unit().times(min(short, length/4))) }
		curves = append(curves, curve{nearer(e.from), control, nearer(e.to)})
	}
	return curves
}

// dashed returns dashes of about a length, or longer ones if they would be very many.
func dashed(curves []curve, length float64) (dashes [][]vec) {
	const most = 4000
	for _, c := range curves {
		n := max(2, min(most/len(curves), int(c.to.minus(c.from).length()/(2*length))))
		for i := range n {
			at := func(part float64) vec { return c.at((float64(i) + part) / float64(n)) }
			dashes = append(dashes, []vec{at(0), at(0.45)})
		}
	}
	return dashes
}

// paintCrossings paints dashed arrows, which are finer the more there are.
func paintCrossings(c canvas, curves []curve, size float64) {
	size *= max(0.3, min(1, math.Sqrt(mostJoined/float64(len(curves)))))
	var heads, edges [][]vec
	for _, arrow := range curves {
		reach := arrow.to.minus(arrow.control).unit().times(size * 0.26)
		heads = append(heads, arrowhead(arrow.to.minus(reach), reach))
		edges = append(edges, closed(heads[len(heads)-1]))
	}
	paintStrand(c, dashed(curves, size*0.24), size*0.08, violet)
	c.lines(edges, size*0.06, white)
	c.polygons(heads, violet)
}

// straightLines returns the line through the waypoints, broken where it takes a link.
func (p *picture) straightLines() (lines [][]vec) {
	breaks := map[[2]image.Point]bool{}
	for _, l := range p.Links {
		breaks[[2]image.Point(p.Path[l.Step:])] = true
	}
	first := 0
	for i := range p.Waypoints {
		if i == len(p.Waypoints)-1 || breaks[[2]image.Point(p.Waypoints[i:])] {
			if i > first {
				lines = append(lines, p.centres(p.Waypoints[first:i+1]))
			}
			first = i + 1
		}
	}
	return lines
}

func (p *picture) linkLegend() (items []legendItem) {
	if len(p.crossings()) > 0 {
		label := "link taken"
		if names := p.takenNames(); names != nil {
			label += ": " + p.shorten(strings.Join(names, ", "), widestCaption)
		}
		items = append(items, legendItem{label: label, width: p.widthOf(label), sample: func(c canvas, v vec) {
			paintCrossings(c, []curve{{across(v).from, v, across(v).to}}, swatchSize*1.3)
		}})
	}
	mark := func(dotted bool) func(canvas, vec) {
		return func(c canvas, v vec) { paintLinkEnds(c, []vec{v}, swatchSize*1.15, dotted) }
	}
	switch {
	case p.Map.LinkCount() == 0:
	case !p.marksLinks():
		items = append(items, legendItem{label: linkEndLabel, sample: p.swatch(linkTint(paper))})
	case p.Heat != nil && p.Heat.ByLink != nil:
		items = append(items, legendItem{label: linkEndLabel, sample: mark(false)}, legendItem{label: "next step is a link", sample: mark(true)})
	default:
		items = append(items, legendItem{label: linkEndLabel, sample: mark(false)})
	}
	return items
}
