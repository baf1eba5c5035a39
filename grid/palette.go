package grid

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Terrains returns the map's terrains in the order they were added, also those
// that no cell has.
func (m *Map) Terrains() []Terrain { return slices.Clone(m.terrains) }

// Count returns how many cells have the terrain of this name.
func (m *Map) Count(name string) int {
	if i, ok := m.byName[name]; ok {
		return m.world().Uses[i]
	}
	return 0
}

// Terrain finds one of the map's terrains by name, or else by character. If
// the map has no such terrain it tries the [Builtin] ones.
func (m *Map) Terrain(nameOrChar string) (Terrain, bool) {
	if i, ok := m.byName[nameOrChar]; ok {
		return m.terrains[i], true
	}
	char, size := utf8.DecodeRuneInString(nameOrChar)
	switch {
	case nameOrChar == Floor.Name:
		return Floor, true
	case nameOrChar == Rock.Name:
		return Rock, true
	case size == 0 || size != len(nameOrChar):
		return Terrain{}, false
	}
	if i := indexOfChar(m.terrains, char); i >= 0 {
		return m.terrains[i], true
	}
	return Builtin(char)
}

// Define adds a terrain to the map, or changes the cost and flags of the one
// with its name in every cell at once. Such a change makes the next query take
// time in proportion to the map.
func (m *Map) Define(t Terrain) error {
	t, err := t.normalized()
	if err != nil {
		return err
	}
	i, known := m.byName[t.Name]
	if !known {
		_, err := m.add(t, nil)
		return err
	}
	if m.world().IsGap(i) {
		return errGap
	}
	t.Char = m.terrains[i].Char
	m.terrains[i] = t
	m.world().SetKind(i, t.kind())
	return nil
}

func (m *Map) setPalette(palette []Terrain) error {
	for _, t := range palette {
		t, err := t.normalized()
		if err != nil {
			return err
		}
		if _, taken := m.byName[t.Name]; taken {
			return fmt.Errorf("two terrains are named %q", t.Name)
		}
		if _, err := m.add(t, palette); err != nil {
			return err
		}
	}
	return nil
}

// intern returns the index of t, adding it if its name is new.
func (m *Map) intern(t Terrain) (uint8, error) {
	t, err := t.normalized()
	if err != nil {
		return 0, err
	}
	i, known := m.byName[t.Name]
	if !known {
		return m.add(t, nil)
	}
	if m.world().IsGap(i) {
		return 0, errGap
	}
	if m.world().Kinds[i] != t.kind() {
		return 0, fmt.Errorf("the map already has a terrain %q, with another cost or other flags", t.Name)
	}
	return i, nil
}

// add appends a new terrain. A character that it picks is not one that a
// terrain in coming asks for.
func (m *Map) add(t Terrain, coming []Terrain) (uint8, error) {
	if len(m.terrains) == MaxTerrains {
		return 0, fmt.Errorf("terrain %q: the set of terrains is %w: a map holds at most %d", t.Name, ErrTooLarge, MaxTerrains)
	}
	if t.Char == 0 || indexOfChar(m.terrains, t.Char) >= 0 {
		t.Char = pickChar(t, func(c rune) bool { return indexOfChar(m.terrains, c) < 0 && indexOfChar(coming, c) < 0 })
	}
	if m.byName == nil {
		m.byName = map[string]uint8{}
	}
	i := uint8(len(m.terrains))
	m.byName[t.Name] = i
	m.terrains = append(m.terrains, t)
	m.world().Kinds = append(m.world().Kinds, t.kind())
	return i, nil
}

// pickChar prefers the built-in character for a built-in terrain, then a
// letter of the name. It never takes one that means something else in text.
func pickChar(t Terrain, free func(rune) bool) rune {
	for _, c := range ".#123456789" {
		if b, _ := Builtin(c); b.Name == t.Name && b.kind() == t.kind() && free(c) {
			return c
		}
	}
	usable := func(c rune) bool { return unicode.IsLetter(c) && c != 'S' && c != 'G' && free(c) }
	for _, c := range strings.ToLower(t.Name) {
		if c <= unicode.MaxASCII && usable(c) {
			return c
		}
	}
	c := 'A'
	for !usable(c) {
		c++
	}
	return c
}

func indexOfChar(terrains []Terrain, char rune) int {
	return slices.IndexFunc(terrains, func(t Terrain) bool { return t.Char == char })
}
