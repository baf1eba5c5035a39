package maze

import (
	"fmt"
	"image"
	"iter"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// listing is a maze as each cell's walls, in a mouse's coordinates.
type listing struct {
	width, height int
	cells         []sides // at x*height + y
}

// sides has bit d set for a wall on side d: N=1, E=2, S=4, W=8.
type sides uint8

const listed sides = 1 << 4

func (s sides) has(d grid.Dir) bool { return s&(1<<d) != 0 }

func readBinary(f *input.File, report *diag.Report) (*grid.Map, error) {
	const side = 16
	if len(f.Data) != side*side {
		return nil, f.Errorf("binary mazes of %d bytes are %w, only of 256, for 16×16 cells", len(f.Data), diag.ErrUnsupported)
	}
	l := listing{side, side, []sides(f.Data)}
	for i, cell := range l.cells {
		if cell >= listed {
			return nil, f.Errorf("byte %d is %d, but in a binary maze each is a sum of N=1, E=2, S=4 and W=8", i, cell)
		}
	}
	return l.build(report)
}

func readNumbers(f *input.File, report *diag.Report) (*grid.Map, error) {
	var l listing
	count := 0
	for e, err := range entries(f) {
		if err != nil {
			return nil, err
		}
		l.width, l.height, count = max(l.width, e.x+1), max(l.height, e.y+1), count+1
	}
	if err := grid.CheckSize(l.width, l.height); err != nil {
		return nil, err
	}
	if count < l.width*l.height {
		return nil, f.Errorf("the maze is %d×%d, so it needs %d lines of X Y N E S W, but has %d", l.width, l.height, l.width*l.height, count)
	}
	l.cells = make([]sides, l.width*l.height)
	for e, err := range entries(f) {
		if err != nil {
			return nil, err
		}
		cell := &l.cells[e.x*l.height+e.y]
		if *cell&listed != 0 {
			return nil, f.ErrorAt(e.at, "the cell %d %d is listed twice", e.x, e.y)
		}
		*cell = e.walls | listed
	}
	return l.build(report)
}

type entry struct {
	at, x, y int
	walls    sides
}

func entries(f *input.File) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		for _, line := range f.Body().Lines(input.Blank) {
			if line.Text != "" && !yield(readEntry(f, line)) {
				return
			}
		}
	}
}

func readEntry(f *input.File, line input.Span) (entry, error) {
	const form = "a line is X Y N E S W, with 0 or 1 for each wall"
	var numbers [6]int
	rest := line
	for i := range numbers {
		var word input.Span
		word, rest = rest.Word()
		n, ok := input.Digits(word.Text)
		switch {
		case !ok || i >= 2 && n > 1:
			return entry{}, f.ErrorAt(word.At, "%s, but field %d is %q", form, i+1, input.Clip(word.Text))
		case n >= grid.MaxSide:
			return entry{}, f.ErrorAt(word.At, "the coordinate %d is %w: the limit is %d cells a side", n, grid.ErrTooLarge, grid.MaxSide)
		}
		numbers[i] = int(n)
	}
	if rest.Text != "" {
		return entry{}, f.ErrorAt(rest.At+1, "%s, but this has more fields", form)
	}
	return entry{line.At, numbers[0], numbers[1], sides(numbers[2] | numbers[3]<<1 | numbers[4]<<2 | numbers[5]<<3)}, nil
}

// at returns the walls of a cell of the map, whose y runs south.
func (l listing) at(p image.Point) sides { return l.cells[p.X*l.height+l.height-1-p.Y] }

func (l listing) build(report *diag.Report) (*grid.Map, error) {
	m, err := grid.New(l.width, l.height)
	if err != nil {
		return nil, err
	}
	var first image.Point
	disputed := 0
	for i := range l.cells {
		p := image.Pt(i%l.width, i/l.width)
		for side := range grid.West + 1 {
			if !l.at(p).has(side) {
				continue
			}
			if other := p.Add(side.Step()); other.In(m.Bounds()) && !l.at(other).has(side.Opposite()) {
				if disputed++; disputed == 1 {
					first = p
				}
			}
			if err := m.SetWall(p, side, grid.Wall{}); err != nil {
				return nil, err
			}
		}
	}
	if disputed > 0 {
		report.Warnings = append(report.Warnings, fmt.Sprintf(
			"walls that only one of their two cells lists are built all the same: %d, the first at the file's cell %d %d",
			disputed, first.X, l.height-1-first.Y))
	}
	return m, nil
}
