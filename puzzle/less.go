package puzzle

import (
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// LessBoard is an N×N board of the game Less.
type LessBoard struct {
	N int
	// LeftWall[i][j] and BottomWall[i][j] are the walls of the square in column
	// i and row j, counted from the bottom: 0 for none, 1 for a single wall and 2
	// for a double one. Each is N×N, or (N-1)×(N-1) to leave out the last column
	// and the top row. Walls on the border change nothing.
	LeftWall, BottomWall [][]uint8
}

const doubleWall = 2

// LessAnswer is the two shortest ways across a board. Each one's Cost is its
// number of moves.
type LessAnswer struct {
	Simple    *route.Path // nil if there is no way without a jump
	WithJumps *route.Path
	// Map is the board. As on any map, y runs down, so row j has y = N-1-j.
	Map *grid.Map
}

// Less finds the fewest moves from the bottom left square to the top right one,
// without jumps and with them. A step to a neighbour is one move, a jump over a
// wall two, and a jump over a double wall three. It takes time linear in the
// number of squares.
func Less(ctx context.Context, board LessBoard) (*LessAnswer, error) {
	m, err := board.toMap()
	if err != nil {
		return nil, err
	}
	simple, err := cross(ctx, m, route.Rules{}, route.BFS)
	if err != nil && !errors.Is(err, route.ErrNoPath) {
		return nil, err
	}
	withJumps, err := cross(ctx, m, route.Rules{JumpCost: new(1.0)}, route.Auto)
	if err != nil {
		return nil, err
	}
	return &LessAnswer{Simple: simple, WithJumps: withJumps, Map: m}, nil
}

func cross(ctx context.Context, m *grid.Map, rules route.Rules, algorithm route.Algorithm) (*route.Path, error) {
	router, err := route.New(m, rules)
	if err != nil {
		return nil, err
	}
	last, path := m.Width()-1, new(route.Path)
	q := route.Query{From: image.Pt(0, last), To: []image.Point{{last, 0}}, Algorithm: algorithm}
	if err := router.Search(ctx, q, path); err != nil {
		return nil, err
	}
	return path, nil
}

func (b LessBoard) toMap() (*grid.Map, error) {
	if err := b.checkShape("leftWall", b.LeftWall); err != nil {
		return nil, err
	}
	if err := b.checkShape("bottomWall", b.BottomWall); err != nil {
		return nil, err
	}
	m, err := grid.New(b.N, b.N)
	if err != nil {
		return nil, err
	}
	if err := buildWalls(m, "leftWall", b.LeftWall, grid.West); err != nil {
		return nil, err
	}
	return m, buildWalls(m, "bottomWall", b.BottomWall, grid.South)
}

func (b LessBoard) checkShape(name string, walls [][]uint8) error {
	if err := grid.CheckSize(b.N, b.N); err != nil {
		return err
	}
	if len(walls) != b.N && len(walls) != b.N-1 {
		return fmt.Errorf("%s has %d columns, but n = %d needs %d or %d", name, len(walls), b.N, b.N, b.N-1)
	}
	for i, column := range walls {
		if len(column) != len(walls) {
			return fmt.Errorf("%s is not square: it has %d columns, but %s[%d] has %d entries", name, len(walls), name, i, len(column))
		}
	}
	return nil
}

func buildWalls(m *grid.Map, name string, walls [][]uint8, side grid.Dir) error {
	for j := range walls {
		for i, column := range walls {
			height := int(column[j])
			if height > doubleWall {
				return fmt.Errorf("%s[%d][%d] is %d, not 0, 1 or 2", name, i, j, height)
			}
			if height == 0 {
				continue
			}
			if err := m.SetWall(image.Pt(i, m.Height()-1-j), side, grid.Wall{}.WithHeight(height)); err != nil {
				return err
			}
		}
	}
	return nil
}
