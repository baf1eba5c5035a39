package nativefile

import (
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// readPoint reads [x, y] or, from version 2 on, "NAME:X,Y".
func (r *reader) readPoint(s *jsonscan.Scanner) image.Point {
	if r.version == 1 || s.Peek() != '"' {
		return image.Pt(jsonscan.Pair(s, (*jsonscan.Scanner).Int))
	}
	at := s.Offset()
	text := s.Text()
	place, ok := parsePlace(text)
	if !ok {
		s.Fail(at, `the point %q is not [x, y] or "FLOOR:X,Y"`, input.Clip(text))
	}
	p, err := r.m.Point(place)
	s.Check(at, err)
	return p
}

// parsePlace cuts at the last colon, since a floor's name may have others.
func parsePlace(text string) (grid.Place, bool) {
	colon := strings.LastIndexByte(text, ':')
	column, row, _ := strings.Cut(text[colon+1:], ",")
	x, errX := strconv.Atoi(strings.TrimSpace(column))
	y, errY := strconv.Atoi(strings.TrimSpace(row))
	return grid.Place{Floor: text[:max(colon, 0)], At: image.Pt(x, y)}, colon > 0 && errors.Join(errX, errY) == nil
}

func (r *reader) readStart(s *jsonscan.Scanner) {
	at := s.Offset()
	p := r.readPoint(s)
	if marked, ok := r.m.Start(); ok && marked != p && !r.has("floors") {
		s.Fail(at, "the start is %d,%d here, but the rows have an S at %d,%d", p.X, p.Y, marked.X, marked.Y)
	}
	s.Check(at, r.m.SetStart(p))
}

// readGoals puts the listed goals ahead of those that only the rows mark.
func (r *reader) readGoals(s *jsonscan.Scanner) {
	marked := r.m.Goals()
	var goals []image.Point
	listed := map[image.Point]bool{}
	for i := range s.Array() {
		at := s.Offset()
		if i == input.MaxGoals {
			s.Check(at, input.ErrGoals)
		}
		p := r.readPoint(s)
		s.Check(at, r.m.CheckPoint("goal", p))
		if goals = append(goals, p); len(marked) > 0 {
			listed[p] = true
		}
	}
	marked = slices.DeleteFunc(marked, func(p image.Point) bool { return listed[p] })
	s.Check(input.Nowhere, r.m.SetGoals(append(goals, marked...)...))
}
