package engine

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/js/go/internal/wire"
)

// builtin finds the terrains that every map knows.
var builtin = func() func(string) (grid.Terrain, bool) {
	m, _ := grid.New(1, 1)
	return m.Terrain
}()

// readTerrain reads a name or character to look up, a cost, or a whole terrain.
func readTerrain(in *wire.Reader, find func(nameOrChar string) (grid.Terrain, bool)) (grid.Terrain, error) {
	const byName, byCost = 0, 1
	var t grid.Terrain
	switch in.Int() {
	case byName:
		name := in.Text()
		if t, ok := find(name); ok {
			return t, nil
		}
		return t, fmt.Errorf("there is no terrain %q: give its cost and flags, or define it first", name)
	case byCost:
		if t.Cost = in.Float(); math.IsInf(t.Cost, 1) {
			return grid.Rock, nil
		}
	default:
		t = in.Terrain()
	}
	if t.Cost == 0 { // which in Go would mean 1
		return t, fmt.Errorf("cost 0 is not between %v and %v", grid.MinCost, grid.MaxCost)
	}
	if t.Name == "" && t.Char == 0 {
		t = named(t)
	}
	return t, nil
}

// named calls a terrain by what it is, unless it is a built-in one.
func named(t grid.Terrain) grid.Terrain {
	words := []string{strconv.FormatFloat(t.Cost, 'f', -1, 64)}
	if t.Blocked {
		words = []string{"blocked"}
	}
	if t.Opaque {
		words = append(words, "opaque")
	}
	switch t.Name = strings.Join(words, " "); t.Name {
	case "1":
		return grid.Floor
	case "blocked opaque":
		return grid.Rock
	}
	if known, ok := builtin(t.Name); ok {
		return known
	}
	return t
}
