package ros

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// maxYAMLSize is the most bytes in the YAML file.
const maxYAMLSize = 1 << 20

// The modes.
const (
	trinary = "trinary"
	scale   = "scale"
	raw     = "raw"
)

// settings is what the YAML file says.
type settings struct {
	image          string
	imageAt        int
	frame          grid.Frame
	yaw            float64
	mode           string
	negate         bool
	free, occupied float64
}

func readSettings(f *input.File, opts Options) (settings, error) {
	d, err := parse(f)
	if err != nil {
		return settings{}, err
	}
	s := settings{mode: d.mode(), negate: d.negate()}
	image := d.require("image")
	if s.image, s.imageAt = image.Value, d.offset(image); s.image == "" {
		d.fail(image, "image must name a picture")
	}
	s.frame, s.yaw = d.frame()
	switch {
	case s.mode != raw:
		s.free, s.occupied = d.thresholds(opts.FreeThresh)
	case opts.FreeThresh != nil:
		d.failWith(d.values["mode"], wording.Sprintf("%v has no effect in the mode raw", option.FreeThresh))
	}
	return s, d.err
}

// document keeps its first error, so that keys can be read one after another.
type document struct {
	file   *input.File
	values map[string]*yaml.Node
	err    error
}

var yamlError = regexp.MustCompile(`(?s)^yaml: line (\d+): (.*)`)

func parse(f *input.File) (*document, error) {
	if len(f.Data) > maxYAMLSize {
		return nil, f.Errorf("the YAML file is %w: the limit is %d MiB", grid.ErrTooLarge, maxYAMLSize>>20)
	}
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(strings.TrimRight(f.Data, input.Blank)), &root); err != nil {
		if match := yamlError.FindStringSubmatch(err.Error()); match != nil {
			line, _ := strconv.Atoi(match[1])
			return nil, &diag.Error{File: f.Name, Line: line, Err: fmt.Errorf("bad YAML: %s", match[2])}
		}
		return nil, f.Wrap(err)
	}
	if len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil, f.Errorf("expected lines such as \"image: map.pgm\" and \"resolution: 0.05\"")
	}
	d := &document{file: f, values: map[string]*yaml.Node{}}
	for pair := range slices.Chunk(root.Content[0].Content, 2) {
		key := strings.ToLower(pair[0].Value)
		if d.values[key] != nil || key == "<<" {
			d.fail(pair[0], "the key %q is given twice, or merges others in: give each key once", input.Clip(key))
		}
		d.values[key] = cmp.Or(pair[1].Alias, pair[1])
	}
	return d, d.err
}

func (d *document) offset(n *yaml.Node) int {
	for i, line := range (input.Span{Text: d.file.Data}).Lines("") {
		if i+1 == n.Line {
			return line.Column(n.Column - 1)
		}
	}
	return input.Nowhere
}

func (d *document) fail(n *yaml.Node, format string, args ...any) {
	d.failWith(n, fmt.Errorf(format, args...))
}

func (d *document) failWith(n *yaml.Node, err error) {
	if d.err == nil {
		d.err = d.file.WrapAt(d.offset(n), err)
	}
}

func (d *document) require(key string) *yaml.Node {
	n := d.values[key]
	if n == nil {
		n = &yaml.Node{}
		d.fail(n, "the key %q is missing", key)
	}
	return n
}

func (d *document) number(n *yaml.Node, what string) float64 {
	text := cmp.Or(n.Alias, n).Value
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		d.fail(n, "%s must be a number, not %q", what, input.Clip(text))
	}
	return v
}

func (d *document) mode() string {
	n := d.values["mode"]
	if n == nil {
		return trinary
	}
	mode := strings.ToLower(n.Value)
	if mode != trinary && mode != scale && mode != raw {
		d.fail(n, "the mode %q is %w, only trinary, scale and raw", input.Clip(n.Value), diag.ErrUnsupported)
	}
	return mode
}

func (d *document) negate() bool {
	n := d.values["negate"]
	if n == nil {
		return false
	}
	switch strings.ToLower(n.Value) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	return d.number(n, "negate, if not true or false,") != 0
}

func (d *document) frame() (f grid.Frame, yaw float64) {
	resolution, origin := d.require("resolution"), d.require("origin")
	size := d.number(resolution, "resolution")
	if size <= 0 {
		d.fail(resolution, "resolution must be above 0")
	}
	if origin.Kind != yaml.SequenceNode || len(origin.Content) != 3 {
		d.fail(origin, "origin must be three numbers, [x, y, yaw]")
		return f, 0
	}
	f = grid.Frame{CellWidth: size, CellHeight: size, Unit: "m", YUp: true}
	f.OriginX, f.OriginY = d.number(origin.Content[0], "origin's x"), d.number(origin.Content[1], "origin's y")
	if strings.EqualFold(strings.TrimLeft(origin.Content[2].Value, "+-."), "nan") {
		return f, math.NaN()
	}
	return f, d.number(origin.Content[2], "origin's yaw")
}

func (d *document) thresholds(override *float64) (free, occupied float64) {
	n := d.require("occupied_thresh")
	if occupied = d.number(n, "occupied_thresh"); occupied < 0 || occupied > 1 {
		d.fail(n, "occupied_thresh %v is not between 0 and 1", occupied)
	}
	var name any = option.FreeThresh
	if override != nil {
		n, free = &yaml.Node{}, *override
	} else {
		name, n = "free_thresh", d.require("free_thresh")
		free = d.number(n, "free_thresh")
	}
	if !(free >= 0 && free <= occupied) {
		d.failWith(n, wording.Sprintf("%v %v is not between 0 and occupied_thresh, %v", name, free, occupied))
	}
	return free, occupied
}
