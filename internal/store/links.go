package store

import (
	"image"
	"maps"
	"slices"
)

// Link is grid.Link.
type Link struct {
	From, To image.Point
	Cost     float64
	OneWay   bool
	Name     string
}

// Leads reports whether l gives the step from one cell to another.
func (l *Link) Leads(from, to image.Point) bool {
	return l.From == from && l.To == to || !l.OneWay && l.From == to && l.To == from
}

// Other returns the end of l that p is not.
func (l *Link) Other(p image.Point) image.Point {
	if l.From == p {
		return l.To
	}
	return l.From
}

// Links holds a map's links. A Link in it never changes, so copies can share it.
type Links struct {
	Count int

	byStep map[[2]image.Point]*Link
	byEnd  map[image.Point][]*Link
}

// Between returns the link that leads from one cell to another, or nil.
func (s *Links) Between(from, to image.Point) *Link { return s.byStep[[2]image.Point{from, to}] }

// At returns the links that have an end at p.
func (s *Links) At(p image.Point) []*Link { return s.byEnd[p] }

// All returns each link once, in no order.
func (s *Links) All() []*Link {
	all := make([]*Link, 0, s.Count)
	for step, l := range s.byStep {
		if step[0] == l.From {
			all = append(all, l)
		}
	}
	return all
}

func (s *Links) clone() Links {
	c := Links{s.Count, maps.Clone(s.byStep), maps.Clone(s.byEnd)}
	for p, links := range c.byEnd {
		c.byEnd[p] = slices.Clone(links)
	}
	return c
}

// AddLink adds a link. No other may give any of its steps.
func (w *World) AddLink(l Link) {
	s := &w.Links
	if s.byStep == nil {
		s.byStep, s.byEnd = map[[2]image.Point]*Link{}, map[image.Point][]*Link{}
	}
	s.Count++
	for _, p := range [...]image.Point{l.From, l.To} {
		if s.byEnd[p] = append(s.byEnd[p], &l); l.Leads(p, l.Other(p)) {
			s.byStep[[2]image.Point{p, l.Other(p)}] = &l
		}
		w.Log.record(p)
	}
}

// RemoveLink removes one of w's links.
func (w *World) RemoveLink(l *Link) {
	s := &w.Links
	s.Count--
	for _, p := range [...]image.Point{l.From, l.To} {
		if s.byEnd[p] = slices.DeleteFunc(s.byEnd[p], func(other *Link) bool { return other == l }); len(s.byEnd[p]) == 0 {
			delete(s.byEnd, p)
		}
		if l.Leads(p, l.Other(p)) {
			delete(s.byStep, [2]image.Point{p, l.Other(p)})
		}
		w.Log.record(p)
	}
}
