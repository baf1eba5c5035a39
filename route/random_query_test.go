package route_test

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/route"
)

// query returns a query in which each option is rare, and any can meet any other.
func (w *world) query() route.Query {
	q := route.Query{
		From:      w.Foothold(),
		Heading:   w.heading(),
		Escape:    w.OneIn(5),
		To:        append(w.Points(pick(w.Rand, 0, 0, 0, 1, 3, 20)), pick(w.Rand, w.Point(), w.Foothold())),
		Within:    pick(w.Rand, nil, nil, nil, nil, new(pick(w.Rand, 0, 1, 1.5, 2, math.Sqrt(13), 6.2))),
		Avoid:     w.Points(pick(w.Rand, 0, 0, 0, 1, 5)),
		Extra:     w.extras(),
		Overlay:   w.maybeOverlay(),
		IgnoreOwn: w.OneIn(4),
		MaxCost:   pick(w.Rand, nil, nil, nil, w.limit()),
		Nearest:   w.OneIn(3),
	}
	if w.OneIn(2) && w.Rules.TurnCost == 0 && w.Rules.StepCost == nil && w.Rules.Diagonal == 0 && !w.Map.Layout().Hex() {
		// The reference tries every pair of cells.
		q.AnyAngle = w.OneIn(3) && w.Map.Width()*w.Map.Height() <= 500
		q.Smooth = !q.AnyAngle
	}
	if q.Escape {
		q.From = w.Point()
	}
	if q.AnyAngle && q.Overlay != nil {
		q.IgnoreOwn = false // which leaves a line inexact even if the overlay has no other cell
	}
	if q.IgnoreOwn {
		q.Avoid = append(q.Avoid, q.From)
	}
	if w.OneIn(5) {
		q.To, q.ToArea = pick(w.Rand, nil, nil, q.To), []image.Rectangle{w.box(), w.box()}[w.IntN(2):]
	}
	if w.OneIn(7) {
		rarity, salt := pick(w.Rand, 2, 3, 40), w.IntN(100)
		q.Where = func(p image.Point) bool { return (p.X*5+p.Y*p.Y+p.X*p.Y+salt)%rarity == 0 }
		if w.OneIn(2) {
			q.To, q.ToArea, q.Within, q.Nearest = nil, nil, nil, false
		}
	}
	return q
}

func (w *world) fieldOptions() route.FieldQuery {
	return route.FieldQuery{
		Heading: w.heading(), Avoid: w.Points(pick(w.Rand, 0, 0, 1, 6)), Extra: w.extras(), Overlay: w.maybeOverlay(),
		IgnoreOwn: w.OneIn(4), MaxCost: pick(w.Rand, nil, w.limit(), w.limit()),
	}
}

func (w *world) heading() image.Point {
	if w.Map.Layout().Hex() {
		return pick(w.Rand, image.Point{}, pick(w.Rand, w.Map.Layout().Sides()...).Step())
	}
	return pick(w.Rand, image.Point{}, pick(w.Rand, reference.Headings...))
}

func (w *world) limit() *float64 { return new(pick(w.Rand, 0, 3, 3, 7.3, 7.3, 40, 500)) }

// box returns a small rectangle, which may be partly or wholly off the map.
func (w *world) box() image.Rectangle {
	return image.Rect(0, 0, 1+w.IntN(7), 1+w.IntN(7)).Add(w.Point()).Sub(image.Pt(2, 2))
}

func (w *world) extraCost() float64 { return pick(w.Rand, 0, 0.001, 0.4, 1, 1, 2, 5, 5, 1000) }

func (w *world) extras() (extras []route.Extra) {
	for _, p := range w.Points(pick(w.Rand, 0, 0, 0, 0, 2, 15)) {
		extras = append(extras, route.Extra{At: p, Cost: w.extraCost()})
	}
	return extras
}

func (w *world) maybeOverlay() *route.Overlay {
	if !w.OneIn(3) {
		return nil
	}
	w.changeOverlay()
	return w.overlay
}

func (w *world) changeOverlay() {
	if w.overlay == nil {
		w.overlay = must(route.NewOverlay(w.Map))
	}
	if w.avoided == nil || w.OneIn(8) {
		w.overlay.Clear()
		w.avoided, w.extra = map[image.Point]bool{}, map[image.Point]float64{}
	}
	for _, p := range w.Points(pick(w.Rand, 0, 0, 1, 4, 10)) {
		w.avoided[p] = !w.avoided[p]
		check(w.overlay.SetAvoided(p, w.avoided[p]))
	}
	for range w.IntN(3) {
		cost := w.extraCost()
		for _, p := range pick(w.Rand, w.Points(3), w.Cells(w.box())) {
			w.extra[p] = cost
			check(w.overlay.SetExtra(p, cost))
		}
	}
}

// unitFor returns the reference's unit under the options of q. Beside q.From, it
// may have other starts.
func (w *world) unitFor(q route.Query, starts ...image.Point) *reference.Unit {
	u := w.Unit(slices.Clone(q.Avoid))
	u.Heading, u.Escapes, u.Extra = q.Heading, q.Escape, map[image.Point]float64{}
	if q.AnyAngle {
		u.Diagonals, u.Corners = true, "strict"
	}
	if q.Overlay != nil {
		maps.Copy(u.Extra, w.extra)
		for p, avoided := range w.avoided {
			if avoided {
				u.Avoid = append(u.Avoid, p)
			}
		}
	}
	for _, e := range q.Extra {
		u.Extra[e.At] += e.Cost
	}
	for _, start := range append(starts, q.From) {
		u.Avoid = slices.DeleteFunc(u.Avoid, func(p image.Point) bool { return q.IgnoreOwn && slices.Contains(u.Covers(start), p) })
	}
	return u
}
