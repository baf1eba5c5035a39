package puzzle

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
)

// alphabet is the characters that a board's rows are made of.
type alphabet struct{ chars, description string }

// read returns the rows of a rectangular board.
func (a alphabet) read(r io.Reader) (rows []string, err error) {
	c, err := readInput(r)
	if err != nil {
		return nil, err
	}
	err = c.list(func(item cursor) error {
		rows = append(rows, item.rest())
		if column, err := a.checkRow(rows, len(rows)-1); err != nil {
			item.at += column
			return item.errorf("%w", err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, c.expected("the rows of a board")
	}
	return rows, nil
}

// check reports a mistake as a [*SyntaxError] whose line is the row's.
func (a alphabet) check(rows []string) error {
	if len(rows) == 0 {
		return errors.New("the board has no rows")
	}
	for y := range rows {
		if column, err := a.checkRow(rows, y); err != nil {
			return &SyntaxError{Line: y + 1, Column: column + 1, Err: err}
		}
	}
	return nil
}

func (a alphabet) checkRow(rows []string, y int) (column int, err error) {
	row, width := rows[y], len(rows[0])
	if bad := strings.TrimLeft(row, a.chars); bad != "" {
		char, _ := utf8.DecodeRuneInString(bad)
		return len(row) - len(bad), fmt.Errorf("expected %s, found %q", a.description, char)
	}
	if len(row) != width {
		return min(len(row), width), fmt.Errorf("the row has %d cells, but the first has %d", len(row), width)
	}
	return 0, grid.CheckSize(width, y+1)
}
