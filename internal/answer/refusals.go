package answer

import (
	"fmt"

	"github.com/waysight/waysight/route"
)

// Check returns an error if the request has two options that cannot go
// together, or one that lacks its partner. The library would refuse most of
// them too, but not by their names here.
func (r *Request) Check() error {
	switch diagonal := r.rules.Diagonal != 0; {
	case diagonal && r.rules.Moves == route.FourWay:
		return fmt.Errorf("%s needs %s 8, not 4", r.spell("diagonal"), r.spell("moves"))
	case diagonal && r.smooth:
		return r.refuse("diagonal", "smooth")
	case r.costOnly && r.smooth:
		return r.refuse("cost-only", "smooth")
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

// refuse returns the error for two options that cannot go together.
func (r *Request) refuse(option, other string) error {
	return fmt.Errorf("%s cannot go with %s", r.spell(option), r.spell(other))
}
