package tiled

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"strconv"
	"sync"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// part is one map of a world, or a map on its own.
type part struct {
	root     *element
	sets     tilesets
	layers   []*layer
	position vector // in the world's pixels
	indent   vector // from there to the box of cell 0,0, if even rows or columns are indented
	region          // its origin is set once the parts are laid out
}

func isWorld(root *element) bool {
	return root.kind == "world" || root.kind == "" && len(root.all("entry"))+len(root.all("pattern")) > 0
}

// maxPatterns bounds a world's regular expressions, which take far more memory than text.
const maxPatterns = 4 << 10

// mapEndings tells maps from the backups, previews and an engine's own files
// that a pattern may match beside them.
var mapEndings = []string{".tmx", ".tmj", ".json", ".xml"}

// readWorld reads the maps that a world lists, and those that its patterns match.
func (r *reader) readWorld(root *element) {
	entries := root.all("entry")
	length, siblings := 0, sync.OnceValues(root.file.Siblings)
	for _, pattern := range root.all("pattern") {
		if length += len(pattern.get("regexp")); length > maxPatterns {
			r.fail(pattern, "the text of the patterns is %w: the limit is %d bytes", grid.ErrTooLarge, maxPatterns)
		}
		if r.err == nil {
			entries = append(entries, r.match(pattern, siblings)...)
		}
	}
	if len(entries) == 0 {
		r.fail(root, "the world lists no maps, and has no pattern that matches one beside it")
	}
	for _, e := range entries {
		// A map that stands in two places is read twice, and so counts twice against the limits.
		if root := r.open(e, "fileName", "map"); root != nil {
			r.readPart(root, r.vector(e, "x", "y"))
		}
	}
}

// match returns an entry for each file beside the world that a pattern matches.
func (r *reader) match(pattern *element, siblings func() ([]string, error)) (entries []*element) {
	expr, err := regexp.Compile(pattern.get("regexp"))
	if err == nil && expr.NumSubexp() != 2 {
		err = errors.New("it needs two groups, for x and y")
	}
	if err != nil {
		r.fail(pattern, "bad pattern %q: %w", input.Clip(pattern.get("regexp")), err)
		return nil
	}
	names, err := siblings()
	if err != nil {
		r.fail(pattern, "cannot list the files beside the world: %w", err)
	}
	const nameCost = 1024 // as many cells take as long as matching a name
	r.check(pattern, r.budget.Work(nameCost*int64(len(names))))
	for _, name := range names {
		groups := expr.FindStringSubmatch(name)
		if groups == nil || !r.check(pattern, r.budget.Item()) {
			continue
		}
		if !containsFold(mapEndings, path.Ext(name)) {
			r.skipped[name] = true
			continue
		}
		e := &element{file: pattern.file, at: pattern.at, attrs: []attr{{"fileName", name}}}
		for i, axis := range [...]struct{ name, multiplier, offset string }{{"x", "multiplierX", "offsetX"}, {"y", "multiplierY", "offsetY"}} {
			n := r.parseNumber(pattern, "the "+axis.name+" in "+strconv.Quote(name), groups[1+i])
			e.set(axis.name, strconv.FormatFloat(n*cmp.Or(r.number(pattern, axis.multiplier), 1)+r.number(pattern, axis.offset), 'f', -1, 64))
		}
		entries = append(entries, e)
	}
	return entries
}

func (r *reader) readPart(root *element, position vector) {
	g := r.readGeometry(root)
	if r.parts == nil {
		r.geometry = g
	} else if g != r.geometry {
		r.fail(root, "the maps of a world must share one grid, but this one is %v, and %q is %v", g, input.Base(r.parts[0].root.file.Name), r.geometry)
	}
	if g.orientation == isometric { // a world places the box around the map
		position.x += r.number(root, "height") * g.cell.x / 2
	}
	p := &part{root: root, position: position}
	p.layout, p.indent = r.readStagger(root)
	r.parts = append(r.parts, p)
	r.findLayers(p, &layer{element: root})
	p.sets = r.readTilesets(root)
	r.findChunks(p)
}
