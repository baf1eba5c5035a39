package moves

import "math/bits"

// Features are the facts about a map, its rules and a query that decide which
// searches are exact. They depend only on what the map holds now.
type Features uint32

// The features. A search adds StepPrices and AnyAngle to those of its [Table], and those of its [Local].
const (
	Jumps Features = 1 << iota
	Ledges
	CutCorners
	Diagonals
	NoDiagonals
	TurnCosts
	Terrain
	JumpCosts
	OwnDiagonal
	Extras
	Avoids
	StepPrices
	HexWalls
	Links
	UnevenLinks
	LinkCosts
	AnyAngle
)

var reasons = [...]string{
	"walls can be jumped",
	"the map has one-way walls",
	"the corner rule is not strict",
	"diagonal steps cost more than straight ones",
	"there are no diagonal steps",
	"turns have a cost",
	"the terrains differ in cost",
	"jumps have a cost",
	"diagonal steps have their own length",
	"cells have extra costs",
	"cells are avoided",
	"steps have their own costs",
	"the hexes have walls",
	"the map has links",
	"some links are not the same both ways",
	"links have a cost",
	"the line may run at any angle",
}

// Method is a way of searching, given as the features that make it inexact.
type Method Features

// The methods that are not always exact.
const (
	// BreadthFirst counts steps in place of adding costs.
	BreadthFirst = Method(Diagonals | TurnCosts | Terrain | JumpCosts | Extras | StepPrices | LinkCosts | AnyAngle)
	// Headless searches keep one state for a cell, whichever way the unit faces.
	Headless = Method(TurnCosts)
	// JumpPoints prunes steps at regular cells, and takes single steps elsewhere.
	JumpPoints = Method(TurnCosts | StepPrices | AnyAngle)
	// Canonical searches take only the pruned [Successors], at every cell.
	Canonical = Method(Jumps | Ledges | CutCorners | TurnCosts | Terrain | JumpCosts | Extras | Avoids | StepPrices | HexWalls)
	// CornerGraph bends paths only at the corners of obstacles.
	CornerGraph = Canonical | Method(NoDiagonals|OwnDiagonal|Links)
	// TautLines are the shortest at any angle, which are the cheapest only on even ground.
	TautLines = Canonical | Method(Links)
	// Symmetric takes the cost of a way for that of the way back.
	Symmetric = Method(Ledges | Terrain | StepPrices | UnevenLinks)
)

// Has reports whether f has any of the others.
func (f Features) Has(others Features) bool { return f&others != 0 }

// Allows reports whether m is exact.
func (f Features) Allows(m Method) bool { return !f.Has(Features(m)) }

// WhyNot returns a reason why m is not exact, or "" if it is.
func (f Features) WhyNot(m Method) string {
	if f.Allows(m) {
		return ""
	}
	return reasons[bits.TrailingZeros32(uint32(f)&uint32(m))]
}

func (t *Table) updateFeatures() {
	t.Features = 0
	add := func(feature Features, present bool) {
		if present {
			t.Features |= feature
		}
	}
	add(Jumps, t.hasJumps())
	add(JumpCosts, t.Has(Jumps) && t.JumpPrice != 0)
	add(Ledges, t.Size == 1 && t.world.Walls.Ledges > 0)
	add(Diagonals, t.HasDiagonals())
	add(NoDiagonals, !t.HasDiagonals())
	add(CutCorners, t.HasDiagonals() && t.Corners != Strict)
	add(TurnCosts, t.TurnPrice != 0)
	add(Terrain, t.Cheapest != t.Dearest)
	add(OwnDiagonal, t.Diagonal != 0)
	add(HexWalls, t.Hex() && t.world.Walls.All > 0)
	add(Links, t.OpenEnds > 0)
	add(UnevenLinks, t.uneven > 0)
	add(LinkCosts, t.priced > 0)
	add(Extras, t.overlay != nil && t.overlay.priced > 0)
	add(Avoids, t.overlay != nil && t.overlay.avoided > 0)
}
