package tiled

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// element is a part of a Tiled file in either syntax, under its XML name.
// Properties are children of their owner, and a layer has its data's attributes.
type element struct {
	file     *input.File
	at       int
	kind     string
	attrs    []attr
	children []*element

	// A layer's or chunk's tiles are in one of these.
	text input.Span // CSV, base64 or a JSON array
	ids  []uint32   // from XML elements

	raw bool // a layer's text, or a property's value, is JSON
}

type attr struct{ name, value string }

// needed lists the attributes that are kept.
var needed = set("capsule class compression ellipse encoding fileName fillmode firstgid gid height hexsidelength id image imageheight imagewidth " +
	"infinite multiplierX multiplierY name objectalignment offsetX offsetY offsetx offsety orientation point polygon polyline " +
	"regexp rotation skewx skewy source staggeraxis staggerindex startx starty template text " +
	"tilecount tileheight tilerendersize tilewidth type value width x y")

func set(words string) map[string]bool {
	s := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		s[word] = true
	}
	return s
}

func (e *element) set(name, value string) {
	if !needed[name] {
		return
	}
	if i := e.find(name); i >= 0 {
		e.attrs[i].value = value
	} else {
		e.attrs = append(e.attrs, attr{name, value})
	}
}

func (e *element) find(name string) int {
	return slices.IndexFunc(e.attrs, func(a attr) bool { return a.name == name })
}

func (e *element) has(name string) bool { return e.find(name) >= 0 }

func (e *element) get(name string) string {
	if i := e.find(name); i >= 0 {
		return e.attrs[i].value
	}
	return ""
}

func (e *element) is(flag string) bool { return e.get(flag) == "true" || e.get(flag) == "1" }

func (e *element) hasTiles() bool {
	return e.ids != nil || strings.Trim(e.text.Text, input.Blank+"[]") != ""
}

// bytes returns about how much memory the element's content takes.
func (e *element) bytes() int64 {
	const overhead = 64
	n := int64(overhead + len(e.text.Text))
	for _, a := range e.attrs {
		n += int64(len(a.value))
	}
	for _, child := range e.children {
		n += child.bytes()
	}
	return n
}

// all returns the children of one kind.
func (e *element) all(kind string) (children []*element) {
	for _, child := range e.children {
		if child.kind == kind {
			children = append(children, child)
		}
	}
	return children
}

// parse reads a file in either syntax. JSON does not always say what it holds,
// so kind is what to assume.
func (r *reader) parse(f *input.File, kind string, otherKinds ...string) (*element, error) {
	parse := parseJSON
	if first, _ := f.Body().Word(); strings.HasPrefix(first.Text, "<") {
		parse = parseXML
	}
	root, err := parse(f, r.budget)
	if err != nil {
		return nil, err
	}
	if root.kind != kind && root.kind != "" && !slices.Contains(otherKinds, root.kind) {
		return nil, f.ErrorAt(root.at, "expected a Tiled %s, but this file holds a %q", kind, input.Clip(root.kind))
	}
	return root, nil
}

// open parses the file that an attribute names. After an error it returns nil.
func (r *reader) open(e *element, attribute, kind string) *element {
	if r.err != nil {
		return nil
	}
	f, err := e.file.FollowText(e.at, kind, e.get(attribute))
	if !r.check(e, err) {
		return nil
	}
	root, err := r.parse(f, kind)
	if !r.check(e, err) {
		return nil
	}
	return root
}

// fail keeps the first error, so that attributes can be read one after another.
func (r *reader) fail(e *element, format string, args ...any) {
	if r.err == nil {
		r.err = e.file.ErrorAt(e.at, format, args...)
	}
}

// check is fail for an error that may be nil. It reports whether all is well so far.
func (r *reader) check(e *element, err error) bool {
	if r.err == nil {
		r.err = e.file.WrapAt(e.at, err)
	}
	return r.err == nil
}

// maxNumber keeps sums and products of coordinates finite, and within an int.
const maxNumber = 1e9

// number returns a numeric attribute, or 0 if there is none.
func (r *reader) number(e *element, name string) float64 {
	if !e.has(name) {
		return 0
	}
	return r.parseNumber(e, name, e.get(name))
}

func (r *reader) parseNumber(e *element, name, text string) float64 {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(v) <= maxNumber) {
		r.fail(e, "%s must be a number within ±%d, not %q", name, int(maxNumber), input.Clip(text))
		return 0
	}
	return v
}

func (r *reader) whole(e *element, name string) int {
	v := r.number(e, name)
	if v != math.Trunc(v) {
		r.fail(e, "%s must be a whole number, not %v", name, v)
	}
	return int(v)
}

func (r *reader) point(e *element, x, y string) image.Point {
	const far = grid.MaxCells // so that the sum of a few fits in 32 bits
	p := image.Pt(r.whole(e, x), r.whole(e, y))
	if max(p.X, -p.X, p.Y, -p.Y) > far {
		r.fail(e, "%s or %s is %w: the limit is ±%d", x, y, grid.ErrTooLarge, far)
	}
	return p
}

func (r *reader) vector(e *element, x, y string) vector {
	return vector{r.number(e, x), r.number(e, y)}
}
