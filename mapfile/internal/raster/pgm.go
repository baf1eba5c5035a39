package raster

import (
	"cmp"
	"image"
	"math"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

type pgm struct {
	file  *input.File
	rest  input.Span
	greys []uint8 // for each sample up to the file's maximum
}

func decodePGM(f *input.File) (image.Image, error) {
	isText := !strings.HasPrefix(f.Data, "P") && f.DecodeText() == nil
	p := pgm{file: f, rest: input.Span{Text: f.Data}}
	magic := p.word()
	switch {
	case magic.Text == "P2", magic.Text == "P5" && !isText:
	case len(magic.Text) == 2 && magic.Text >= "P1" && magic.Text <= "P7" && magic.Text != "P5":
		return nil, f.Errorf("PBM, PPM and PAM pictures (%s) are %w: save it as PGM or PNG", magic.Text, diag.ErrUnsupported)
	default:
		return nil, f.Errorf("pictures other than PNG, BMP and PGM are %w", diag.ErrUnsupported)
	}
	img, err := p.readHeader()
	if err != nil {
		return nil, err
	}
	if magic.Text == "P2" {
		return img, p.readText(img.Pix)
	}
	return img, p.readBinary(img.Pix)
}

// word returns the next word that is not in a comment.
func (p *pgm) word() input.Span {
	for {
		word, rest := p.rest.Word()
		comment := -1
		if _, plain := input.Digits(word.Text); !plain {
			comment = strings.IndexByte(word.Text, '#')
		}
		if comment < 0 {
			p.rest = rest
			return word
		}
		// The line end stays, since one may be all that ends the header.
		rest = p.rest.From(word.At + comment - p.rest.At)
		if p.rest = rest.From(len(rest.Text)); strings.ContainsAny(rest.Text, "\r\n") {
			p.rest = rest.From(strings.IndexAny(rest.Text, "\r\n"))
		}
		if word.Text = word.Text[:comment]; word.Text != "" {
			return word
		}
	}
}

func (p *pgm) number(what string, most int) (int, error) {
	word := p.word()
	n, ok := input.Digits(word.Text)
	switch {
	case word.Text == "":
		return 0, p.file.ErrorAt(word.At, "the picture is cut short: expected %s", what)
	case !ok || n > uint32(most):
		return 0, p.file.ErrorAt(word.At, "expected %s, from 0 to %d, not %q", what, most, input.Clip(word.Text))
	}
	return int(n), nil
}

func (p *pgm) readHeader() (*image.Gray, error) {
	width, widthErr := p.number("the width", math.MaxInt32)
	height, heightErr := p.number("the height", math.MaxInt32)
	white, whiteErr := p.number("the greatest grey", math.MaxUint16)
	switch err := cmp.Or(widthErr, heightErr, whiteErr, grid.CheckSize(width, height)); {
	case err != nil:
		return nil, err
	case white == 0:
		return nil, p.file.ErrorAt(p.rest.At-1, "the greatest grey cannot be 0")
	case width*height >= len(p.rest.Text):
		return nil, errShort
	}
	p.greys = make([]uint8, white+1)
	for sample := range p.greys {
		p.greys[sample] = uint8((sample*255 + white/2) / white)
	}
	return image.NewGray(image.Rect(0, 0, width, height)), nil
}

func (p *pgm) readText(pix []uint8) error {
	for i := range pix {
		sample, err := p.number("a grey", len(p.greys)-1)
		if err != nil {
			return err
		}
		pix[i] = p.greys[sample]
	}
	if extra := p.word(); extra.Text != "" {
		return p.file.ErrorAt(extra.At, "there are more pixels than the header gives")
	}
	return nil
}

func (p *pgm) readBinary(pix []uint8) error {
	size := 1
	if len(p.greys) > 256 {
		size = 2
	}
	// One blank ends the header, or a CRLF if the file has a byte to spare for it.
	data := p.rest.Text[1:]
	if strings.HasPrefix(p.rest.Text, "\r\n") && len(data) > size*len(pix) {
		data = data[1:]
	}
	if len(data) < size*len(pix) {
		return errShort
	}
	if extra := data[size*len(pix):]; extra != "" && extra != "\n" && extra != "\r\n" {
		return p.file.Errorf("there are %d bytes more than the header's size calls for", len(extra))
	}
	for i := range pix {
		sample := int(data[size*i])
		if size == 2 {
			sample = sample<<8 | int(data[2*i+1])
		}
		if sample >= len(p.greys) {
			return p.file.Errorf("a pixel is %d, but the header gives %d as the greatest grey", sample, len(p.greys)-1)
		}
		pix[i] = p.greys[sample]
	}
	return nil
}
