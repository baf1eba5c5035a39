package tabletest

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/reference"
)

// Unit returns s's map and rules for the reference, which reads no table.
func (s *Scene) Unit() *reference.Unit {
	u := &reference.Unit{
		Map: s.Map, Diagonals: s.HasDiagonals(), Size: s.Size, TurnCost: float64(s.TurnPrice) / 1000,
		Corners: [...]string{moves.Strict: "strict", moves.Cut: "cut", moves.Squeeze: "squeeze"}[s.Corners],
	}
	if s.CanJump {
		u.JumpCost = new(float64(s.JumpPrice) / 1000)
	}
	return u
}

// Step returns the cost of a step by the table, turning aside, and whether it is legal.
func (s *Scene) Step(from lattice.Cell, d lattice.Dir) (lattice.Cost, bool) {
	if !(s.Steps[from] & s.Dirs).Has(d) {
		return 0, false
	}
	return s.StepCost(from+s.Offset[d], d, s.Heights(from, false)), true
}

// Distances returns each cell's least cost from any of the sources or, if
// backward, to any. It ignores turns, and enters no avoided cell. What is out of
// reach is [lattice.Infinite].
func (s *Scene) Distances(sources []lattice.Cell, backward bool, avoid ...lattice.Cell) []lattice.Cost {
	costs, avoided := slices.Repeat([]lattice.Cost{lattice.Infinite}, s.Cells()), s.Avoiding(avoid...)
	for _, c := range sources {
		costs[c] = 0
	}
	for todo := slices.Clone(sources); len(todo) > 0; todo = todo[1:] {
		for d := range lattice.None {
			c, next := todo[0], todo[0]+s.Offset[d]
			step, legal := s.Step(c, d)
			if backward {
				step, legal = s.Step(next, d.Back())
			}
			if legal && !avoided.Has(next) && costs[c]+step < costs[next] {
				costs[next], todo = costs[c]+step, append(todo, next)
			}
		}
		for _, e := range s.EndsAt(todo[0]) {
			entered := e.Far
			if backward {
				entered = e.Cell
			}
			if cost := costs[e.Cell] + s.LinkCost(entered, e.Price(backward)); e.Price(backward) != moves.Closed && !avoided.Has(e.Far) && cost < costs[e.Far] {
				costs[e.Far], todo = cost, append(todo, e.Far)
			}
		}
	}
	return costs
}

// Walk returns the cost of following a line, turns included. That is
// [lattice.Infinite] if a step is illegal or enters an avoided cell.
func (s *Scene) Walk(line []image.Point, avoid ...lattice.Cell) (total lattice.Cost) {
	at, heading := line[0], lattice.None
	for _, turn := range line {
		for d := lattice.Toward(turn.Sub(at)); at != turn; heading = d {
			step, legal := s.Step(s.Cell(at), d)
			if at = at.Add(d.Delta()); !legal || slices.Contains(avoid, s.Cell(at)) {
				return lattice.Infinite
			}
			if total += step; heading != d && heading != lattice.None {
				total += s.Turn
			}
		}
	}
	return total
}
