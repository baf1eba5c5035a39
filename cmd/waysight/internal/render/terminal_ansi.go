package render

import (
	"bufio"
	"fmt"
	"slices"
)

// A char is one column of a line. Its colours count only if it is tinted.
type char struct {
	glyph  rune
	fg, bg rgb
	tinted bool
}

func tinted(glyph rune, fg, bg rgb) char { return char{glyph, fg, bg, true} }

func plain(s string) (chars []char) {
	for _, r := range s {
		chars = append(chars, char{glyph: r})
	}
	return chars
}

func repeat(c char, n int) []char { return slices.Repeat([]char{c}, n) }

type textWriter struct {
	*bufio.Writer
	color bool
}

func (w textWriter) line(chars []char) {
	const reset = "\x1b[0m"
	for len(chars) > 0 && !w.color && chars[len(chars)-1].glyph == ' ' {
		chars = chars[:len(chars)-1]
	}
	var pen char
	for _, c := range chars {
		if pen.glyph = c.glyph; w.color && pen != c {
			if pen = c; c.tinted {
				fmt.Fprintf(w, "\x1b[38;5;%d;48;5;%dm", c.fg.xterm(), c.bg.xterm())
			} else {
				fmt.Fprint(w, reset)
			}
		}
		fmt.Fprint(w, string(c.glyph))
	}
	if pen.tinted {
		fmt.Fprint(w, reset)
	}
	fmt.Fprintln(w)
}

// xterm returns the nearest of the 256 colours that every terminal has: a cube
// of six levels a channel, and 24 greys.
func (c rgb) xterm() int {
	step := func(v int) int {
		if v < 48 {
			return 0
		}
		return max(1, (v-35)/40)
	}
	level := func(step int) int { return min(step, 1) * (55 + 40*step) }
	r, g, b := c.channels()
	distance := func(r2, g2, b2 int) int { return (r-r2)*(r-r2) + (g-g2)*(g-g2) + (b-b2)*(b-b2) }
	shade := max(0, min(23, ((r+g+b)/3-3)/10))
	if grey := 8 + 10*shade; distance(grey, grey, grey) < distance(level(step(r)), level(step(g)), level(step(b))) {
		return 232 + shade
	}
	return 16 + 36*step(r) + 6*step(g) + step(b)
}
