package puzzle

import (
	"fmt"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
)

// maxLessSide is the side of the largest square map.
var maxLessSide = int(math.Sqrt(grid.MaxCells))

var errLessSide = fmt.Errorf("the board is %w: n is at most %d", grid.ErrTooLarge, maxLessSide)

// ReadLess reads boards for [Less], in whichever of three forms r holds:
//
//   - JSON: {"n": 3, "leftWall": [[…]], "bottomWall": [[…]]}, whose entries are
//     true, false, 0, 1 or 2.
//   - Numbers: the count of boards, and for each its n, the (n-1)² entries of
//     leftWall column by column, and those of bottomWall.
//   - A CodeCup 2017 board: 112 digits for 8×8 squares, from the top down,
//     alternating the 7 walls within a row and the 8 below it.
func ReadLess(r io.Reader) ([]LessBoard, error) {
	c, err := readInput(r)
	if err != nil {
		return nil, err
	}
	read := readLessJSON
	if !c.take('{') {
		const longestCount = 10
		if ahead := *c; len(ahead.run(isDigit)) <= longestCount {
			return readLessNumbers(c)
		}
		read = readCodeCup
	}
	board, err := read(c)
	if err == nil {
		err = c.end("the board")
	}
	if err != nil {
		return nil, err
	}
	return []LessBoard{board}, nil
}

func readLessNumbers(c *cursor) ([]LessBoard, error) {
	const mostBoards = 1 << 20
	count, err := c.size("a count of boards", 0, mostBoards)
	if err != nil {
		return nil, err
	}
	boards := []LessBoard{}
	for range count {
		var b LessBoard
		if b.N, err = c.size("a board's n", 1, maxLessSide); err != nil {
			return nil, err
		}
		if b.LeftWall, err = readSquare(c, "an entry of leftWall", b.N-1); err != nil {
			return nil, err
		}
		if b.BottomWall, err = readSquare(c, "an entry of bottomWall", b.N-1); err != nil {
			return nil, err
		}
		boards = append(boards, b)
	}
	if err := c.end("the last board"); err != nil {
		return nil, err
	}
	return boards, nil
}

func readSquare(c *cursor, what string, side int) (walls [][]uint8, err error) {
	for range side {
		column := make([]uint8, side)
		for j := range column {
			height, err := c.number(what, 0, doubleWall)
			if err != nil {
				return nil, err
			}
			column[j] = uint8(height)
		}
		walls = append(walls, column)
	}
	return walls, nil
}

func readCodeCup(c *cursor) (LessBoard, error) {
	const n, length, period = 8, 112, 7 + 8
	start := *c
	digits := c.run(func(char rune) bool { return '0' <= char && char <= '0'+doubleWall })
	if next, size := utf8.DecodeRuneInString(c.rest()); size > 0 && !isBlank(next) {
		return LessBoard{}, c.expected("a digit of a CodeCup board, from 0 to 2")
	}
	if len(digits) != length {
		return LessBoard{}, start.errorf("a CodeCup board is one run of %d digits, not %d", length, len(digits))
	}
	b := LessBoard{N: n}
	for range n {
		b.LeftWall, b.BottomWall = append(b.LeftWall, make([]uint8, n)), append(b.BottomWall, make([]uint8, n))
	}
	for k, digit := range []byte(digits) {
		if i, j := k%period, n-1-k/period; i < n-1 {
			b.LeftWall[i+1][j] = digit - '0'
		} else {
			b.BottomWall[i-(n-1)][j] = digit - '0'
		}
	}
	return b, nil
}

// readLessJSON reads an object from after its opening brace.
func readLessJSON(c *cursor) (b LessBoard, err error) {
	keys := []string{"n", "leftWall", "bottomWall"}
	arrays := map[string]*[][]uint8{"leftWall": &b.LeftWall, "bottomWall": &b.BottomWall}
	found := map[string]cursor{}
	err = c.sequence('}', func() error {
		key, err := c.quoted()
		if err != nil {
			return err
		}
		name := key.rest()
		if !slices.Contains(keys, name) {
			return key.errorf("the key %q is not n, leftWall or bottomWall", shortened(name))
		}
		if _, twice := found[name]; twice {
			return key.errorf("the key %q is given twice", name)
		}
		if found[name] = key; !c.take(':') {
			return c.expected("':'")
		}
		if walls := arrays[name]; walls != nil {
			return readArray(c, func() error { return readColumn(c, walls) })
		}
		b.N, err = c.size("a board's n", 1, maxLessSide)
		return err
	})
	if err != nil {
		return b, err
	}
	for _, name := range keys {
		key, ok := found[name]
		if !ok {
			c.at--
			return b, c.errorf("the key %q is missing", name)
		}
		if walls := arrays[name]; walls != nil {
			if err := b.checkShape(name, *walls); err != nil {
				return b, key.errorf("%w", err)
			}
		}
	}
	return b, nil
}

func readArray(c *cursor, item func() error) error {
	if !c.take('[') {
		return c.expected("'['")
	}
	return c.sequence(']', item)
}

func readColumn(c *cursor, walls *[][]uint8) error {
	if len(*walls) == maxLessSide {
		return c.errorf("%w", errLessSide)
	}
	var column []uint8
	err := readArray(c, func() error {
		if len(column) == maxLessSide {
			return c.errorf("%w", errLessSide)
		}
		word := c.run(isAtomChar)
		switch word {
		case "0", "false":
			column = append(column, 0)
		case "1", "true":
			column = append(column, 1)
		case "2":
			column = append(column, doubleWall)
		default:
			c.at -= len(word)
			return c.expected("true, false, 0, 1 or 2")
		}
		return nil
	})
	*walls = append(*walls, column)
	return err
}
