package raster

import (
	"cmp"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// netpbm reads PBM (P1, P4), PGM (P2, P5), PPM (P3, P6) and PAM (P7). The first
// of each pair is plain: its samples are text.
type netpbm struct {
	picture
	file *input.File
	at   int // in the file

	joins   bool // a comment in a word of the header joins its two sides
	touched bool // there is such a comment

	plain, bitmap bool
	depth         int // samples to a pixel: grey or red, green and blue; perhaps alpha; perhaps others
	colour, alpha bool
	maxval        int
	levels        []uint16 // for each sample up to maxval
}

func decodeNetpbm(f *input.File) (*picture, error) {
	decoded := !strings.HasPrefix(f.Data, "P") && f.DecodeText() == nil
	p := &netpbm{file: f}
	err := p.readHeader(decoded)
	// By the specification "2#…\n55" is 255, but to Netpbm's own programs it is
	// 2 and 55. Only the number of pixels tells which was meant.
	if trial := (&netpbm{file: f, joins: true}); p.touched && trial.readHeader(decoded) == nil && trial.isWhole() {
		p = &netpbm{file: f, joins: true}
		err = p.readHeader(decoded)
	}
	return &p.picture, err
}

// isWhole reads all rows, and reports whether they are sound.
func (p *netpbm) isWhole() bool {
	row := make([]shade, p.width)
	for y := range p.height {
		if p.readRow(row, y) != nil {
			return false
		}
	}
	return true
}

// readHeader stops at the first pixel. A file that was decoded as text can hold no binary ones.
func (p *netpbm) readHeader(decoded bool) (err error) {
	magic := p.headerWord().Text
	p.plain = magic <= "P3"
	switch {
	case len(magic) != 2 || magic < "P1" || magic > "P7":
		return p.file.Errorf("pictures other than PNG, BMP, PBM, PGM, PPM and PAM are %w", diag.ErrUnsupported)
	case decoded && !p.plain:
		return p.file.Errorf("this binary picture (%s) was saved as text, which spoils it", magic)
	case magic == "P7":
		err = p.readPAMHeader()
	default:
		p.bitmap, p.colour = magic == "P1" || magic == "P4", magic == "P3" || magic == "P6"
		err = p.readNumbers()
	}
	if err := cmp.Or(err, grid.CheckSize(p.width, p.height)); err != nil {
		return err
	}
	return p.startRaster(magic != "P7")
}

func (p *netpbm) readNumbers() error {
	var widthErr, heightErr, maxvalErr error
	p.depth, p.maxval = p.channels(), 1
	p.width, widthErr = p.number(p.headerWord(), "the width", 0, math.MaxInt32)
	p.height, heightErr = p.number(p.headerWord(), "the height", 0, math.MaxInt32)
	if !p.bitmap {
		p.maxval, maxvalErr = p.number(p.headerWord(), "the greatest value", 1, full)
	}
	return cmp.Or(widthErr, heightErr, maxvalErr)
}

// channels returns how many of a pixel's samples have a meaning.
func (p *netpbm) channels() int {
	n := 1
	if p.colour {
		n = 3
	}
	if p.alpha {
		n++
	}
	return n
}

func (p *netpbm) number(word input.Span, what string, least, most int) (int, error) {
	n, ok := input.Digits(word.Text)
	switch {
	case word.Text == "" && word.At == len(p.file.Data):
		return 0, p.file.ErrorAt(word.At, "the picture is cut short: expected %s", what)
	case !ok || n < uint32(least) || n > uint32(most):
		return 0, p.file.ErrorAt(word.At, "expected %s, from %d to %d, not %q", what, least, most, input.Clip(word.Text))
	}
	return int(n), nil
}

func (p *netpbm) rest() string { return p.file.Data[p.at:] }

// skip passes blanks and comments.
func (p *netpbm) skip() {
	for data := p.file.Data; p.at < len(data); {
		switch c := data[p.at]; {
		case c == '#':
			p.skipComment()
		case c <= ' ':
			p.at++
		default:
			return
		}
	}
}

// skipComment stops at the line end, since that may be all that ends the header.
func (p *netpbm) skipComment() {
	if n := strings.IndexAny(p.rest(), "\r\n"); n >= 0 {
		p.at += n
	} else {
		p.at = len(p.file.Data)
	}
}

// run takes all up to a blank or a comment.
func (p *netpbm) run() input.Span {
	data, start, end := p.file.Data, p.at, p.at
	for end < len(data) && data[end] > ' ' && data[end] != '#' {
		end++
	}
	p.at = end
	return input.Span{At: start, Text: data[start:end]}
}

func (p *netpbm) headerWord() input.Span {
	const longest = 100 // so that joining a file of comments takes little time
	p.skip()
	word := p.run()
	for strings.HasPrefix(p.rest(), "#") && len(word.Text) < longest {
		p.touched = true
		if p.skipComment(); p.joins && p.rest() != "" {
			p.at++
			word.Text += p.run().Text
		}
	}
	return word
}
