package puzzle

import (
	"context"
	"image"
	"io"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/sight"
)

var rookSquares = alphabet{".Xx", "'.' or 'X'"}

// ReadRooks reads the list of rows for [Rooks].
func ReadRooks(r io.Reader) ([]string, error) { return rookSquares.read(r) }

// RooksAnswer is the best place for one more rook.
type RooksAnswer struct {
	// Safe is the number of squares left safe, or -1 if none was safe to move to.
	Safe int
	// Move is the new rook's square, unless Safe is -1.
	Move image.Point

	Map      *grid.Map     // the empty board
	Rooks    []image.Point // those that were given
	Attacked *sight.View   // by all rooks, their own squares included
}

// Rooks adds a rook, on a square that none attacks, so that the fewest squares
// stay safe. In rows, 'X' is a rook and '.' is an empty square. It takes time
// linear in the board.
func Rooks(ctx context.Context, rows []string) (*RooksAnswer, error) {
	if err := rookSquares.check(rows); err != nil {
		return nil, err
	}
	m, err := grid.New(len(rows[0]), len(rows))
	if err != nil {
		return nil, err
	}
	scene, err := sight.New(m)
	if err != nil {
		return nil, err
	}
	rooks := findRooks(rows)
	guards, err := scene.PlaceGuards(ctx, sight.GuardQuery{Piece: sight.Rook, At: rooks, Count: 1})
	if err != nil {
		return nil, err
	}
	answer := &RooksAnswer{Safe: -1, Map: m, Rooks: rooks, Attacked: guards.Covered}
	if len(guards.Placed) > 0 {
		answer.Safe, answer.Move = guards.Safe, guards.Placed[0]
	}
	return answer, nil
}

func findRooks(rows []string) []image.Point {
	count := 0
	for _, row := range rows {
		count += len(row) - strings.Count(row, ".")
	}
	rooks := make([]image.Point, 0, count)
	for y, row := range rows {
		for x := range len(row) {
			if row[x] != '.' {
				rooks = append(rooks, image.Pt(x, y))
			}
		}
	}
	return rooks
}
