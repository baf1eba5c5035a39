package answer

import (
	"cmp"
	"fmt"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Check returns an error if the request has two options that cannot go
// together, or one that lacks its partner. The library would refuse most of
// them too, but not by their names here.
func (r *Request) Check() error {
	if err := r.checkDiagonal(); err != nil && r.gaveMoves { // the default depends on the map
		return err
	}
	switch {
	case r.rules.Diagonal != 0 && r.anyAngle:
		return r.refuse("diagonal", "any-angle")
	case r.rules.TurnCost != 0 && r.anyAngle:
		return r.refuse("turn-cost", "any-angle")
	case r.costOnly && r.anyAngle:
		return r.refuse("cost-only", "any-angle")
	case r.smooth && r.anyAngle:
		return r.refuse("smooth", "any-angle")
	case r.rules.Diagonal != 0 && r.smooth:
		return r.refuse("diagonal", "smooth")
	case r.rules.TurnCost != 0 && r.smooth:
		return r.refuse("turn-cost", "smooth")
	case r.costOnly && r.smooth:
		return r.refuse("cost-only", "smooth")
	case r.Op&(Agents|live) != 0 && r.rules.TurnCost != 0:
		return fmt.Errorf("%s cannot go with %v", r.spellRule("turn-cost"), r.Op)
	case r.Op&(Agents|live) != 0 && r.rules.Size > 1:
		return fmt.Errorf("%s above 1 cannot go with %v", r.spellRule("size"), r.Op)
	case r.Op == Field && r.from != nil && r.to != nil:
		return fmt.Errorf("a field takes %s or %s, not both", r.spell("from"), r.spell("to"))
	case r.Op == Field && r.heading != "" && r.to != nil:
		return r.refuse("heading", "to")
	case r.Op == Field && r.ignoreOwn && r.to != nil:
		return r.refuse("ignore-own", "to")
	case (r.facing == nil) != (r.angle == nil):
		return fmt.Errorf("a cone needs both %s and %s", r.spell("facing"), r.spell("angle"))
	case r.trace && r.to == nil:
		return fmt.Errorf("%s needs %s", r.spell("trace"), r.spell("to"))
	}
	return nil
}

// CheckOn is [Request.Check], and also refuses the options that m has no use for.
func (r *Request) CheckOn(m *grid.Map) error {
	return cmp.Or(r.checkLayout(m.Layout()), r.Check(), r.checkLinkNames(m))
}

func (r *Request) checkLayout(l grid.Layout) error {
	var given, hint string
	switch {
	case !l.Hex():
		return r.checkDiagonal()
	case r.rules.Diagonal != 0:
		given = r.spell("diagonal")
	case r.gaveMoves:
		given, hint = r.spell("moves"), ": a unit steps through the six sides"
	case r.gaveCorners:
		given = r.spell("corners")
	case r.rules.Size > 1:
		given = r.spell("size") + " above 1"
	case r.smooth:
		given = r.spell("smooth")
	case r.anyAngle:
		given = r.spell("any-angle")
	case r.piece != nil && (*r.piece == sight.Bishop || *r.piece == sight.Queen):
		given, hint = r.spell("piece")+" "+r.piece.String(), ": want rook or eye"
	case r.heading.atCorner(l):
		given, hint = r.spell("heading")+" "+string(r.heading), ": want "+sideNames(l)
	case r.facing != nil && r.facing.atCorner(l):
		given, hint = r.spell("facing")+" "+r.facing.String(), ": want degrees, or "+sideNames(l)
	default:
		return nil
	}
	return fmt.Errorf("%s cannot go with a hex map (%v)%s", given, l, hint)
}

func (r *Request) checkDiagonal() error {
	if rules := r.Rules(); rules.Diagonal != 0 && rules.Moves == route.FourWay {
		return fmt.Errorf("%s needs %s 8, not 4", r.spell("diagonal"), r.spell("moves"))
	}
	return nil
}

// refuse returns the error for two options that cannot go together.
func (r *Request) refuse(option, other string) error {
	return fmt.Errorf("%s cannot go with %s", r.spell(option), r.spell(other))
}
