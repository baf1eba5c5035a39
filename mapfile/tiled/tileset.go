package tiled

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile/internal/input"
)

type tileset struct {
	tiles       map[int]*tile // those that the file or an option says something about
	plain       tile          // any other
	offset      vector
	alignment   string
	fitsGrid    bool   // tiles are drawn at the size of a cell
	keepsAspect bool   // and are not stretched to fill a box
	diamond     vector // the size of the isometric grid that shapes are drawn on, if any
}

// tilesets is those of a map or template, by their first id. A blank one at 0
// takes the ids that no other does.
type tilesets []numberedTileset

type numberedTileset struct {
	first int
	*tileset
}

func (sets tilesets) tile(id uint32) *tile {
	n := int(id & idBits)
	i, _ := slices.BinarySearchFunc(sets, n+1, func(s numberedTileset, n int) int { return cmp.Compare(s.first, n) })
	return cmp.Or(sets[i-1].tiles[n-sets[i-1].first], &sets[i-1].plain)
}

func (r *reader) readTilesets(owner *element) tilesets {
	sets := tilesets{{0, newTileset(r.cell)}}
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
	name, err := e.file.Locate(e.get(attribute))
	if err != nil || done[name] == nil {
		if root := r.open(e, attribute, kind); root != nil {
			done[name] = read(root)
		}
	}
	return done[name]
}

func newTileset(tileSize vector) *tileset {
	set := &tileset{tiles: map[int]*tile{}}
	set.plain = tile{set: set, size: tileSize}
	return set
}

func (r *reader) readTileset(e *element) *tileset {
	size := r.vector(e, "tilewidth", "tileheight")
	if size.x <= 0 || size.y <= 0 {
		size = r.cell
	}
	set := newTileset(size)
	set.alignment = e.get("objectalignment")
	set.fitsGrid, set.keepsAspect = e.get("tilerendersize") == "grid", e.get("fillmode") == "preserve-aspect-fit"
	for _, offset := range e.all("tileoffset") {
		set.offset = r.vector(offset, "x", "y")
	}
	for _, grid := range e.all("grid") {
		if size := r.vector(grid, "width", "height"); grid.get("orientation") == isometric && size.x > 0 && size.y > 0 {
			set.diamond = size
		}
	}
	for _, child := range e.all("tile") {
		r.readTile(child, set.describe(r.whole(child, "id")))
	}
	e.file.Mention(e.get("image"))
	r.tilesets[cmp.Or(e.get("name"), stem(e.file.Name))] = true
	r.listTiles(e, set, r.opts.SolidTiles, solid)
	r.listTiles(e, set, r.opts.OpenTiles, open)
	return set
}

func stem(name string) string {
	return strings.TrimSuffix(input.Base(name), path.Ext(input.Base(name)))
}

// describe returns a tile to add to: old JSON describes one in two places.
func (set *tileset) describe(id int) *tile {
	if set.tiles[id] == nil {
		set.tiles[id] = new(set.plain)
	}
	return set.tiles[id]
}

// listTiles gives a verdict to the tiles that an option names. A tileset goes
// by its name, or by that of its file.
func (r *reader) listTiles(e *element, set *tileset, words []string, v verdict) {
	for _, word := range words {
		id, ok := option.TileID(word, e.get("name"))
		if !ok && !e.has("firstgid") {
			id, ok = option.TileID(word, stem(e.file.Name))
		}
		if ok && (set.tiles[id] != nil || !e.has("tilecount") || id < r.whole(e, "tilecount")) {
			set.describe(id).listed, r.listed[word] = v, true
		}
		for _, t := range set.tiles {
			if t.class != "" && strings.EqualFold(t.class, word) {
				t.listed, r.listed[word] = v, true
			}
		}
	}
}

func (r *reader) readTile(e *element, t *tile) {
	if r.readTraits(e, &t.traits); t.class != "" {
		r.tileClasses[t.class] = true
	}
	e.file.Mention(e.get("image"))
	// A tile may be just a part of its image.
	if size := cmp.Or(r.vector(e, "width", "height"), r.vector(e, "imagewidth", "imageheight")); size.x > 0 && size.y > 0 {
		t.size = size
	}
	for _, group := range e.all("objectgroup") {
		for _, p := range group.all("property") { // Tiled takes these for the tile's own
			r.readProperty(p, &t.traits, true)
		}
		for _, object := range group.all("object") {
			r.readTileShape(object, t)
		}
	}
	r.tilesHaveSay = r.tilesHaveSay || t.verdict() != unsaid
}

func (r *reader) readTileShape(e *element, t *tile) {
	o := r.applyTemplate(e)
	if v := decide(o.own.claims, o.model.claims).verdict; v == open || v == unsaid && !r.opts.conventional() {
		return
	}
	toImage, corner := identity, vector{}
	if size := t.set.diamond; size != (vector{}) { // it lies at the foot of the image
		toImage, corner = newGeometry(isometric, size, vector{}).toScreen, vector{size.x / 2, t.size.y - size.y}
	}
	if s := r.readShape(o.element); s.form != label {
		at := toImage.apply(r.vector(e, "x", "y")).plus(corner)
		s.place = s.place.then(toImage).then(rotation(r.number(o.element, "rotation"))).then(shift(at.x, at.y))
		t.shapes = append(t.shapes, s)
	}
}
