package answer

import (
	"errors"
	"fmt"

	"github.com/waysight/waysight/grid"
)

// agentOptions are those of a set_agent.
type agentOptions struct {
	name     string
	isNumber bool // the name was written as one, and is given back so
	noGoal   bool
	hold     *bool
}

func (o agentOptions) json() string {
	if o.isNumber {
		return o.name
	}
	return quote(o.name)
}

const longestAgentName = 256 // bytes

var agentName = func() value {
	v := plain(func(r *Request) *string { return &r.agent.name }, parseName)
	v.setJSON = func(r *Request, raw string) error {
		r.agent.isNumber = raw[0] == '-' || raw[0] >= '0' && raw[0] <= '9'
		switch name := unquoted(raw); {
		case raw[0] != '"' && !r.agent.isNumber:
			return errors.New("want a string or a number")
		case len(name) > longestAgentName:
			return fmt.Errorf("the name is %w: the limit is %d bytes", grid.ErrTooLarge, longestAgentName)
		default:
			return v.set(r, name)
		}
	}
	return v
}()

// agentGoal is a point, or false for none.
var agentGoal = func() value {
	v := points(toPoints, pointForm{inFlag: noCost.inFlag, inJSON: "[x,y] or false"})
	setPoint := v.setJSON
	v.setJSON = func(r *Request, raw string) error {
		if r.agent.noGoal = raw == "false"; r.agent.noGoal {
			return nil
		}
		return setPoint(r, raw)
	}
	return v
}()
