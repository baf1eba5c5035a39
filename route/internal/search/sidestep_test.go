package search

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/tabletest"
)

func TestASidestepCostsNothing(t *testing.T) {
	var sidestepper Sidestepper
	var scratch Scratch
	var sidestepped int
	tabletest.Seeds(t, 500, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Plain(r, 24, tabletest.Eight)
		cells, price := s.Footholds(t, r, 12), lattice.Cost(s.Cheapest)
		job := Job{Table: s.Table, Sources: cells[:1], Goals: cells[1:2], Anchor: cells[0], Local: s.Avoiding(), Limit: lattice.Infinite, Backward: true}
		if scratch.AStar(job, nil, unlimited()) == NoCell {
			return
		}
		line := scratch.Trace(nil, cells[1])
		cost := s.Walk(line)
		s.Mutate(r, nil)
		way, ok := sidestepper.Follow(&Job{Table: s.Table, Local: s.Avoiding(cells[2:]...)}, line, price, nil)
		switch open := s.Walk(line, cells[2:]...) == cost; {
		case open && (!ok || !slices.Equal(way, line)):
			t.Fatalf("the open line %v became %v, %v\n%v", line, way, ok, s)
		case ok && (s.Walk(way, cells[2:]...) != cost || [2]image.Point{way[0], way[len(way)-1]} != [2]image.Point{line[0], line[len(line)-1]}):
			t.Fatalf("%v became %v\n%v", line, way, s)
		case ok && !open:
			sidestepped++
		}
	})
	if sidestepped < 10 {
		t.Errorf("only %d lines were sidestepped", sidestepped)
	}
}
