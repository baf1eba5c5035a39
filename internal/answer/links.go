package answer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waysight/waysight/grid"
)

func setLink(u units, r *Request) error {
	if r.from == nil || r.to == nil {
		return errors.New(`set_link needs "from" and "to"`)
	}
	from, fromErr := u.cell("from", r.from)
	to, toErr := u.cell("to", r.to)
	switch err := cmp.Or(fromErr, toErr, u.m.CheckPoint("link from", from), u.m.CheckPoint("link to", to)); {
	case err != nil:
		return err
	case r.remove && r.link != linkOptions{}:
		return errors.New(`"remove" cannot go with cost, one_way or name`)
	case r.remove:
		u.m.RemoveLink(from, to)
		return nil
	}
	return u.m.SetLink(grid.Link{From: from, To: to, Cost: valueOr(r.link.cost, 0), OneWay: valueOr(r.link.oneWay, false), Name: valueOr(r.link.name, "")})
}

func linkNames(m *grid.Map) map[string]bool {
	names := map[string]bool{}
	for l := range m.Links() {
		names[l.Name] = true
	}
	delete(names, "")
	return names
}

// checkLinkNames refuses a flag for links that m lacks, which must be a slip. In
// JSON it need not be, since edits add and remove links.
func (r *Request) checkLinkNames(m *grid.Map) error {
	if r.fromJSON || len(r.rules.Links) == 0 {
		return nil
	}
	known := linkNames(m)
	for _, name := range slices.Sorted(maps.Keys(r.rules.Links)) {
		switch {
		case len(known) == 0:
			return fmt.Errorf("unknown link %q: the map has no named links", excerpt(name))
		case !known[name]:
			return fmt.Errorf("unknown link %q: want %s", excerpt(name), choices(known))
		}
	}
	return nil
}
