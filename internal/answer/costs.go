package answer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/route"
)

// ownCosts is a unit's own costs by name, for terrains or for links.
type ownCosts map[string]float64

func namedCosts(field func(*Request) *map[string]float64) value {
	return value{
		Repeats: true,
		set:     func(r *Request, text string) error { return (*ownCosts)(field(r)).add(text) },
		setJSON: func(r *Request, raw string) error { return (*ownCosts)(field(r)).setJSON(raw) },
		texts:   func(r *Request) []string { return ownCosts(*field(r)).texts() },
	}
}

func (c *ownCosts) add(text string) error {
	i := strings.LastIndexByte(text, '=') // the name may be "=" itself
	if i < 1 {
		return errors.New("want NAME=COST or NAME=blocked")
	}
	name, cost := text[:i], route.Blocked
	if costText := text[i+1:]; costText != "blocked" {
		var err error
		if cost, err = parseNumber(costText); err != nil {
			return fmt.Errorf(`%q is neither a cost nor "blocked"`, costText)
		}
	}
	if _, twice := (*c)[name]; twice {
		return fmt.Errorf("%q is given twice", name)
	}
	if *c == nil {
		*c = ownCosts{}
	}
	(*c)[name] = cost
	return nil
}

// setJSON reads {"name": cost,…}, or the flag's text, alone or in a list.
func (c *ownCosts) setJSON(raw string) error {
	*c = nil // it may be shared with other requests
	switch s := jsonscan.OfValid(raw); raw[0] {
	case '{':
		for name := range s.Object() {
			if err := c.add(name + "=" + unquoted(s.Skip().Text)); err != nil {
				return err
			}
		}
	case '[':
		for range s.Array() {
			if err := c.add(unquoted(s.Skip().Text)); err != nil {
				return err
			}
		}
	default:
		return c.add(unquoted(raw))
	}
	return nil
}

func (c ownCosts) texts() (texts []string) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if cost := c[name]; cost == route.Blocked {
			texts = append(texts, name+"=blocked")
		} else {
			texts = append(texts, name+"="+exact(cost))
		}
	}
	return texts
}
