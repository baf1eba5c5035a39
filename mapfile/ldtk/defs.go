package ldtk

import (
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
)

// defs is what a project defines for all of its levels.
type defs struct {
	valueDefs map[int][]valueDef // by the uid of their layer's definition
	entities  map[string]box     // the size and pivot of each kind
	tilesets  []tileset
}

type valueDef struct {
	value int
	name  string
}

type tileset struct {
	uid           int
	name          string
	columns, rows int // 0 in old files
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
	var values []valueDef
	for key := range fields(s) {
		switch key {
		case "uid":
			uid = s.Int()
		case "intGridValues":
			for i := range p.items(s) {
				values = append(values, readValueDef(s, i))
			}
		default:
			s.Skip()
		}
	}
	p.valueDefs[uid] = values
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
