package ldtk

import (
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
)

// defs is what a project defines for all of its levels.
type defs struct {
	layerDefs map[int]layerDef // by uid
	entities  map[string]box   // the size and pivot of each kind
	tilesets  []tileset
}

type layerDef struct {
	values    []valueDef
	source    *int   // the uid of the IntGrid that it draws by rules
	tilePivot vector // the point that a tile shares with its cell, if their sizes differ
}

type valueDef struct {
	value int
	name  string
}

type tileset struct {
	uid           int
	name          string
	columns, rows int     // 0 in old files
	size          float64 // of a tile
	tags          []tag
}

// tag is a value of an enum, and the tiles that are marked with it.
type tag struct {
	name string
	ids  []int
}

func (p *project) readDefs(s *jsonscan.Scanner) {
	for key := range fields(s) {
		switch key {
		case "layers":
			for range p.items(s) {
				p.readLayerDef(s)
			}
		case "entities":
			for range p.items(s) {
				e := p.readEntity(s)
				p.entities[e.kind] = e.box
			}
		case "tilesets":
			for range p.items(s) {
				p.tilesets = append(p.tilesets, p.readTileset(s))
			}
		default:
			s.Skip()
		}
	}
}

func (p *project) readTileset(s *jsonscan.Scanner) (t tileset) {
	for key := range fields(s) {
		switch key {
		case "uid":
			t.uid = s.Int()
		case "identifier":
			t.name = strings.Clone(s.Text())
		case "relPath":
			p.file.Mention(s.Text())
		case "tileGridSize":
			t.size = s.Float()
		case "__cWid":
			t.columns = s.Int()
		case "__cHei":
			t.rows = s.Int()
		case "enumTags":
			for range p.items(s) {
				t.tags = append(t.tags, p.readTag(s))
			}
		default:
			s.Skip()
		}
	}
	return t
}

func (p *project) readTag(s *jsonscan.Scanner) (t tag) {
	for key := range fields(s) {
		switch key {
		case "enumValueId":
			t.name = strings.Clone(s.Text())
		case "tileIds":
			for range p.items(s) {
				t.ids = append(t.ids, s.Int())
			}
		default:
			s.Skip()
		}
	}
	return t
}

func (p *project) readLayerDef(s *jsonscan.Scanner) {
	var uid int
	var def layerDef
	for key := range fields(s) {
		switch key {
		case "uid":
			uid = s.Int()
		case "autoSourceLayerDefUid":
			def.source = new(s.Int())
		case "tilePivotX":
			def.tilePivot.x = s.Float()
		case "tilePivotY":
			def.tilePivot.y = s.Float()
		case "intGridValues":
			for i := range p.items(s) {
				def.values = append(def.values, readValueDef(s, i))
			}
		default:
			s.Skip()
		}
	}
	p.layerDefs[uid] = def
}

func readValueDef(s *jsonscan.Scanner, position int) valueDef {
	v := valueDef{value: position + 1}
	for key := range fields(s) {
		switch key {
		case "value":
			v.value = s.Int()
		case "identifier":
			v.name = strings.Clone(s.Text())
		default:
			s.Skip()
		}
	}
	return v
}
