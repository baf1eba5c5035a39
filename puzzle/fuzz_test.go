package puzzle_test

import (
	"errors"
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/plaintext"
	"github.com/waysight/waysight/puzzle"
)

// fuzz holds a reader to giving either a place for its error, or something that
// the solver answers soundly.
func fuzz[T any](f *testing.F, name string, read func(io.Reader) (T, error), sound func(*testing.T, T) bool) {
	for _, c := range sameInputs {
		for _, form := range c.forms {
			if c.puzzle == name {
				f.Add(form)
			}
		}
	}
	for _, c := range mistakes {
		if c.puzzle == name {
			f.Add(c.input)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		value, err := read(strings.NewReader(input))
		if err == nil && !sound(t, value) {
			t.Errorf("an impossible answer for %v", value)
		}
		// Damaged UTF-16 is refused before there is any text to point at.
		if _, placed := errors.AsType[*puzzle.SyntaxError](err); err != nil && !placed && !plaintext.IsUTF16(input) {
			t.Errorf("an error with no place: %v", err)
		}
	})
}

func FuzzLess(f *testing.F) {
	fuzz(f, "less", puzzle.ReadLess, func(t *testing.T, boards []puzzle.LessBoard) bool {
		return !slices.ContainsFunc(boards, func(b puzzle.LessBoard) bool {
			a := must(puzzle.Less(t.Context(), b))
			return a.WithJumps.Cost() < float64(2*b.N-2) || a.Simple != nil && a.Simple.Cost() < a.WithJumps.Cost()
		})
	})
}

func FuzzRooks(f *testing.F) {
	fuzz(f, "rooks", puzzle.ReadRooks, func(t *testing.T, rows []string) bool {
		a := must(puzzle.Rooks(t.Context(), rows))
		return max(a.Safe, 0)+a.Attacked.Len() == len(rows)*len(rows[0])
	})
}

func FuzzHill(f *testing.F) {
	fuzz(f, "hill", puzzle.ReadHill, func(t *testing.T, rows []string) bool {
		a := must(puzzle.Hill(t.Context(), rows, image.Point{}, image.Pt(len(rows[0])-1, len(rows)-1)))
		return a.Count >= a.Path.Len()
	})
}

func FuzzLasers(f *testing.F) {
	fuzz(f, "lasers", puzzle.ReadLasers, func(_ *testing.T, points []puzzle.Voxel) bool {
		a := must(puzzle.Lasers(points))
		return a.Lasers <= 3*len(points) && len(slices.Collect(a.Ghosts())) == a.GhostCount
	})
}

func FuzzSets(f *testing.F) {
	fuzz(f, "sets", func(r io.Reader) ([2]string, error) {
		a, b, err := puzzle.ReadSets(r)
		return [2]string{a, b}, err
	}, func(_ *testing.T, sets [2]string) bool {
		a, b := sets[0], sets[1]
		return slices.Contains(must(puzzle.Sets("{"+a+","+b+"}", "{"+b+","+a+","+b+"}")).Relations, puzzle.Equivalent)
	})
}
