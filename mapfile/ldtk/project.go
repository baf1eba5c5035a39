package ldtk

import (
	"image"
	"iter"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// project is what is needed from a project file, short of its levels' content.
type project struct {
	file   *input.File
	budget *input.Budget
	defs
	levels []level
}

type vector struct{ x, y float64 }

type level struct {
	at          int
	name, world string
	position    vector
	depth       int
	along       image.Point // in a linear layout, the way from one level to the next
	external    string
	layersAt    int // 0 if they are in the external file
}

func readProject(f *input.File) (*project, error) {
	p := &project{file: f, budget: f.Budget(), defs: defs{layerDefs: map[int]layerDef{}, entities: map[string]box{}}}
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
	"__tilesetDefUid": true, "enumValueId": true, "iid": true, "relPath": true, "bgRelPath": true, "autoSourceLayerDefUid": true,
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
				levels = append(levels, p.readLevel(s))
			}
		default:
			other(key, at)
		}
	}
	for _, l := range levels {
		if l.world = name; strings.HasPrefix(layout, "Linear") || layout == "" && l.position == (vector{-1, -1}) {
			if l.position, l.along = (vector{}), image.Pt(1, 0); layout == "LinearVertical" {
				l.along = image.Pt(0, 1)
			}
		}
		p.levels = append(p.levels, l)
	}
}

func (p *project) readLevel(s *jsonscan.Scanner) level {
	l := level{at: s.Offset()}
	for key := range fields(s) {
		switch key {
		case "identifier":
			l.name = s.Text()
		case "worldX":
			l.position.x = s.Float()
		case "worldY":
			l.position.y = s.Float()
		case "worldDepth":
			l.depth = s.Int()
		case "bgRelPath":
			p.file.Mention(s.Text())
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
