package moves_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

var (
	four, eight = tabletest.Four, tabletest.Eight
	cutting     = moves.Rules{Lattice: lattice.Eight, Size: 1, Corners: moves.Cut}
	jumping     = moves.Rules{Lattice: lattice.Four, Size: 1, CanJump: true, JumpPrice: 500}
)

func TestStepsAreTheReferences(t *testing.T) {
	tabletest.Seeds(t, 300, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Linked(r, 10)
		unit := s.Unit()
		for _, c := range s.All() {
			p := s.Point(c)
			if s.CanStand(c) != unit.Stands(p) {
				t.Fatalf("CanStand at %v is %v\n%v", p, s.CanStand(c), s)
			}
			for d := range lattice.None {
				cost, legal := s.Step(c, d)
				if want := unit.Step(p, s.Layout.Neighbour(p, d)); legal == math.IsInf(want, 1) || legal && math.Abs(s.Scale.Float(cost)-want) > want*1e-7 {
					t.Fatalf("step %d from %v: got %v, %v, want %v\n%v", d, p, s.Scale.Float(cost), legal, want, s)
				}
				if s.Inbound(c).Has(d) != s.Steps[c+s.Offset[d]].Has(d.Back()) {
					t.Fatalf("the steps into %v are not %08b\n%v", p, s.Inbound(c), s)
				}
			}
		}
	})
}

func TestIrregularCells(t *testing.T) {
	for name, test := range map[string]struct {
		rules moves.Rules
		rows  [][2]string // the map, and its irregular cells
	}{
		"mud, but not rock": {four, [][2]string{
			{". . . . . .", "x x x . . ."},
			{". 3 . . # .", "x x x . . ."},
			{". . . . . .", "x x x . . ."},
		}},
		"only the border of mud": {eight, [][2]string{
			{"3 3 3 . . .", ". . x x . ."},
			{"3 3 3 . . .", ". . x x . ."},
		}},
		"mud behind a fence": {eight, [][2]string{
			{"3 3|. .", ". . . ."},
			{"3 3|. .", ". . . ."},
		}},
		"a ledge": {eight, [][2]string{
			{". . . .", ". x x ."},
			{". .>. .", ". x x ."},
			{". . . .", ". x x ."},
			{". . . .", ". . . ."},
		}},
		"a fence to jump": {jumping, [][2]string{
			{". . . .", ". . . ."},
			{". .|. .", ". x x ."},
			{". . . .", ". . . ."},
		}},
		"a wall's end under strict corners": {eight, [][2]string{
			{". . . .", ". . . ."},
			{". .|. .", ". . . ."},
			{". .|. .", ". . . ."},
		}},
		"a wall's end under cut corners": {cutting, [][2]string{
			{". . . .", ". x x ."},
			{". .|. .", ". . . ."},
			{". .|. .", ". . . ."},
		}},
	} {
		var rows, want []string
		for _, row := range test.rows {
			rows, want = append(rows, row[0]), append(want, row[1])
		}
		s := tabletest.Draw(test.rules, rows...)
		if got := s.Picture(func(c lattice.Cell) bool { return s.Regular[c] != s.Steps[c] }); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func wantFresh(t *testing.T, s *tabletest.Scene) {
	t.Helper()
	fresh := s.Fresh()
	for part, same := range map[string]bool{
		"Steps": slices.Equal(s.Steps, fresh.Steps), "Regular": slices.Equal(s.Regular, fresh.Regular), "Kinds": slices.Equal(s.Kinds, fresh.Kinds),
		"Census": s.Census == fresh.Census, "PriceRange": s.PriceRange == fresh.PriceRange, "Features": s.Features == fresh.Features,
		"StepCosts": s.StepCosts == fresh.StepCosts, "Fingerprint": s.Fingerprint() == fresh.Fingerprint(),
		"LinkEnds": slices.Equal(s.LinkEnds, fresh.LinkEnds), "Seams": slices.Equal(s.Seams, fresh.Seams), "LoneEnds": slices.Equal(s.LoneEnds(), fresh.LoneEnds()),
	} {
		if !same {
			t.Fatalf("a fresh table differs in %s\n%v", part, s)
		}
	}
}

func TestPatchedTableIsAFreshOne(t *testing.T) {
	tabletest.Seeds(t, 400, func(t *testing.T, r *rand.Rand) {
		rules := tabletest.Rules(r)
		rules.Size = tabletest.Pick(r, 1, 1, 1, 1, 2, 3, 9)
		s := tabletest.Pick(r, tabletest.Random(r, 24, rules), tabletest.Linked(r, tabletest.Pick(r, 14, 14, 60)))
		for range 10 {
			steps, regular, reported := slices.Clone(s.Steps), slices.Clone(s.Regular), s.Avoiding()
			s.Mutate(r, func(c lattice.Cell, before lattice.Set) {
				if before != steps[c] {
					t.Fatalf("%v had the steps %08b, not %08b", s.Point(c), steps[c], before)
				}
				steps[c] = s.Steps[c]
				reported.Add(c)
			})
			wantFresh(t, s)
			for _, c := range s.All() {
				if steps[c] != s.Steps[c] || regular[c] != s.Regular[c] && !reported.Has(c) {
					t.Fatalf("the change at %v went unreported\n%v", s.Point(c), s)
				}
			}
		}
	})
}

func TestUndoingEditsLeavesNoTrace(t *testing.T) {
	s := tabletest.Draw(jumping, ". . . .", ". . . .")
	p := image.Pt(1, 1)
	s.Edit(func() {
		maptest.Check(s.Map.Set(p, grid.Terrain{Name: "road", Cost: 0.5}))
		maptest.Check(s.Map.SetWall(p, grid.West, grid.Ledge))
	}, nil)
	if want := moves.NoDiagonals | moves.Terrain | moves.Ledges | moves.Jumps | moves.JumpCosts; s.Features != want || s.Open != 8 || s.Irregular != 6 {
		t.Errorf("got the features %b and %+v, want %b, and 6 of 8 cells irregular", s.Features, s.Census, want)
	}
	s.Edit(func() {
		maptest.Check(s.Map.Set(p, grid.Floor))
		maptest.Check(s.Map.RemoveWall(p, grid.West))
	}, nil)
	wantFresh(t, s)
}

func TestWhyNot(t *testing.T) {
	for _, test := range []struct {
		rules  moves.Rules
		row    string
		method moves.Method
		want   string
	}{
		{four, ". # .", moves.BreadthFirst, ""},
		{four, ". # .", moves.CornerGraph, "there are no diagonal steps"},
		{eight, ". # .", moves.BreadthFirst, "diagonal steps cost more than straight ones"},
		{eight, "3|3 #", moves.CornerGraph, ""},
		{eight, ". 3 .", moves.Canonical, "the terrains differ in cost"},
		{eight, ".>. .", moves.Symmetric, "the map has one-way walls"},
		{cutting, ". . .", moves.Canonical, "the corner rule is not strict"},
		{jumping, ". . .", moves.Canonical, ""},
		{jumping, ".|. .", moves.Canonical, "walls can be jumped"},
		{jumping, ".|. .", moves.BreadthFirst, "jumps have a cost"},
		{jumping, ".|3>.", moves.JumpPoints, ""},
		{moves.Rules{Lattice: lattice.Four, Size: 1, TurnPrice: 1}, ". . .", moves.JumpPoints, "turns have a cost"},
	} {
		s := tabletest.Draw(test.rules, test.row)
		if got := s.WhyNot(test.method); got != test.want || s.Allows(test.method) != (got == "") {
			t.Errorf("got %q, want %q\n%v", got, test.want, s)
		}
	}
	for feature, want := range map[moves.Features]string{moves.StepPrices: "steps have their own costs", moves.Avoids: "cells are avoided"} {
		if got := feature.WhyNot(moves.Canonical); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPrices(t *testing.T) {
	s := tabletest.Draw(four, "2 6 6 6 # 8 8")
	if got, want := [...]moves.Price{s.Cheapest, s.Mean, s.Dearest, s.PriceGCD, s.Resolution}, [...]moves.Price{2000, 6000, 8000, 2000, 2000}; got != want {
		t.Errorf("got the range %v, want %v", got, want)
	}
	for steps, want := range map[int][2]lattice.Cost{1: {2000, 0}, 2: {6000, 4000}, 7: {6000, 4000}, 8: {8000, 6000 + 3*2000}} {
		if usual, saving := s.UsualPrice(steps); lattice.Cost(usual) != want[0] || saving != want[1]*lattice.StraightLength {
			t.Errorf("over %d steps: got %d less %d, want %v", steps, usual, saving/lattice.StraightLength, want)
		}
	}
}

func TestDirectPathsAreAsOnOpenGround(t *testing.T) {
	s := tabletest.Draw(eight,
		". . . . .",
		". # . . .",
		". . . . .")
	if via, ok := s.Direct(image.Pt(0, 0), image.Pt(4, 2)); !ok || via != image.Pt(2, 0) {
		t.Errorf("got %v, %v, want the diagonal last", via, ok)
	}
	tabletest.Seeds(t, 200, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 12, tabletest.Rules(r))
		ends := s.Points(s.Footholds(t, r, 10))
		for _, b := range ends {
			a := ends[0]
			via, ok := s.Direct(a, b)
			if ok && s.Walk([]image.Point{a, via, b}) != s.Metric(lattice.Cost(s.Price(s.Cell(a)))).Between(a, b) {
				t.Fatalf("%v, %v, %v is illegal, or changes price\n%v", a, via, b, s)
			}
		}
	})
}
