package hub

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

const plenty = 1 << 30

func quiet(float64) {}

func pillars() *tabletest.Scene {
	return tabletest.Draw(tabletest.Eight,
		". . . . . .",
		". # . . # .",
		". . . . . .")
}

func TestLabelsGiveShortestPaths(t *testing.T) {
	var q Query // shared, as no query may leave anything to the next
	tabletest.Seeds(t, 100, func(t *testing.T, r *rand.Rand) {
		rules := tabletest.Eight
		rules.Size = tabletest.Pick(r, 1, 1, 2)
		s := tabletest.Plain(r, 26, rules)
		labels := maptest.Must(Build(t.Context(), s.Table, plenty, quiet))
		if r.IntN(2) == 0 {
			labels.ListAt, labels.Lists = nil, nil // queries then scan
		}
		maptest.Check(labels.Check(s.Width, s.Height))
		oracle, cells := maptest.Must(NewOracle(labels, s.Table)), s.Footholds(t, r, 30)
		start, want := s.Point(cells[0]), s.Distances(cells[:1], false)
		for _, c := range cells[1:] {
			goal := s.Point(c)
			length, found := q.Find(oracle, start, goal, lattice.Infinite)
			if found != (want[c] != lattice.Infinite) || found && length*lattice.Cost(s.Cheapest) != want[c] {
				t.Fatalf("from %v to %v: got a length of %d, %v, want a cost of %d\n%v", start, goal, length, found, want[c], s)
			}
			if !found {
				continue
			}
			if line := q.Trace(nil); line[0] != start || line[len(line)-1] != goal || s.Walk(line) != want[c] {
				t.Fatalf("%v is no shortest path from %v to %v\n%v", line, start, goal, s)
			}
			if _, found := q.Find(oracle, start, goal, length); found {
				t.Fatalf("found a path from %v to %v below the shortest\n%v", start, goal, s)
			}
		}
		q.Aim(oracle, start)
		for _, c := range cells {
			if length := q.Length(s.Point(c), lattice.Infinite); length != want[c] && length*lattice.Cost(s.Cheapest) != want[c] {
				t.Fatalf("from %v to %v: got a length of %d, want a cost of %d\n%v", s.Point(c), start, length, want[c], s)
			}
		}
	})
}

func TestBuildHeedsBudgetAndContext(t *testing.T) {
	if _, err := Build(t.Context(), pillars().Table, 100, quiet); !errors.Is(err, ErrTooCostly) {
		t.Errorf("in 100 bytes: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Build(ctx, pillars().Table, plenty, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v", err)
	}
}

func TestCheckFindsNumbersOutOfBounds(t *testing.T) {
	s := pillars()
	for name, damage := range map[string]func(*Labels){
		"a point off the map":   func(l *Labels) { l.Points[0] = Spot(s.Width) },
		"an edge that falls":    func(l *Labels) { l.EdgeTo[0] = uint32(len(l.Points) - 1) },
		"an unknown hub":        func(l *Labels) { l.Entries[0] = 99 << 32 },
		"labels out of order":   func(l *Labels) { slices.Reverse(l.FirstEntry) },
		"too few ways":          func(l *Labels) { l.Via = l.Via[1:] },
		"a list past the end":   func(l *Labels) { l.ListAt[0] = uint32(len(l.Lists)) },
		"a list that runs over": func(l *Labels) { l.Lists[0] = uint16(len(l.Lists)) },
	} {
		labels := maptest.Must(Build(t.Context(), s.Table, plenty, quiet))
		if damage(labels); labels.Check(s.Width, s.Height) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
