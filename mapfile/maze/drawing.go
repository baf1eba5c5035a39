package maze

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

const postChars = "o+.O"

// drawing is a maze in text: lines of posts and lines of cells by turns.
type drawing struct {
	file  *input.File
	posts []int // their columns, as the first line has them
	lines []input.Span
	m     *grid.Map
	goals []image.Point
}

func readDrawing(f *input.File) (*grid.Map, error) {
	d := drawing{file: f}
	top, rest := f.Body().Cut(input.Blank)
	if err := d.findPosts(top); err != nil {
		return nil, err
	}
	if err := d.findLines(top, rest); err != nil {
		return nil, err
	}
	var err error
	if d.m, err = grid.New(len(d.posts)-1, len(d.lines)/2); err != nil {
		return nil, err
	}
	for i, line := range d.lines {
		read := d.readPosts
		if i%2 == 1 {
			read = d.readCells
		}
		if err := d.checkMargins(line); err != nil {
			return nil, err
		}
		if err := read(line, i/2); err != nil {
			return nil, err
		}
	}
	return d.m, d.m.SetGoals(d.goals...)
}

func (d *drawing) findPosts(top input.Span) error {
	for i := range len(top.Text) {
		switch c := top.Text[i]; {
		case c == '-' || c == ' ' || c == '\t' && len(d.posts) == 0:
		case !isPost(c):
			return d.unexpected(top, i, "a maze to begin with posts (o, + or .) and walls (-)")
		case len(d.posts) > 0 && d.posts[len(d.posts)-1] == i-1:
			return d.file.ErrorAt(top.At+i, "two posts have no room for a cell between them")
		case len(d.posts) > grid.MaxSide:
			return grid.CheckSize(len(d.posts), 1)
		default:
			d.posts = append(d.posts, i)
		}
	}
	if len(d.posts) < 2 {
		return d.file.ErrorAt(top.At, "a maze begins with a line of at least two posts, such as +---+")
	}
	return nil
}

// findLines finds where the drawing ends and any text after it begins.
func (d *drawing) findLines(top, rest input.Span) error {
	for d.lines = []input.Span{top}; ; {
		cells, after := rest.Cut(input.Blank)
		posts, after := after.Cut(input.Blank)
		if !d.looksLikePosts(posts) && !d.looksLikeCells(cells) {
			break
		}
		above := d.lines[len(d.lines)-1]
		switch isEmpty := posts.At-cells.At <= len("\r\n"); {
		case len(posts.Text) <= d.posts[len(d.posts)-1]:
			return d.file.ErrorAt(posts.End(), "expected a line of %d posts, as wide as the first", len(d.posts))
		case isEmpty && len(d.lines) > 1 && isClosed(above) && isClosed(posts):
			return d.file.ErrorAt(posts.At, "a second maze begins here: put each in a file of its own")
		}
		d.lines, rest = append(d.lines, cells, posts), after
		if err := grid.CheckSize(len(d.posts)-1, len(d.lines)/2); err != nil {
			return err
		}
	}
	complete := len(d.lines) > 1
	for _, line := range rest.Lines(input.Blank) {
		complete = complete && !d.looksLikePosts(line)
	}
	if !complete {
		return d.file.ErrorAt(rest.At, "the drawing breaks off here: lines of posts and lines of cells take turns, with none between")
	}
	return nil
}

func isPost(c byte) bool { return strings.IndexByte(postChars, c) >= 0 }

func isClosed(posts input.Span) bool { return !strings.Contains(strings.TrimSpace(posts.Text), " ") }

func (d *drawing) looksLikePosts(line input.Span) bool {
	return isPost(charAt(line, d.posts[0])) && strings.Trim(line.Text, postChars+"-| \t") == "" && len(line.Text) > d.posts[1] &&
		!strings.Contains(line.Text, "..")
}

func (d *drawing) looksLikeCells(line input.Span) bool {
	return charAt(line, d.posts[0]) == '|' || charAt(line, d.posts[len(d.posts)-1]) == '|'
}

// charAt takes a line to go on in spaces, since editors strip them.
func charAt(line input.Span, i int) byte {
	if i < len(line.Text) {
		return line.Text[i]
	}
	return ' '
}

func (d *drawing) checkMargins(line input.Span) error {
	if indent := len(line.Text) - len(strings.TrimLeft(line.Text, " \t")); line.Text != "" && indent < d.posts[0] {
		return d.unexpected(line, indent, "nothing left of the first post")
	}
	if end := d.posts[len(d.posts)-1] + 1; len(line.Text) > end && utf8.RuneCountInString(line.Text) > end {
		return d.file.ErrorAt(line.At+end, "the line goes on past the last post of the first line")
	}
	return nil
}

// readPosts reads the line above row y.
func (d *drawing) readPosts(line input.Span, y int) error {
	side := grid.North
	if y == d.m.Height() {
		y, side = y-1, grid.South
	}
	for x, post := range d.posts {
		// Some drawings leave out the posts at which no walls meet, or none turns.
		if c := line.Text[post]; !isPost(c) && c != ' ' && c != '-' && c != '|' {
			return d.unexpected(line, post, "a post")
		}
		if x == d.m.Width() {
			break
		}
		edge := line.Text[post+1 : d.posts[x+1]]
		middle := edge[len(edge)/2]
		for i := range len(edge) {
			if c := edge[i]; c != ' ' && (c != '-' || middle == ' ') {
				return d.unexpected(line, post+1+i, "either a wall (-) or spaces from post to post")
			}
		}
		if middle == '-' {
			if err := d.m.SetWall(image.Pt(x, y), side, grid.Wall{}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *drawing) readCells(line input.Span, y int) (err error) {
	x := -1 // the cell right of the last post
	for i := d.posts[0]; i < len(line.Text) && err == nil; i++ {
		c, atPost := line.Text[i], x < d.m.Width() && i == d.posts[x+1]
		if atPost {
			x++
		}
		switch {
		case c == ' ':
		case atPost && c != '|':
			err = d.unexpected(line, i, "a wall (|) or a space below a post")
		case atPost && x < d.m.Width():
			err = d.m.SetWall(image.Pt(x, y), grid.West, grid.Wall{})
		case atPost:
			err = d.m.SetWall(image.Pt(x-1, y), grid.East, grid.Wall{})
		default:
			err = d.readMark(line, i, image.Pt(x, y))
		}
	}
	return err
}

func (d *drawing) readMark(line input.Span, i int, p image.Point) error {
	switch line.Text[i] {
	case 'G', 'g':
		if n := len(d.goals); n == 0 || d.goals[n-1] != p {
			d.goals = append(d.goals, p)
		}
		if len(d.goals) > input.MaxGoals {
			return d.file.WrapAt(line.At+i, input.ErrGoals)
		}
		return nil
	case 'S', 's':
		if first, ok := d.m.Start(); ok && first != p {
			return d.file.ErrorAt(line.At+i, "a second start: the first is at %d,%d", first.X, first.Y)
		}
		return d.m.SetStart(p)
	}
	return d.unexpected(line, i, "S, G or a space within a cell")
}

func (d *drawing) unexpected(line input.Span, i int, expected string) error {
	char, _ := utf8.DecodeRuneInString(line.Text[i:])
	return d.file.ErrorAt(line.At+i, "expected %s, not %q", expected, char)
}
