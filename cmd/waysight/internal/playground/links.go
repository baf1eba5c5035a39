package playground

import "github.com/waysight/waysight/grid"

type link struct {
	From   cell    `json:"from"`
	To     cell    `json:"to"`
	Cost   float64 `json:"cost"`
	OneWay bool    `json:"oneWay"`
	Name   string  `json:"name"`
}

type links []link

func linksOf(m *grid.Map) links {
	all := links{}
	for l := range m.Links() {
		all = append(all, link{cellOf(l.From), cellOf(l.To), l.Cost, l.OneWay, l.Name})
	}
	return all
}

// applyTo makes these the links of m, and touches only those that differ.
func (all links) applyTo(m *grid.Map) error {
	wanted := make(map[link]bool, len(all))
	for _, l := range all {
		wanted[l] = true
	}
	for _, l := range linksOf(m) {
		if !wanted[l] {
			m.RemoveLink(l.From.point(), l.To.point())
		}
	}
	for _, l := range all {
		if err := m.SetLink(grid.Link{From: l.From.point(), To: l.To.point(), Cost: l.Cost, OneWay: l.OneWay, Name: l.Name}); err != nil {
			return err
		}
	}
	return nil
}
