package route

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/store"
)

// Rules is how a unit moves. The zero Rules is a unit of one cell that steps
// through the four or six sides of its cell and cannot jump. On hexes, Moves,
// Corners, Diagonal and Size must keep those defaults.
//
// A step costs the entered cell's cost times its length, 1 or by default √2. All
// costs are kept to the nearest 0.001, and are at most 1000.
type Rules struct {
	Moves   Moves
	Corners Corners

	// Diagonal, if set, is the length of a diagonal step, from 1 to 2, in place
	// of √2. It needs [EightWay].
	Diagonal float64

	// JumpCost, if set, lets straight steps cross walls that are not solid, for
	// this much times the wall's height on top of the step. It may be 0.
	JumpCost *float64

	// TurnCost is added for each step whose direction differs from the last.
	TurnCost float64

	// Size is the side of the square that the unit covers; its position is the
	// top left cell. A unit larger than the default, 1, pays for its dearest
	// cell, cannot stand across a wall, and never jumps.
	Size int

	// Terrain gives the unit's own cost for terrains, by name or character. A
	// cost opens a blocked terrain to it, and [Blocked] closes any.
	Terrain map[string]float64

	// Links gives the unit's own cost for all links of a name, in place of theirs.
	// [Blocked] closes them to it. It holds for links that are added later, too.
	Links map[string]float64

	// StepCost, if set, is asked for the cost of a legal step, a link's too, in
	// place of the entered cell's, as for slopes. It returns from MinStepCost to
	// 1000, or [Blocked] to forbid the step. It must give one answer for a step
	// throughout a query, and be safe for as many goroutines as query at once.
	StepCost func(from, to image.Point) float64

	// MinStepCost is the least that StepCost returns, and at least 0.001. The
	// higher it is, the faster the search.
	MinStepCost float64
}

// Blocked is the cost of what cannot be entered: positive infinity.
var Blocked = math.Inf(1)

// compile checks the rules and puts them in the terms of the move table.
func (r *Rules) compile(m *grid.Map) (moves.Rules, error) {
	out := moves.Rules{Lattice: lattice.Four, Corners: moves.Corners(r.Corners), Size: max(r.Size, 1)}
	if r.Moves == EightWay {
		out.Lattice = lattice.Eight
	}
	if err := errors.Join(movesNames.check(r.Moves), cornersNames.check(r.Corners)); err != nil {
		return out, err
	}
	if m.Layout().Hex() {
		out.Lattice = lattice.Six
		if rule := r.squaresOnly(); rule != "" {
			return out, badQuery("%s cannot go with hexes, where a unit is one cell and steps through its six sides", rule)
		}
	}
	if r.Diagonal != 0 {
		if !(r.Diagonal >= 1 && r.Diagonal <= 2) {
			return out, badQuery("diagonal %v is not between 1 and 2", r.Diagonal)
		}
		if r.Moves != EightWay {
			return out, badQuery("a diagonal length cannot go with 4 moves, which have no diagonal steps")
		}
		out.Lattice = lattice.EightWith(int(moves.PriceOf(r.Diagonal)))
	}
	if r.Size < 0 {
		return out, badQuery("size %d is not between 1 and %d", r.Size, grid.MaxSide)
	}
	if r.Size > grid.MaxSide {
		return out, fmt.Errorf("size %d is %w: it must be between 1 and %d", r.Size, grid.ErrTooLarge, grid.MaxSide)
	}
	var err error
	if out.CanJump = r.JumpCost != nil; out.CanJump {
		if out.JumpPrice, err = price("jump cost", *r.JumpCost, 0); err != nil {
			return out, err
		}
	}
	if out.TurnPrice, err = price("turn cost", r.TurnCost, 0); err != nil {
		return out, err
	}
	if r.StepCost != nil {
		if _, err := price("MinStepCost", r.MinStepCost, grid.MinCost); err != nil {
			return out, err
		}
	} else if r.MinStepCost != 0 {
		return out, badQuery("MinStepCost is set, but StepCost is not")
	}
	if out.LinkPrices, err = linkPrices(r.Links); err != nil {
		return out, err
	}
	own, err := ownPrices(m, r.Terrain)
	out.Prices = func() []moves.Price { return prices(m, own) }
	return out, err
}

// squaresOnly names a rule that is set, and that hexes have no use for.
func (r *Rules) squaresOnly() string {
	switch {
	case r.Moves != FourWay:
		return "8 moves"
	case r.Corners != Strict:
		return "a corner rule"
	case r.Diagonal != 0:
		return "a diagonal length"
	case r.Size > 1:
		return "a size above 1"
	}
	return ""
}

func linkPrices(costs map[string]float64) (own map[string]moves.Price, err error) {
	own = make(map[string]moves.Price, len(costs))
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		if math.IsInf(costs[name], 1) {
			own[name] = moves.Closed
		} else if own[name], err = price("cost", costs[name], 0); err != nil {
			return nil, fmt.Errorf("link %q: %w", name, err)
		}
	}
	return own, nil
}

func price(what string, cost, least float64) (moves.Price, error) {
	if !(cost >= least && cost <= grid.MaxCost) {
		return 0, badQuery("%s %v is not between %v and %v", what, cost, least, grid.MaxCost)
	}
	return moves.PriceOf(cost), nil
}

// ownPrices returns a unit's own prices by terrain name.
func ownPrices(m *grid.Map, costs map[string]float64) (map[string]moves.Price, error) {
	own := make(map[string]moves.Price, len(costs))
	for _, key := range slices.Sorted(maps.Keys(costs)) {
		terrain, ok := m.Terrain(key)
		if !ok {
			var names []string
			for i, t := range m.Terrains() {
				if !store.Of(m).IsGap(uint8(i)) {
					names = append(names, t.Name)
				}
			}
			return nil, badQuery("unknown terrain %q: the map has %q", key, names)
		}
		var p moves.Price
		if !math.IsInf(costs[key], 1) {
			var err error
			if p, err = price("cost", costs[key], grid.MinCost); err != nil {
				return nil, fmt.Errorf("terrain %q: %w", key, err)
			}
		}
		if other, twice := own[terrain.Name]; twice && other != p {
			return nil, badQuery("terrain %q has one cost by name and another by character", terrain.Name)
		}
		own[terrain.Name] = p
	}
	return own, nil
}

func prices(m *grid.Map, own map[string]moves.Price) []moves.Price {
	terrains := m.Terrains()
	all := make([]moves.Price, len(terrains))
	for i, t := range terrains {
		if p, ok := own[t.Name]; ok && !store.Of(m).IsGap(uint8(i)) {
			all[i] = p
		} else if !t.Blocked {
			all[i] = moves.PriceOf(t.Cost)
		}
	}
	return all
}
