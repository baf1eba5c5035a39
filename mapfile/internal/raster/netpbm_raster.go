package raster

import (
	"regexp"
	"strings"

	"github.com/waysight/waysight/mapfile/internal/input"
)

// spaces is what Netpbm calls white space.
const spaces = " \t\n\v\f\r"

// startRaster checks that the file can hold the pixels, and readies readRow.
// In all but PAM, a blank is still to come that ends the header.
func (p *netpbm) startRaster(blankFirst bool) error {
	size := p.leastRowSize() * int64(p.height)
	if rest := p.rest(); blankFirst && rest != "" {
		if !strings.Contains(spaces, rest[:1]) {
			return p.file.ErrorAt(p.at, "expected a blank after the header")
		}
		// A CRLF counts as one blank if the file has a byte to spare for it.
		if p.at++; strings.HasPrefix(rest, "\r\n") && int64(len(p.rest())) > size {
			p.at++
		}
	}
	if int64(len(p.rest())) < size {
		return errShort
	}
	p.levels = levelsUpTo(uint32(p.maxval))
	read := p.readBinary
	switch {
	case p.bitmap && p.plain:
		read = p.readPlainBits
	case p.bitmap:
		read = p.readBits
	case p.plain:
		read = p.readPlain
	}
	samples := make([]uint16, p.width*p.channels())
	p.readRow = func(row []shade, y int) error {
		if err := read(samples, y); err != nil {
			return err
		}
		if p.mix(row, samples); y < p.height-1 {
			return nil
		}
		return p.checkEnd()
	}
	return nil
}

// leastRowSize is exact for a binary picture.
func (p *netpbm) leastRowSize() int64 {
	samples := int64(p.width) * int64(p.depth)
	switch {
	case p.plain:
		return samples
	case p.bitmap:
		return (samples + 7) / 8
	}
	return samples * int64(p.sampleSize())
}

func (p *netpbm) sampleSize() int {
	if p.maxval > 255 {
		return 2
	}
	return 1
}

func (p *netpbm) mix(row []shade, samples []uint16) {
	n, colour, alpha := p.channels(), p.colour, p.alpha
	for x := range row {
		s := shade{samples[n*x], full}
		if colour {
			s.grey = luminance(s.grey, samples[n*x+1], samples[n*x+2])
		}
		if alpha {
			s.alpha = samples[n*x+n-1]
		}
		row[x] = s
	}
}

// In a bitmap, unlike the other kinds, 1 is black.
func (p *netpbm) readBits(samples []uint16, _ int) error {
	data := p.rest()
	for x := range samples {
		samples[x] = p.levels[^data[x/8]>>(7-x%8)&1]
	}
	p.at += int(p.leastRowSize())
	return nil
}

// readPlainBits needs no blanks between the digits.
func (p *netpbm) readPlainBits(samples []uint16, _ int) error {
	for x := range samples {
		p.skip()
		digit := input.Span{At: p.at, Text: p.rest()[:min(1, len(p.rest()))]}
		bit, err := p.number(digit, "a pixel", 0, 1)
		if err != nil {
			return err
		}
		samples[x] = p.levels[1-bit]
		p.at++
	}
	return nil
}

func (p *netpbm) readPlain(samples []uint16, _ int) error {
	what := "a grey"
	if p.colour {
		what = "a red, green or blue"
	}
	for i := range samples {
		p.skip()
		sample, err := p.number(p.run(), what, 0, p.maxval)
		if err != nil {
			return err
		}
		samples[i] = p.levels[sample]
	}
	return nil
}

func (p *netpbm) readBinary(samples []uint16, y int) error {
	data, levels, size, channels := p.rest(), p.levels, p.sampleSize(), p.channels()
	for c := range channels {
		for i, at := c, c*size; i < len(samples); i, at = i+channels, at+p.depth*size {
			sample := int(data[at])
			if size == 2 {
				sample = sample<<8 | int(data[at+1])
			}
			if sample >= len(levels) {
				return p.file.Errorf("at %d,%d a pixel is %d, but the header gives %d as the greatest value", i/channels, y, sample, p.maxval)
			}
			samples[i] = levels[sample]
		}
	}
	p.at += int(p.leastRowSize())
	return nil
}

var nextPicture = regexp.MustCompile(`^\s*P[1-7][\s\v#]`)

// checkEnd looks at what follows the pixels, which often shows a header to be wrong.
func (p *netpbm) checkEnd() error {
	last := p.at
	if p.plain {
		p.skip()
	}
	name := input.Clip(input.Base(p.file.Name))
	switch extra := p.rest(); {
	case extra == "" || extra == "\n" || extra == "\r\n":
	case nextPicture.MatchString(extra):
		p.warning = p.file.Say("%q holds more than one picture, and only the first is read", name)
	case !p.plain:
		return p.file.Errorf("there are %d bytes more than the header's size calls for", len(extra))
	case p.bitmap && p.at > last: // the specification allows it
		p.warning = p.file.Say("%q goes on after the %d×%d pixels that its header gives, and the rest is not read", name, p.width, p.height)
	default:
		return p.file.ErrorAt(p.at, "there are more pixels than the header gives")
	}
	return nil
}
