package tiled

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// The flags in the top bits of a tile id. The fourth is for hexagons, but may be left over.
const (
	flipX        = 1 << 31
	flipY        = 1 << 30
	flipDiagonal = 1 << 29
	idBits       = 1<<28 - 1
)

type tileset struct {
	tiles     map[int]*tile // those that the file says something about
	plain     tile          // any other
	offset    vector
	alignment string
	fitsGrid  bool // tiles are drawn at the size of a cell
}

type tile struct {
	traits
	set    *tileset
	size   vector
	shapes []shape
}

// tilesets is those of a map or template, by their first id.
type tilesets []numberedTileset

type numberedTileset struct {
	first int
	*tileset
}

func (sets tilesets) tile(id uint32) *tile {
	n := int(id & idBits)
	i, _ := slices.BinarySearchFunc(sets, n+1, func(s numberedTileset, n int) int { return cmp.Compare(s.first, n) })
	if i == 0 {
		return &tile{set: &tileset{}}
	}
	return cmp.Or(sets[i-1].tiles[n-sets[i-1].first], &sets[i-1].plain)
}

func (r *reader) readTilesets(owner *element) (sets tilesets) {
	for _, e := range owner.all("tileset") {
		first := r.whole(e, "firstgid")
		if first < 1 {
			r.fail(e, "a tileset needs a firstgid from 1 up")
		}
		if !e.has("source") {
			sets = append(sets, numberedTileset{first, r.readTileset(e)})
		} else if set := follow(r, r.tilesetFiles, e, "source", "tileset", r.readTileset); set != nil {
			sets = append(sets, numberedTileset{first, set})
		}
	}
	slices.SortStableFunc(sets, func(a, b numberedTileset) int { return cmp.Compare(a.first, b.first) })
	return sets
}

// follow reads the file that an attribute names, once however often it is
// named. After an error it returns nil.
func follow[T any](r *reader, done map[string]*T, e *element, attribute, kind string, read func(*element) *T) *T {
	ref := e.get(attribute)
	name, err := e.file.Locate(ref)
	if r.err != nil || err == nil && done[name] != nil {
		return done[name]
	}
	var f *input.File
	if f, err = e.file.FollowText(e.at, kind, ref); !r.check(e, err) {
		return nil
	}
	root, err := r.parse(f, kind)
	if !r.check(e, err) {
		return nil
	}
	done[name] = read(root)
	return done[name]
}

func (r *reader) readTileset(e *element) *tileset {
	set := &tileset{tiles: map[int]*tile{}, alignment: e.get("objectalignment"), fitsGrid: e.get("tilerendersize") == "grid"}
	set.plain = tile{set: set, size: r.vector(e, "tilewidth", "tileheight")}
	if set.plain.size == (vector{}) {
		set.plain.size = r.cell
	}
	for _, offset := range e.all("tileoffset") {
		set.offset = r.vector(offset, "x", "y")
	}
	for _, child := range e.all("tile") {
		id := r.whole(child, "id")
		if set.tiles[id] == nil { // old JSON describes a tile in two places
			set.tiles[id] = new(set.plain)
		}
		r.readTile(child, set.tiles[id])
	}
	return set
}

func (r *reader) readTile(e *element, t *tile) {
	r.readTraits(e, &t.traits)
	// A tile may be just a part of its image.
	if size := cmp.Or(r.vector(e, "width", "height"), r.vector(e, "imagewidth", "imageheight")); size.x > 0 && size.y > 0 {
		t.size = size
	}
	if r.opts.isSet() {
		return
	}
	for _, group := range e.all("objectgroup") {
		for _, object := range group.all("object") {
			s, ok := r.readShape(object)
			if !ok {
				continue
			}
			at := r.vector(object, "x", "y")
			s.place = rotation(r.number(object, "rotation")).then(shift(at.x, at.y))
			t.shapes = append(t.shapes, s)
		}
	}
}

// flipped returns what takes a point of t's image to the unit square, with the
// flips of an id: the diagonal one first.
func (t *tile) flipped(id uint32) affine {
	a := scaling(1/t.size.x, 1/t.size.y)
	if id&flipDiagonal != 0 {
		a = a.then(affine{right: vector{0, 1}, down: vector{1, 0}})
	}
	if id&flipX != 0 {
		a = a.then(scaling(-1, 1)).then(shift(1, 0))
	}
	if id&flipY != 0 {
		a = a.then(scaling(1, -1)).then(shift(0, 1))
	}
	return a
}

// flipped returns the sides as they lie after the flips of an id.
func (s sides) flipped(id uint32) (flipped sides) {
	for side := range grid.West + 1 {
		to := side
		if id&flipDiagonal != 0 {
			to = grid.West - to // north with west, east with south
		}
		if across := to == grid.East || to == grid.West; across && id&flipX != 0 || !across && id&flipY != 0 {
			to = to.Opposite()
		}
		flipped |= (s >> side & 1) << to
	}
	return flipped
}
