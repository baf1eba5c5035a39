package sight_test

import (
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/sight"
)

// In a picture '@' is the viewer, '.' and '#' are floor and rock that it sees,
// and '?' and 'X' are floor and rock that it does not.
func checkPicture(t *testing.T, picture string, q sight.Query, walls ...grid.PlacedWall) *sight.View {
	t.Helper()
	return checkPictureOn(t, grid.Square, picture, q, walls...)
}

func checkPictureOn(t *testing.T, l grid.Layout, picture string, q sight.Query, walls ...grid.PlacedWall) *sight.View {
	t.Helper()
	rows := strings.Fields(picture)
	m := maptest.Rows(l, strings.Fields(strings.NewReplacer("@", "S", "?", ".", "X", "#").Replace(picture))...)
	for _, w := range walls {
		check(m.SetWall(w.At, w.Side, w.Wall))
	}
	q.From, _ = m.Start()
	s, v := must(sight.New(m)), new(sight.View)
	check(s.Look(q, v))
	if want := draw(m, func(p image.Point) bool { return !strings.Contains("?X", rows[p.Y][p.X:p.X+1]) }); draw(m, v.Has) != want {
		t.Errorf("got%s\nwant%s", draw(m, v.Has), want)
	}
	checkSees(t, m, s, q, v)
	return v
}

func TestPictures(t *testing.T) {
	for name, picture := range map[string]string{
		"room": `
			?????????
			?#######?
			?#@....#?
			?#.....#?
			?#######?
			?????????`,
		"pillar": `
			.........
			.........
			.....????
			@.#??????
			.....????
			.........
			.........`,
		"doorway": `
			.....@.....
			...........
			#####.#####
			?????.?????
			????...????
			????...????
			????...????`,
		"T-junction": `
			XXX###XXX
			???...???
			XXX#.#XXX
			XXX#@#XXX
			XXX###XXX`,
		"diagonal line": `
			@...#
			...#?
			..#??
			.#???
			#????`,
	} {
		t.Run(name, func(t *testing.T) { checkPicture(t, picture, sight.Query{}) })
	}
}

// enclose returns walls all round r.
func enclose(r image.Rectangle) (walls []grid.PlacedWall) {
	for _, p := range cells(must(grid.New(r.Max.X, r.Max.Y))) {
		for side := range grid.Dir(4) {
			if p.In(r) && !p.Add(side.Step()).In(r) {
				walls = append(walls, grid.PlacedWall{At: p, Side: side})
			}
		}
	}
	return walls
}

func TestThinWalledRoom(t *testing.T) {
	walls := enclose(image.Rect(1, 1, 4, 4))
	v := checkPicture(t, `
		?????
		?...?
		?.@.X
		?...?
		?????`, sight.Query{}, walls...)
	if got := slices.Collect(v.Walls()); len(got) != len(walls) {
		t.Errorf("got the walls %v, want %v", got, walls)
	}
}

func TestWindow(t *testing.T) {
	window := grid.PlacedWall{At: image.Pt(1, 2), Side: grid.East, Wall: grid.Fence}
	checkPicture(t, `
		..????...
		..?......
		@........
		..?......
		..????...`, sight.Query{}, append(enclose(image.Rect(0, 0, 2, 5)), window)...)
}

func TestRadiusAndCone(t *testing.T) {
	checkPicture(t, `
		@...?
		....?
		....?
		...??
		?????`, sight.Query{Radius: new(math.Sqrt(13))})
	checkPicture(t, `
		.....
		?...?
		??@??
		?????`, sight.Query{Cone: &sight.Cone{Facing: 90, Angle: 90}})
	checkPicture(t, `
		?????
		??@??
		?.???
		.????`, sight.Query{Cone: &sight.Cone{Facing: -135 + 360*1e9}})
	checkPicture(t, `
		....?
		...??
		..@..
		.....`, sight.Query{Cone: &sight.Cone{Facing: 210, Angle: 300}})
}

func TestBadQueries(t *testing.T) {
	s, v := must(sight.New(must(grid.FromRows([]string{".#~%"}, water, fog)))), new(sight.View)
	for i, c := range []struct {
		q    sight.Query
		want error
	}{
		{sight.Query{From: image.Pt(4, 0)}, grid.ErrOffMap},
		{sight.Query{From: image.Pt(0, math.MinInt)}, grid.ErrOffMap},
		{sight.Query{Radius: new(-1.0)}, sight.ErrBadQuery},
		{sight.Query{Radius: new(math.NaN())}, sight.ErrBadQuery},
		{sight.Query{Cone: &sight.Cone{Angle: 361}}, sight.ErrBadQuery},
		{sight.Query{Cone: &sight.Cone{Angle: math.NaN()}}, sight.ErrBadQuery},
		{sight.Query{Cone: &sight.Cone{Facing: math.Inf(1)}}, sight.ErrBadQuery},
	} {
		check(s.Look(sight.Query{Radius: new(math.Inf(1))}, v))
		_, seesErr := s.Sees(c.q, image.Point{})
		if err := s.Look(c.q, v); !errors.Is(err, c.want) || !errors.Is(seesErr, c.want) || v.Len() != 0 {
			t.Errorf("query %d: got %v, %v and %d cells, want %v", i, err, seesErr, v.Len(), c.want)
		}
	}
	if _, err := s.Sees(sight.Query{}, image.Pt(0, 1)); !errors.Is(err, grid.ErrOffMap) {
		t.Errorf("a target off the map: got %v", err)
	}
	for _, c := range []struct {
		q    sight.GuardQuery
		want error
	}{
		{sight.GuardQuery{At: []image.Point{{-1, 0}}}, grid.ErrOffMap},
		{sight.GuardQuery{At: []image.Point{{1, 0}}}, grid.ErrBlocked},
		{sight.GuardQuery{At: []image.Point{{2, 0}}}, grid.ErrBlocked},
		{sight.GuardQuery{At: []image.Point{{3, 0}}}, sight.ErrOpaque},
		{sight.GuardQuery{Count: -1}, sight.ErrBadQuery},
		{sight.GuardQuery{Piece: 4}, sight.ErrBadQuery},
		{sight.GuardQuery{Radius: new(-0.5)}, sight.ErrBadQuery},
	} {
		if _, err := s.PlaceGuards(t.Context(), c.q); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", c.q, err, c.want)
		}
	}
}

func TestNilAndZeroValues(t *testing.T) {
	failure := func(_ any, err error) error { return err }
	s, other := must(sight.New(must(grid.New(2, 2)))), must(sight.New(must(grid.New(2, 2))))
	var a, b sight.View
	check(errors.Join(s.Look(sight.Query{}, &a), other.Look(sight.Query{}, &b), a.Merge(nil)))
	var none *sight.View
	for i, err := range []error{
		failure(sight.New(nil)), failure(sight.New(&grid.Map{})),
		new(sight.Scene).Look(sight.Query{}, new(sight.View)),
		failure((*sight.Scene)(nil).PlaceGuards(t.Context(), sight.GuardQuery{})),
		s.Look(sight.Query{}, nil), none.Merge(&a), a.Merge(&b),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
	for _, v := range []*sight.View{none, {}} {
		if v.Clear(); v.Has(image.Point{}) || v.Len()+len(slices.Collect(v.All()))+len(slices.Collect(v.Walls())) > 0 {
			t.Error("an empty view holds something")
		}
	}
}

func TestPieceText(t *testing.T) {
	var got sight.Piece
	for piece := range sight.Eye + 1 {
		if check(got.UnmarshalText(must(piece.MarshalText()))); got != piece {
			t.Errorf("%v reads back as %v", piece, got)
		}
	}
	if err := got.UnmarshalText([]byte("king")); !errors.Is(err, sight.ErrBadQuery) {
		t.Errorf("king: got %v", err)
	}
}

func TestGuardsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := must(sight.New(must(grid.New(30, 30))))
	for piece := range sight.Eye + 1 {
		if _, err := s.PlaceGuards(ctx, sight.GuardQuery{Piece: piece, Count: 1}); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v", piece, err)
		}
	}
}

func TestNoAllocationOnceWarm(t *testing.T) {
	for _, l := range maptest.Layouts {
		t.Run(l.String(), func(t *testing.T) { checkNoAllocation(t, l) })
	}
}

func checkNoAllocation(t *testing.T, l grid.Layout) {
	t.Helper()
	rng := rand.New(rand.NewPCG(10, 10))
	m := must(scattered(200, 5).WithLayout(l))
	rock, open := image.Pt(90, 90), image.Pt(100, 100)
	check(errors.Join(m.SetWall(open, l.Sides()[1], grid.Wall{}), m.Set(rock, grid.Rock), m.Set(open, grid.Floor)))
	s := must(sight.New(m))
	var queries []sight.Query
	for range 30 {
		queries = append(queries, randomQuery(rng, m))
	}
	var v, team sight.View
	var line sight.Line
	allocs := testing.AllocsPerRun(2, func() {
		team.Clear()
		for _, q := range queries {
			check(s.SeenFrom(sight.Query{From: rock, Radius: q.Radius}, &v))
			check(s.Trace(open, q.From, &line))
			check(s.Look(q, &v))
			check(team.Merge(&v))
			for p := range v.All() {
				if p.X == 100 && !must(s.Sees(q, p)) {
					t.Errorf("%v is in the view, but not seen", p)
				}
			}
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
