package sight_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

// randomFloors returns floors of several sizes, with a link that sight must ignore.
func randomFloors(rng *rand.Rand, l grid.Layout, width, height int) *grid.Map {
	var floors []*grid.Map
	for range 3 {
		floors = append(floors, randomMap(rng, []grid.Layout{l}, 1+rng.IntN(width), 1+rng.IntN(height), 0.3))
	}
	m := maptest.Join(floors...)
	check(m.AddLink(grid.Link{To: m.Floors()[1].Bounds.Min}))
	return m
}

// answers asks all that there is to ask of two cells of a floor, and gives the
// answers in that floor's own terms.
func answers(s *sight.Scene, origin image.Point, q sight.Query, to image.Point, v *sight.View) string {
	var (
		points []image.Point
		walls  []grid.PlacedWall
		line   sight.Line
	)
	q.From, to = q.From.Add(origin), to.Add(origin)
	check(s.SeenFrom(q, v))
	points = slices.AppendSeq(points, v.All())
	check(errors.Join(s.Look(q, v), s.Trace(q.From, to, &line)))
	points, walls = append(slices.AppendSeq(points, v.All()), line.Cells()...), slices.Collect(v.Walls())
	if cell, ok := line.HitCell(); ok {
		points = append(points, cell)
	}
	if wall, ok := line.HitWall(); ok {
		walls = append(walls, wall)
	}
	for i := range points {
		points[i] = points[i].Sub(origin)
	}
	for i := range walls {
		walls[i].At = walls[i].At.Sub(origin)
	}
	return fmt.Sprint(points, walls, v.Len(), must(s.Sees(q, to)))
}

func TestAFloorAnswersAsItDoesAlone(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(13, 13))
	var v sight.View
	for i := range 300 {
		size := pick(rng, image.Pt(3, 3), image.Pt(10, 10), image.Pt(10, 10), image.Pt(130, 4), image.Pt(4, 70))
		m := randomFloors(rng, maptest.Layouts[i%5], size.X, size.Y)
		whole := must(sight.New(m))
		for _, floor := range m.Floors() {
			editAtRandom(rng, m)
			part := maptest.Alone(m, floor)
			alone := must(sight.New(part))
			for range 8 {
				q, to := randomQuery(rng, part), randomPoint(rng, part)
				if got, want := answers(whole, floor.Bounds.Min, q, to, &v), answers(alone, image.Point{}, q, to, &v); got != want {
					t.Fatalf("%v, floor %s, %v to %v: got\n%s\nwant\n%s%s", m.Layout(), floor.Name, q.From, to, got, want, drawAll(m))
				}
			}
		}
	}
}

func TestNoSightBetweenFloors(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 14))
	var line sight.Line
	for i := range 300 {
		m := randomFloors(rng, maptest.Layouts[i%5], 4, 4)
		s := must(sight.New(m))
		for range 30 {
			from, to := randomPoint(rng, m), randomPoint(rng, m)
			floor, _ := m.FloorAt(from)
			if to.In(floor.Bounds) {
				continue
			}
			check(s.Trace(from, to, &line))
			cell, hitCell := line.HitCell()
			_, hitWall := line.HitWall()
			strays := slices.ContainsFunc(line.Cells(), func(p image.Point) bool { return !p.In(floor.Bounds) })
			if must(s.Sees(sight.Query{From: from}, to)) || strays || hitCell == hitWall || !cell.In(m.Bounds()) {
				t.Fatalf("%v: %v to %v gives %v%s", m.Layout(), from, to, line, drawAll(m))
			}
		}
	}
}

func TestGuardsOnFloorsMatchReference(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 15))
	for i := range 100 {
		m := randomFloors(rng, maptest.Layouts[i%5], 5, 4)
		q := sight.GuardQuery{Piece: pick(rng, sight.Rook, sight.Eye), Radius: randomRadius(rng, 5), Count: pick(rng, 1, 3, 99)}
		if !m.Layout().Hex() {
			q.Piece = sight.Piece(rng.IntN(4))
		}
		got := must(must(sight.New(m)).PlaceGuards(t.Context(), q))
		placed, safe := reference.NewSight(m).Guards(q.Piece.String(), radiusOf(q.Radius), nil, q.Count)
		if !slices.Equal(got.Placed, placed) || got.Safe != len(safe) {
			t.Fatalf("%v, %+v: placed %v leaving %d, want %v leaving %d, on%s", m.Layout(), q, got.Placed, got.Safe, placed, len(safe), drawAll(m))
		}
	}
}

func TestCellsOnNoFloorAreOffTheMap(t *testing.T) {
	failure := func(_ any, err error) error { return err }
	for _, l := range maptest.Layouts {
		m := maptest.Join(maptest.Rows(l, "."), maptest.Rows(l, ".."))
		s := must(sight.New(m))
		for _, gap := range []image.Point{{1, 0}, {0, 1}} {
			var v, explored, stray sight.View
			check(errors.Join(s.Look(sight.Query{}, &explored), stray.Attach(blankMap(l, m.Width(), m.Height())), stray.Add(gap)))
			saved := must(stray.MarshalBinary())
			for i, err := range []error{
				s.Look(sight.Query{From: gap}, &v), s.SeenFrom(sight.Query{From: gap}, &v),
				failure(s.Sees(sight.Query{From: gap}, image.Point{})), failure(s.Sees(sight.Query{}, gap)),
				s.Trace(gap, image.Point{}, new(sight.Line)), s.Trace(image.Point{}, gap, new(sight.Line)),
				failure(s.PlaceGuards(t.Context(), sight.GuardQuery{At: []image.Point{gap}})),
				explored.Add(gap), explored.Merge(load(saved)), load(saved).Merge(&explored), load(saved).Attach(m),
			} {
				if !errors.Is(err, grid.ErrOffMap) {
					t.Errorf("%v, %v, call %d: got %v", l, gap, i, err)
				}
			}
		}
	}
}
