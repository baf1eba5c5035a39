package tabletest

import (
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

// Linked is [Random] in any layout, with any rules, and often with links and floors.
func Linked(r *rand.Rand, side int) *Scene {
	layout, rules := Pick(r, grid.Square, Pick(r, maptest.Layouts...)), Rules(r)
	if layout.Hex() {
		rules.Lattice, rules.Corners, rules.Size = Six.Lattice, Six.Corners, 1
	}
	st, floors := randomStyle(r), make([]*grid.Map, Pick(r, 1, 1, 2, 4))
	for i := range floors {
		floors[i] = maptest.Must(maptest.Must(grid.New(1+r.IntN(side), 1+r.IntN(side))).WithLayout(layout))
	}
	m := floors[0]
	if len(floors) > 1 {
		m = maptest.Join(floors...)
	}
	for range Pick(r, 0, 1, 4, 20, 150) {
		link(r, m)
	}
	for range Pick(r, 0, 0, 1, 3) {
		sew(r, m)
	}
	st.links = m.LinkCount() > 0
	return st.fill(r, m, rules)
}

func link(r *rand.Rand, m *grid.Map) {
	l := grid.Link{From: maptest.Point(r, m), To: maptest.Point(r, m), Cost: Pick(r, 0, 0, 0.5, 7), OneWay: r.IntN(4) == 0}
	if l.From != l.To {
		maptest.Check(m.SetLink(l))
	}
}

// sew links a row or column of cells to one that lies some way off.
func sew(r *rand.Rand, m *grid.Map) {
	l, along := m.Layout(), Pick(r, image.Pt(1, 0), image.Pt(0, 1))
	from, shift := maptest.Point(r, m), l.ToAxial(maptest.Point(r, m))
	shift, oneWay := shift.Sub(l.ToAxial(from)), r.IntN(4) == 0
	for i := -50; i < 50; i++ {
		p := from.Add(along.Mul(i))
		_ = m.SetLink(grid.Link{From: p, To: l.FromAxial(l.ToAxial(p).Add(shift)), Cost: Pick(r, 0.4, 0.4, 2), OneWay: oneWay}) // some are off the map
	}
}

// relink adds a link, or removes one.
func relink(r *rand.Rand, m *grid.Map) {
	for l := range m.Links() {
		if r.IntN(2*m.LinkCount()) == 0 {
			m.RemoveLink(l.From, l.To)
			return
		}
	}
	link(r, m)
}
