package grid

import (
	"errors"
	"fmt"
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/waysight/waysight/internal/store"
)

// The range of a terrain's cost. Costs are kept to the nearest MinCost.
const (
	MinCost = 0.001
	MaxCost = 1000
)

// Terrain is what a cell is made of.
type Terrain struct {
	// Name tells a map's terrains apart. It defaults to Char.
	Name string
	// Char stands for the terrain in text. If it is 0, or another of the map's
	// terrains has it, the map picks a free one.
	Char rune
	// Cost is the price of a straight step into the cell. It defaults to 1.
	Cost    float64
	Blocked bool // stops movement
	Opaque  bool // stops sight
}

// The two terrains that most maps are made of.
var (
	Floor = Terrain{Name: "floor", Char: '.', Cost: 1}
	Rock  = Terrain{Name: "rock", Char: '#', Cost: 1, Blocked: true, Opaque: true}
)

// Builtin returns the terrain that a character means in every text map:
// '.' is [Floor], '#' is [Rock], and '1' to '9' are floor of that cost.
func Builtin(char rune) (Terrain, bool) {
	switch {
	case char == Floor.Char:
		return Floor, true
	case char == Rock.Char:
		return Rock, true
	case '1' <= char && char <= '9':
		return Terrain{Name: string(char), Char: char, Cost: float64(char - '0')}, true
	}
	return Terrain{}, false
}

// normalized returns t with its defaults filled in and its cost rounded.
func (t Terrain) normalized() (Terrain, error) {
	if t.Name == "" {
		if t.Char == 0 {
			return t, errors.New("a terrain needs a name or a character")
		}
		t.Name = string(t.Char)
	}
	if !utf8.ValidString(t.Name) {
		return t, fmt.Errorf("terrain %q: its name is not UTF-8", t.Name)
	}
	if t.Char != 0 && (!utf8.ValidRune(t.Char) || unicode.IsControl(t.Char)) {
		return t, fmt.Errorf("terrain %q: %U cannot stand for a cell in text", t.Name, t.Char)
	}
	if t.Cost == 0 {
		t.Cost = 1
	}
	if !(t.Cost >= MinCost && t.Cost <= MaxCost) {
		return t, fmt.Errorf("terrain %q: cost %v is not between %v and %v", t.Name, t.Cost, MinCost, MaxCost)
	}
	t.Cost = math.Round(t.Cost*1000) / 1000
	return t, nil
}

func (t Terrain) kind() store.Kind {
	return store.Kind{Cost: int32(math.Round(t.Cost * 1000)), Blocked: t.Blocked, Opaque: t.Opaque}
}
