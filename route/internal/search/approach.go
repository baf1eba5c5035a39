package search

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// approach is the least that the last stretch to a goal can cost. A path must
// cross each ring around the goal, and pays there at least the lowest price within
// that ring. So a far road doesn't weaken the estimate of a short path, and mud
// around the goal is known before the search gets there.
type approach struct {
	// Within ring i, a length costs length*price + base. The last has no end.
	rings [maxRings]struct{ price, base lattice.Cost }
	last  lattice.Cost
}

// A ring is 1<<ringBits long, which is a little less than a step.
const ringBits, maxRings = 12, 64

func (a *approach) cost(length lattice.Cost) lattice.Cost {
	ring := &a.rings[min(length>>ringBits, a.last)&(maxRings-1)]
	return length*ring.price + ring.base
}

// flat has every length cost the same price.
func (a *approach) flat(price lattice.Cost) { a.last, a.rings[0].price = 0, price }

// survey reads the cells around a goal, as far as a search of the given span is
// likely to go.
func (a *approach) survey(job *Job, goal image.Point, span int) {
	t := job.Table
	s := survey{table: t, goal: goal}
	if job.Backward { // a step pays for the end of it that is further from the goal
		s.lead = t.Longest()
	}
	rings := min(s.ring(lattice.Cost(span+span/4+3)*t.Straight()), maxRings-1)
	var terrain, extra [maxRings]moves.Price
	prices := t.KindPrices()
	a.last = lowest(&s, terrain[:rings], t.Kinds, t.Cheapest, func(kind uint8) moves.Price { return prices[kind] })
	if t.Extra(t.AxialCell(goal)).Price() != 0 {
		a.last = max(a.last, lowest(&s, extra[:rings], t.Extras, 1, func(e moves.Extra) moves.Price { return e.Price() + 1 }))
	}
	var base, inner lattice.Cost
	for i := range a.last + 1 {
		price := lattice.Cost(t.Cheapest + terrain[i] + extra[i])
		base += (inner - price) * (i << ringBits)
		a.rings[i].price, a.rings[i].base, inner = price, base, price
	}
}

type survey struct {
	table *moves.Table
	goal  image.Point
	lead  lattice.Cost // how much nearer to the goal a cell counts than it is
}

func (s *survey) ring(length lattice.Cost) int { return int(max(length-s.lead, 0) >> ringBits) }

// lowest finds, for each ring, by how much all prices in it and within it exceed the
// least that there is. It returns the first ring where that is 0, as it is left
// from there on. A price of 0 is a blocked cell's.
func lowest[T comparable](s *survey, over []moves.Price, plane []T, least moves.Price, price func(T) moves.Price) lattice.Cost {
	t, lengths := s.table, s.table.Metric(1)
	for i := range over {
		over[i] = moves.MaxPrice
	}
	// scan goes along a row, away from the goal. Only the first cell of a run matters.
	scan := func(y, by, skipped, cells int) {
		first := int(t.AxialCell(image.Pt(s.goal.X, y)))
		for dx := max(skipped, 0); dx < cells; {
			value, ring := plane[first+dx*by], s.ring(lengths.Between(s.goal, image.Pt(s.goal.X+dx*by, y)))
			if ring >= len(over) {
				return
			}
			if p := price(value); p == least {
				clear(over[ring:])
				over = over[:ring]
			} else if p != 0 {
				over[ring] = min(over[ring], p-least)
			}
			for dx++; dx < cells && plane[first+dx*by] == value; {
				dx++
			}
		}
	}
	for dy := 0; ; dy++ {
		reach := int((lattice.Cost(len(over))<<ringBits+s.lead)/t.Straight()) + 1
		if dy >= reach {
			break
		}
		for _, y := range [...]int{s.goal.Y - dy, s.goal.Y + dy} {
			if column := s.goal.X + t.Layout.Shear(y); y >= 0 && y < t.Rows { // on hexes, it may be off the map
				scan(y, 1, -column, min(reach, t.Columns-column))
				scan(y, -1, column-t.Columns+1, min(reach, column+1))
			}
		}
	}
	for i := 1; i < len(over); i++ {
		over[i] = min(over[i], over[i-1])
	}
	return lattice.Cost(len(over))
}
