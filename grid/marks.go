package grid

import (
	"image"
	"slices"
)

// Start returns the cell marked as the start, if there is one. Marks are only
// a record: no query reads them.
func (m *Map) Start() (image.Point, bool) {
	if m.start == nil {
		return image.Point{}, false
	}
	return *m.start, true
}

// SetStart marks p as the start.
func (m *Map) SetStart(p image.Point) error {
	if err := m.CheckPoint("start", p); err != nil {
		return err
	}
	m.start = &p
	return nil
}

// RemoveStart leaves the map with no start.
func (m *Map) RemoveStart() { m.start = nil }

// Goals returns the cells marked as goals.
func (m *Map) Goals() []image.Point { return slices.Clone(m.goals) }

// SetGoals marks these cells, and no others, as goals.
func (m *Map) SetGoals(goals ...image.Point) error {
	for _, p := range goals {
		if err := m.CheckPoint("goal", p); err != nil {
			return err
		}
	}
	m.goals = slices.Clone(goals)
	return nil
}
