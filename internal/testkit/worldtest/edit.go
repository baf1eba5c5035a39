package worldtest

import (
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
)

// Scatter paints, builds and links all over the map.
func (w *World) Scatter() *World {
	for _, p := range w.Cells(w.Map.Bounds()) {
		w.Paint(p)
		if w.Build(p); w.Links > 0 && w.Float64() < w.Links {
			w.Link(p)
		}
	}
	return w
}

// Link may join p to another cell.
func (w *World) Link(p image.Point) {
	l := grid.Link{From: p, To: Pick(w.Rand, w.Point(), w.Point(), p.Add(Pick(w.Rand, reference.Headings...))), Name: Pick(w.Rand, "", "lift", "stairs")}
	if !w.PlainLinks {
		l.Cost, l.OneWay = Pick(w.Rand, 0, 0, 0.001, 1, 2.5, 1000), w.OneIn(3)
	}
	if l.To != p && w.Map.CheckPoint("", l.To) == nil {
		maptest.Check(w.Map.SetLink(l))
	}
}

// EditLink adds or removes a link, or changes the ground at an end.
func (w *World) EditLink() {
	if w.Map.LinkCount() == 0 || w.Map.LinkCount() < 70 && w.OneIn(3) {
		w.Link(w.Point())
		return
	}
	if l := Pick(w.Rand, slices.Collect(w.Map.Links())...); w.OneIn(2) {
		w.Map.RemoveLink(l.From, l.To)
	} else {
		maptest.Check(w.Map.Set(l.To, Pick(w.Rand, grid.Rock, Pick(w.Rand, w.Terrains...))))
	}
}

// Paint gives p a random terrain.
func (w *World) Paint(p image.Point) {
	terrain := Pick(w.Rand, w.Terrains...)
	if w.Float64() < w.Rock {
		terrain = Pick(w.Rand, grid.Rock, grid.Rock, Water)
	}
	maptest.Check(w.Map.Set(p, terrain))
}

// Build may put a wall beside p.
func (w *World) Build(p image.Point) {
	if w.Float64() < w.Walls {
		wall := grid.Wall{}.WithHeight(Pick(w.Rand, 0, 1, 1, 1, 2, 9)).WithSolid(w.OneIn(4)).WithOneWay(w.Ledges && w.OneIn(2))
		maptest.Check(w.Map.SetWall(p, maptest.Side(w.Rand, w.Map), wall))
	}
}

// Edit makes a random change to a cell, a wall or a link.
func (w *World) Edit() {
	if w.Links > 0 && w.OneIn(4) {
		w.EditLink()
		return
	}
	switch p := w.Point(); w.IntN(6) {
	case 0:
		maptest.Check(w.Map.Set(p, grid.Rock))
	case 1:
		maptest.Check(w.Map.SetWall(p, maptest.Side(w.Rand, w.Map), grid.Wall{}))
	case 2:
		w.Build(p)
	case 3:
		for _, side := range w.Map.Layout().Sides() {
			maptest.Check(w.Map.RemoveWall(p, side))
		}
	default:
		w.Paint(p)
	}
}
