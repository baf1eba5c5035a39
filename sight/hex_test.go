package sight_test

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

// The pictures are as for checkPicture, with the odd rows to the right.
func TestHexPictures(t *testing.T) {
	for name, picture := range map[string]string{
		"room": `
			? ? # # # ? ?
			 ? # . . # ? ?
			? # @ . . # ?
			 ? # . . # ? ?
			? ? # # # ? ?`,
		"pillar": `
			. . . . ? ?
			 . . ? ? ? ?
			@ # ? ? ? ?
			 . . ? ? ? ?
			. . . . ? ?`,
		"along one side": `
			? . .
			 # . .
			. @ .`,
		"between two sides": `
			? ? ?
			 # # .
			. @ .`,
		"between a side and the outside": `
			? ?
			 # .
			@ .`,
	} {
		t.Run(name, func(t *testing.T) {
			checkPictureOn(t, grid.HexOddR, strings.ReplaceAll(picture, " ", ""), sight.Query{})
		})
	}
}

func TestHexRadiusAndCone(t *testing.T) {
	var v sight.View
	for _, l := range maptest.Hexes {
		s, facing := must(sight.New(blankMap(l, 13, 13))), 60.0
		if l == grid.HexOddQ || l == grid.HexEvenQ {
			facing = 90
		}
		for want, q := range map[int]sight.Query{
			91: {Radius: new(5.0)},
			61: {Radius: new(4.99)},
			36: {Radius: new(5.0), Cone: &sight.Cone{Facing: facing, Angle: 120}},
			21: {Radius: new(5.0), Cone: &sight.Cone{Facing: facing + 30, Angle: 60}},
			6:  {Radius: new(5.0), Cone: &sight.Cone{Facing: facing}},
		} {
			q.From = image.Pt(6, 6)
			if check(s.Look(q, &v)); v.Len() != want {
				t.Errorf("%v: got %d cells, want %d", l, v.Len(), want)
			}
		}
	}
}

// Each part of the ring is rock, or else walled on all its inner sides.
func TestAClosedRingHidesAllBeyond(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 16))
	var v sight.View
	for i := range 200 {
		l, centre, radius := maptest.Hexes[i%4], image.Pt(8+rng.IntN(2), 8+rng.IntN(2)), 1+rng.IntN(6)
		m, rockShare := blankMap(l, 18, 18), pick(rng, 0, 0.5, 1)
		inside := func(p image.Point) bool { return l.Distance(centre, p) < radius }
		for p := range l.Ring(centre, radius) {
			if rng.Float64() < rockShare {
				check(m.Set(p, grid.Rock))
				continue
			}
			for side, next := range l.Neighbors(p) {
				if inside(next) {
					check(m.SetWall(p, side, grid.Curtain))
				}
			}
		}
		s := must(sight.New(m))
		for _, from := range append(slices.Collect(l.Ring(centre, radius-1)), slices.Collect(l.Ring(centre, radius+1))...) {
			check(s.Look(sight.Query{From: from}, &v))
			for p := range v.All() {
				if !m.At(p).Opaque && inside(p) != inside(from) {
					t.Fatalf("%v: %v sees %v%s", l, from, p, drawAll(m))
				}
			}
		}
		check(s.Look(sight.Query{From: centre}, &v))
		if got, want := draw(m, v.Has), draw(m, func(p image.Point) bool { return inside(p) || m.At(p).Opaque }); got != want {
			t.Fatalf("%v: from the centre, got%s\nwant%s", l, got, want)
		}
	}
}

// Every way of putting rock on a tiny map covers its borders and corners.
func TestAllTinyHexMapsMatchReference(t *testing.T) {
	t.Parallel()
	var v sight.View
	for _, l := range maptest.Hexes {
		for rocks := range 1 << 9 {
			m := blankMap(l, 3, 3)
			for i, p := range cells(m) {
				if rocks>>i&1 != 0 {
					check(m.Set(p, grid.Rock))
				}
			}
			s, ref := must(sight.New(m)), reference.NewSight(m)
			for _, p := range cells(m) {
				if check(s.Look(sight.Query{From: p}, &v)); !slices.Equal(slices.Collect(v.All()), ref.View(p, math.Inf(1))) {
					t.Fatalf("%v: from %v on%s\ngot%s", l, p, drawAll(m), draw(m, v.Has))
				}
			}
		}
	}
}

func TestHexesHaveNoBishopOrQueen(t *testing.T) {
	for _, l := range maptest.Hexes {
		for _, piece := range []sight.Piece{sight.Bishop, sight.Queen} {
			_, err := must(sight.New(blankMap(l, 2, 2))).PlaceGuards(t.Context(), sight.GuardQuery{Piece: piece})
			if !errors.Is(err, sight.ErrBadQuery) || !strings.Contains(err.Error(), piece.String()) || !strings.Contains(err.Error(), l.String()) {
				t.Errorf("%v on %v: got %v", piece, l, err)
			}
		}
	}
}
