package ldtk

import (
	"iter"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// project is what is needed from a project file, short of its levels' content.
type project struct {
	file     *input.File
	budget   input.Budget
	values   map[int][]valueDef // by the uid of their layer's definition
	entities map[string]box     // the size and pivot of each kind
	levels   []level
}

type valueDef struct {
	value int
	name  string
}

// box is an entity's size in pixels, and its pivot as a fraction of that.
type box struct{ size, pivot vector }

type vector struct{ x, y float64 }

type level struct {
	at          int
	name, world string
	position    vector
	external    string
	layersAt    int // 0 if they are in the external file
}

type layer struct {
	at            int
	name, kind    string
	defUID        int
	width, height int
	gridSize      float64
	offset        vector
	dense, sparse input.Span // intGridCsv, and the intGrid of old files
	entities      []entity
}

type entity struct {
	name string
	at   vector
	box
}

func readProject(f *input.File) (*project, error) {
	p := &project{file: f, values: map[int][]valueDef{}, entities: map[string]box{}}
	s := f.JSON(0)
	p.readWorld(s, func(key string, at int) {
		switch key {
		case "defs":
			p.readDefs(s)
		case "worlds":
			for range p.items(s) {
				p.readWorld(s, func(string, int) { s.Skip() })
			}
		case "layerInstances":
			s.Check(at, wording.Sprintf("this is one level of an LDtk project: open the project's .ldtk file, with %v", option.Level))
		default:
			s.Skip()
		}
	})
	return p, s.Finish()
}

// items is s.Array, for lists whose elements are kept. LDtk may write null for one.
func (p *project) items(s *jsonscan.Scanner) iter.Seq[int] {
	return func(yield func(int) bool) {
		if s.Null() {
			return
		}
		for i := range s.Array() {
			if s.Check(s.Offset(), p.budget.Item()); !yield(i) {
				return
			}
		}
	}
}

// nullable holds the keys, of those that are read, for which LDtk may write null.
var nullable = map[string]bool{
	"identifier": true, "worldLayout": true, "externalRelPath": true, "layerInstances": true, "intGrid": true, "intGridCsv": true,
}

// fields is s.Object without the nullable keys that are null. Any other null is
// left for its reader to refuse, so that it never passes for 0.
func fields(s *jsonscan.Scanner) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for key, at := range s.Object() {
			if nullable[key] && s.Null() {
				continue
			}
			if !yield(key, at) {
				return
			}
		}
	}
}

// readWorld reads a world, or a project that is its own only world.
func (p *project) readWorld(s *jsonscan.Scanner, other func(key string, at int)) {
	var name, layout string
	var levels []level
	for key, at := range fields(s) {
		switch key {
		case "identifier":
			name = s.Text()
		case "worldLayout":
			layout = s.Text()
		case "levels":
			for range p.items(s) {
				levels = append(levels, readLevel(s))
			}
		default:
			other(key, at)
		}
	}
	for _, l := range levels {
		if l.world = name; strings.HasPrefix(layout, "Linear") || layout == "" && l.position == (vector{-1, -1}) {
			l.position = vector{}
		}
		p.levels = append(p.levels, l)
	}
}

func readLevel(s *jsonscan.Scanner) level {
	l := level{at: s.Offset()}
	for key := range fields(s) {
		switch key {
		case "identifier":
			l.name = s.Text()
		case "worldX":
			l.position.x = s.Float()
		case "worldY":
			l.position.y = s.Float()
		case "externalRelPath":
			l.external = s.Text()
		case "layerInstances":
			l.layersAt = s.Skip().At
		default:
			s.Skip()
		}
	}
	return l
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
				p.entities[e.name] = e.box
			}
		default:
			s.Skip()
		}
	}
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
	p.values[uid] = values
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

// readLayers returns a level's layers and the file that they are in.
func (p *project) readLayers(l level) (*input.File, []layer, error) {
	f := p.file
	if l.layersAt == 0 && l.external != "" {
		var err error
		if f, err = f.FollowText(l.at, "level file", l.external); err != nil {
			return nil, nil, err
		}
		s := f.JSON(0)
		if l = readLevel(s); s.Finish() != nil {
			return nil, nil, s.Err()
		}
	}
	if l.layersAt == 0 {
		return nil, nil, f.ErrorAt(l.at, "the level has no layerInstances")
	}
	var layers []layer
	s := f.JSON(l.layersAt)
	for range p.items(s) {
		layers = append(layers, p.readLayer(s))
	}
	return f, layers, s.Err()
}

func (p *project) readLayer(s *jsonscan.Scanner) layer {
	l := layer{at: s.Offset()}
	for key := range fields(s) {
		switch key {
		case "__identifier":
			l.name = s.Text()
		case "__type":
			l.kind = strings.ToLower(s.Text())
		case "layerDefUid":
			l.defUID = s.Int()
		case "__cWid":
			l.width = s.Int()
		case "__cHei":
			l.height = s.Int()
		case "__gridSize":
			l.gridSize = s.Float()
		case "__pxTotalOffsetX":
			l.offset.x = s.Float()
		case "__pxTotalOffsetY":
			l.offset.y = s.Float()
		case "intGridCsv":
			l.dense = input.Span(s.Skip())
		case "intGrid":
			l.sparse = input.Span(s.Skip())
		case "entityInstances":
			for range p.items(s) {
				l.entities = append(l.entities, p.readEntity(s))
			}
		default:
			s.Skip()
		}
	}
	return l
}

// readEntity reads a definition or an instance. In old files an instance has
// no size or pivot of its own.
func (p *project) readEntity(s *jsonscan.Scanner) entity {
	var e entity
	hasPivot := false
	for key := range fields(s) {
		switch key {
		case "identifier", "__identifier":
			e.name = strings.Clone(s.Text())
		case "px":
			e.at.x, e.at.y = jsonscan.Pair(s, (*jsonscan.Scanner).Float)
		case "width":
			e.size.x = s.Float()
		case "height":
			e.size.y = s.Float()
		case "pivotX":
			e.pivot.x, hasPivot = s.Float(), true
		case "pivotY":
			e.pivot.y, hasPivot = s.Float(), true
		case "__pivot":
			e.pivot.x, e.pivot.y = jsonscan.Pair(s, (*jsonscan.Scanner).Float)
			hasPivot = true
		default:
			s.Skip()
		}
	}
	if e.size == (vector{}) {
		e.size = p.entities[e.name].size
	}
	if !hasPivot {
		e.pivot = p.entities[e.name].pivot
	}
	return e
}
