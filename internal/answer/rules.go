package answer

import (
	"maps"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/route"
)

// meaning is a unit's rules as a Router takes them, however they were written.
type meaning struct {
	moves      route.Moves
	corners    route.Corners
	size       int
	jumps      bool
	jump, turn moves.Price
	diagonal   moves.Price            // 0 is √2
	terrain    map[string]moves.Price // by name; 0 is blocked
	links      map[string]moves.Price // by name; moves.Closed is blocked
}

// meaningOf reports false for terrains or costs that route.New refuses, which
// must not be rounded into ones that it takes.
func meaningOf(m *grid.Map, rules route.Rules) (_ meaning, ok bool) {
	ok = true
	price := func(cost, least float64) moves.Price {
		ok = ok && cost >= least && cost <= grid.MaxCost
		return moves.PriceOf(cost)
	}
	out := meaning{moves: rules.Moves, corners: rules.Corners, size: max(rules.Size, 1), turn: price(rules.TurnCost, 0)}
	if rules.Diagonal != 0 {
		out.diagonal = price(rules.Diagonal, 1)
		ok = ok && rules.Diagonal <= 2
	}
	if rules.JumpCost != nil {
		if jump := price(*rules.JumpCost, 0); out.size == 1 { // a larger unit never jumps
			out.jumps, out.jump = true, jump
		}
	}
	if len(rules.Terrain) > 0 {
		out.terrain = make(map[string]moves.Price, len(rules.Terrain))
	}
	for nameOrChar, cost := range rules.Terrain {
		var own moves.Price
		if cost != route.Blocked {
			own = price(cost, grid.MinCost)
		}
		t, known := m.Terrain(nameOrChar)
		if other, twice := out.terrain[t.Name]; !known || twice && other != own {
			return out, false
		}
		out.terrain[t.Name] = own
	}
	if len(rules.Links) > 0 {
		out.links = make(map[string]moves.Price, len(rules.Links))
	}
	for name, cost := range rules.Links {
		if out.links[name] = moves.Closed; cost != route.Blocked {
			out.links[name] = price(cost, 0)
		}
	}
	return out, ok
}

// servesAs reports whether a Router with the rules a answers as one with b
// would. It asks the map each time, since an edit can change a terrain's cost.
func (a *meaning) servesAs(b *meaning, m *grid.Map, smooth bool) bool {
	if a.moves != b.moves || a.size != b.size || a.jumps != b.jumps || a.jump != b.jump || a.turn != b.turn || a.diagonal != b.diagonal {
		return false
	}
	// With four ways, only a smoothed line passes corners.
	if a.corners != b.corners && (a.moves != route.FourWay || smooth) {
		return false
	}
	return maps.Equal(a.links, b.links) && a.paysAllOf(b, m) && b.paysAllOf(a, m)
}

// paysAllOf reports whether a pays the same for each terrain that b names.
func (a *meaning) paysAllOf(b *meaning, m *grid.Map) bool {
	for name, want := range b.terrain {
		price, own := a.terrain[name]
		if t, _ := m.Terrain(name); !own && !t.Blocked {
			price = moves.PriceOf(t.Cost)
		}
		if price != want {
			return false
		}
	}
	return true
}
