package grid

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/waysight/waysight/internal/store"
)

// Link joins two cells that need not be neighbours: stairs, a lift, a portal, the
// seam of a world that wraps. A unit that can stand at both ends crosses it in one
// step, whatever the walls. Sight does not.
type Link struct {
	From, To image.Point
	// Cost is paid on top of the entered cell's. It is from 0 to [MaxCost], and is
	// kept to the nearest [MinCost].
	Cost   float64
	OneWay bool // only from From to To
	// Name, which links may share, lets a unit's rules give it another cost.
	Name string
}

// AddLink adds l. It is an error if another link already leads between its cells in
// a direction that l does.
func (m *Map) AddLink(l Link) error {
	if err := m.checkLink(&l); err != nil {
		return err
	}
	for _, other := range m.rivals(l) {
		if other != nil {
			return fmt.Errorf("%s: another link already leads from %s to %s", m.describeLink(l), m.describe(other.From), m.describe(other.To))
		}
	}
	return m.addLink(l)
}

// SetLink is [Map.AddLink], but first removes any such links, whole.
func (m *Map) SetLink(l Link) error {
	if err := m.checkLink(&l); err != nil {
		return err
	}
	if old, ok := m.Link(l.From, l.To); ok && old == l {
		return nil
	}
	if m.RemoveLink(l.From, l.To); !l.OneWay {
		m.RemoveLink(l.To, l.From)
	}
	return m.addLink(l)
}

// addLink adds a checked link that has no rivals.
func (m *Map) addLink(l Link) error {
	if m.LinkCount() == MaxLinks {
		return fmt.Errorf("%s: the set of links is %w: a map holds at most %d", m.describeLink(l), ErrTooLarge, MaxLinks)
	}
	m.world().AddLink(store.Link(l))
	return nil
}

// rivals returns the links, or nil, that give the steps of l.
func (m *Map) rivals(l Link) (rivals [2]*store.Link) {
	links := &m.world().Links
	if rivals[0] = links.Between(l.From, l.To); !l.OneWay {
		rivals[1] = links.Between(l.To, l.From)
	}
	return rivals
}

// checkLink also rounds the cost.
func (m *Map) checkLink(l *Link) error {
	switch err := cmp.Or(m.CheckPoint("link from", l.From), m.CheckPoint("link to", l.To)); {
	case err != nil:
		return err
	case l.From == l.To:
		return fmt.Errorf("%s: its ends are one cell", m.describeLink(*l))
	case !(l.Cost >= 0 && l.Cost <= MaxCost):
		return fmt.Errorf("%s: cost %v is not between 0 and %v", m.describeLink(*l), l.Cost, MaxCost)
	case !utf8.ValidString(l.Name):
		return fmt.Errorf("%s: its name is not UTF-8", m.describeLink(*l))
	}
	l.Cost = math.Abs(math.Round(l.Cost*1000)) / 1000
	return nil
}

func (m *Map) describeLink(l Link) string {
	return fmt.Sprintf("link from %s to %s", m.describe(l.From), m.describe(l.To))
}

// RemoveLink removes the link that leads from one cell to another, both ways if it
// goes both ways, and reports whether there was one.
func (m *Map) RemoveLink(from, to image.Point) bool {
	l := m.world().Links.Between(from, to)
	if l != nil {
		m.world().RemoveLink(l)
	}
	return l != nil
}

// Link returns the link that leads from one cell to another, if there is one. It
// comes back as it was added, so its From may be to.
func (m *Map) Link(from, to image.Point) (Link, bool) {
	if l := m.world().Links.Between(from, to); l != nil {
		return Link(*l), true
	}
	return Link{}, false
}

// LinkCount returns the number of links.
func (m *Map) LinkCount() int { return m.world().Links.Count }

// Links yields each link once, in reading order of From and then of To.
func (m *Map) Links() iter.Seq[Link] {
	return func(yield func(Link) bool) {
		all := m.world().Links.All()
		slices.SortFunc(all, func(a, b *store.Link) int {
			return cmp.Or(a.From.Y-b.From.Y, a.From.X-b.From.X, a.To.Y-b.To.Y, a.To.X-b.To.X)
		})
		for _, l := range all {
			if !yield(Link(*l)) {
				return
			}
		}
	}
}
