package ldtk

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/place"
)

type tileID struct{ tileset, id int }

// tileRules is what the options say about tiles. A solid one has the name of
// its terrain: its tag, or rock.
type tileRules struct {
	solid, open map[tileID]string
	solidSets   map[int]*tileset // by uid, those that have a solid tile
	opened      bool             // an open tile has made a difference
}

func (r *reader) chooseTiles() (err error) {
	byUID := map[int]*tileset{}
	for i, set := range r.tilesets {
		byUID[set.uid] = &r.tilesets[i]
		r.report.Tilesets = append(r.report.Tilesets, set.name)
		for _, t := range set.tags {
			r.report.Properties = append(r.report.Properties, t.name)
		}
	}
	slices.Sort(r.report.Properties)
	r.report.Properties = slices.Compact(r.report.Properties)
	if r.solid, err = r.findTiles(option.SolidTiles, r.opts.SolidTiles); err != nil {
		return err
	}
	r.solidSets = map[int]*tileset{}
	for t := range r.solid {
		r.solidSets[t.tileset] = byUID[t.tileset]
	}
	r.open, err = r.findTiles(option.OpenTiles, r.opts.OpenTiles)
	return err
}

func (r *reader) findTiles(name wording.Message, words []string) (map[tileID]string, error) {
	tiles := map[tileID]string{}
	for _, word := range slices.Backward(words) { // so that the first names a tile with two tags
		found := false
		for _, set := range r.tilesets {
			if id, ok := option.TileID(word, set.name); ok && (set.columns <= 0 || id/set.columns < set.rows) {
				tiles[tileID{set.uid, id}], found = grid.Rock.Name, true
			}
			for _, t := range set.tags {
				if strings.EqualFold(t.name, word) {
					for _, id := range t.ids {
						tiles[tileID{set.uid, id}] = t.name
					}
					found = true
				}
			}
		}
		if !found {
			return nil, wording.Because(diag.ErrNeedsOption, "there is no tile %q: %v takes %s", word, name, r.tileChoices())
		}
	}
	return tiles, nil
}

func (r *reader) tileChoices() string {
	return fmt.Sprintf("a tag (%s) or TILESET:ID (tilesets: %s)", input.List(r.report.Properties), input.List(r.report.Tilesets))
}

// eachTile visits a layer's tiles, each with its top left in the layer's pixels.
func (p *part) eachTile(l layer, visit func(t tileID, at vector) error) error {
	for _, offset := range l.tilesAt {
		s := p.file.JSON(offset)
		if s.Null() {
			continue
		}
		for range s.Array() {
			start, id := s.Offset(), -1
			var at *vector
			for key := range s.Object() {
				switch key {
				case "t":
					id = s.Int()
				case "px":
					x, y := jsonscan.Pair(s, (*jsonscan.Scanner).Float)
					at = &vector{x, y}
				default:
					s.Skip()
				}
			}
			if id < 0 || at == nil {
				s.Fail(start, `a tile needs "px" and "t": save the project with a newer LDtk`)
				break
			}
			s.Check(start, visit(tileID{l.tilesetUID, id}, *at))
		}
		if s.Err() != nil {
			return s.Err()
		}
	}
	return nil
}

// clearOpenTiles takes away an IntGrid's solid values where it, or an auto-layer
// that draws it, has an open tile.
func (r *reader) clearOpenTiles(p *part, values layer, cells []uint8) error {
	if len(r.open) == 0 {
		return nil
	}
	for _, l := range p.layers {
		if source := r.layerDefs[l.defUID].source; l.at != values.at && (source == nil || *source != values.defUID) {
			continue
		}
		if err := p.eachTile(l, func(t tileID, at vector) error {
			c := place.Cell(at.x/values.gridSize+0.5, at.y/values.gridSize+0.5)
			i := c.Y*values.width + c.X
			if _, open := r.open[t]; open && c.In(image.Rect(0, 0, values.width, values.height)) && r.values[cells[i]].Solid {
				cells[i], r.opened = 0, true
			}
			return r.budget.Work(tileCost)
		}); err != nil {
			return err
		}
	}
	return r.budget.Work(tileCost * int64(len(p.layers)))
}

// tileCost is how many cells take as long as reading a tile does.
const tileCost = 16

// paintTiles defines a terrain for each solid tag, whether or not these levels have such a tile.
func (r *reader) paintTiles() (err error) {
	terrains := map[string]uint8{}
	for _, name := range slices.Compact(slices.Sorted(maps.Values(r.solid))) {
		if terrains[name], err = r.define(rockNamed(name)); err != nil {
			return err
		}
	}
	for _, p := range r.parts {
		for _, l := range p.layers {
			if err := r.paintTileLayer(p, l, terrains); err != nil {
				return err
			}
		}
	}
	if len(r.opts.SolidTiles) > 0 && !r.blocksAny() {
		r.warn("nothing is solid: the map has none of the tiles that %v names", option.SolidTiles)
	}
	if len(r.opts.OpenTiles) > 0 && !r.opened {
		r.warn("%v opens nothing: no such tile is solid, or is drawn by an IntGrid on a solid value", option.OpenTiles)
	}
	return nil
}

func (r *reader) paintTileLayer(p *part, l layer, terrains map[string]uint8) error {
	set := r.solidSets[l.tilesetUID]
	if set == nil {
		return nil
	}
	size, pivot := cmp.Or(set.size, l.gridSize), r.layerDefs[l.defUID].tilePivot
	return p.eachTile(l, func(t tileID, at vector) error {
		name, solid := r.solid[t]
		if _, open := r.open[t]; open || !solid {
			r.opened = r.opened || solid
			return nil
		}
		corner := vector{at.x + pivot.x*(l.gridSize-size), at.y + pivot.y*(l.gridSize-size)}
		return r.block(p, p.under(l, corner, vector{size, size}), terrains[name])
	})
}
