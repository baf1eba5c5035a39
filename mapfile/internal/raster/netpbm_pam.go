package raster

import (
	"math"
	"strings"

	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// tupleChannels gives the samples that each kind of PAM picture needs to a pixel.
var tupleChannels = map[string]int{
	"BLACKANDWHITE": 1, "GRAYSCALE": 1, "BLACKANDWHITE_ALPHA": 2, "GRAYSCALE_ALPHA": 2, "RGB": 3, "RGB_ALPHA": 4,
}

// readPAMHeader reads the lines after P7, such as "WIDTH 3".
func (p *netpbm) readPAMHeader() error {
	numbers := map[string]*int{"WIDTH": &p.width, "HEIGHT": &p.height, "DEPTH": &p.depth, "MAXVAL": &p.maxval}
	var tupleType input.Span
	for p.rest() != "" {
		line, rest := input.Span{At: p.at, Text: p.rest()}.Cut(spaces)
		p.at = rest.At
		line.Text, _, _ = strings.Cut(line.Text, "#")
		key, value := line.Word()
		value = value.From(len(value.Text) - len(strings.TrimLeft(value.Text, spaces)))
		value.Text = strings.TrimRight(value.Text, spaces)
		var err error
		switch n := numbers[key.Text]; {
		case key.Text == "":
		case key.Text == "ENDHDR":
			for _, name := range []string{"WIDTH", "HEIGHT", "DEPTH", "MAXVAL"} {
				if *numbers[name] == 0 {
					return p.file.ErrorAt(key.At, "the header gives no %s", name)
				}
			}
			return p.useTupleType(tupleType)
		case n != nil && *n != 0, key.Text == "TUPLTYPE" && tupleType.Text != "":
			// Two TUPLTYPE lines make one type of two words, which no picture has.
			err = p.file.ErrorAt(key.At, "the header gives %s twice", key.Text)
		case key.Text == "TUPLTYPE":
			tupleType = value
		case key.Text == "MAXVAL":
			*n, err = p.number(value, key.Text, 1, full)
		case n != nil:
			*n, err = p.number(value, key.Text, 1, math.MaxInt32)
		default:
			err = p.file.ErrorAt(key.At, "expected WIDTH, HEIGHT, DEPTH, MAXVAL, TUPLTYPE or ENDHDR, not %q", input.Clip(key.Text))
		}
		if err != nil {
			return err
		}
	}
	return p.file.ErrorAt(p.at, "the picture is cut short: expected ENDHDR")
}

// useTupleType goes by the depth if the header names no type.
func (p *netpbm) useTupleType(name input.Span) error {
	channels, known := tupleChannels[strings.ToUpper(name.Text)]
	switch {
	case name.Text == "" && p.depth <= 4:
		channels = p.depth
	case name.Text == "":
		return p.file.Errorf("a DEPTH of %d with no TUPLTYPE is %w", p.depth, diag.ErrUnsupported)
	case !known:
		return p.file.ErrorAt(name.At, "the TUPLTYPE %q is %w, only BLACKANDWHITE, GRAYSCALE and RGB, each with or without _ALPHA",
			input.Clip(name.Text), diag.ErrUnsupported)
	case p.depth < channels:
		return p.file.ErrorAt(name.At, "%s needs a DEPTH of %d, not %d", name.Text, channels, p.depth)
	}
	p.colour, p.alpha = channels >= 3, channels%2 == 0
	return nil
}
