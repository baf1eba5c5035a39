package render

import "github.com/waysight/waysight/grid"

// A wallKind is a family of walls that look alike.
type wallKind uint8

const (
	plainWall wallKind = iota
	tallWall
	solidWall
	fence
	window
	ledge
	curtain
	harmlessWall
	wallKinds
)

type wallStyle struct {
	label          string
	upright, level rune // in a terminal
	color          rgb
	weight         float64 // relative to a plain wall
	dashes         int     // along one edge; 0 for an unbroken line
}

var wallStyles = [wallKinds]wallStyle{
	plainWall:    {"wall", '│', '─', ink, 1, 0},
	tallWall:     {"tall wall", '┃', '━', ink, 1.8, 0},
	solidWall:    {"solid wall", '║', '═', ink, 2.2, 0},
	fence:        {"fence", '╎', '╌', timber, 0.9, 2},
	window:       {"window", '╏', '╍', blue, 1.5, 2},
	ledge:        {"one-way", '>', 'v', timber, 0.7, 0},
	curtain:      {"curtain", '┊', '┈', purple, 0.9, 4},
	harmlessWall: {"wall that stops nothing", '\'', '`', faintInk, 0.5, 4},
}

func kindOf(w grid.Wall) wallKind {
	stops := w.Solid() || w.Height() > 0
	switch {
	case !stops && w.Opaque():
		return curtain
	case !stops:
		return harmlessWall
	case w.OneWay():
		return ledge
	case w.Solid() && w.Opaque():
		return solidWall
	case w.Solid():
		return window
	case !w.Opaque():
		return fence
	case w.Height() > 1:
		return tallWall
	}
	return plainWall
}
