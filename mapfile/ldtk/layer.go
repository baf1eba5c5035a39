package ldtk

import (
	"encoding/json"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

const intGrid = "intgrid"

type layer struct {
	at            int
	name, kind    string
	defUID        int
	tilesetUID    int
	width, height int
	gridSize      float64
	offset        vector
	dense, sparse input.Span // intGridCsv, and the intGrid of old files
	tilesAt       []int      // gridTiles and autoLayerTiles
	entities      []entity
}

type entity struct {
	kind, id string
	at       vector
	box
	cell   *vector // in its layer's grid; old files may lack it
	fields map[string]any
}

// box is an entity's size in pixels, and its pivot as a fraction of that.
type box struct{ size, pivot vector }

// readLayers returns a level's layers and the file that they are in.
func (p *project) readLayers(l level) (*input.File, []layer, error) {
	f := p.file
	if l.layersAt == 0 && l.external != "" {
		var err error
		if f, err = f.FollowText(l.at, "level file", l.external); err != nil {
			return nil, nil, err
		}
		s := f.JSON(0)
		if l = p.readLevel(s); s.Finish() != nil {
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
	l := layer{at: s.Offset(), tilesetUID: -1}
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
		case "__tilesetDefUid":
			l.tilesetUID = s.Int()
		case "gridTiles", "autoLayerTiles":
			l.tilesAt = append(l.tilesAt, s.Skip().At)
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
			e.kind = strings.Clone(s.Text())
		case "iid":
			e.id = strings.Clone(s.Text())
		case "__grid":
			e.cell = new(vector)
			e.cell.x, e.cell.y = jsonscan.Pair(s, (*jsonscan.Scanner).Float)
		case "fieldInstances":
			e.fields = p.readFields(s)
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
		e.size = p.entities[e.kind].size
	}
	if !hasPivot {
		e.pivot = p.entities[e.kind].pivot
	}
	return e
}

func (p *project) readFields(s *jsonscan.Scanner) (values map[string]any) {
	for range p.items(s) {
		var name string
		var value any
		for key, at := range s.Object() {
			switch key {
			case "__identifier":
				name = strings.Clone(s.Text())
			case "__value":
				text := s.Skip().Text
				if s.Check(at, p.budget.JSON(text)); s.Err() == nil {
					s.Check(at, json.Unmarshal([]byte(text), &value))
				}
			default:
				s.Skip()
			}
		}
		if values == nil {
			values = map[string]any{}
		}
		values[name] = value
	}
	return values
}
