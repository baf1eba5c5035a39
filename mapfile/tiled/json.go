package tiled

import (
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

type jsonParser struct {
	*jsonscan.Scanner
	file   *input.File
	budget *input.Budget
}

// childKinds gives the kind of element that each key holds. A layer's is in its type.
var childKinds = map[string]string{
	"layers": "", "tilesets": "tileset", "tileset": "tileset", "tiles": "tile", "tileoffset": "tileoffset", "properties": "property",
	"chunks": "chunk", "objectgroup": "objectgroup", "objects": "object", "object": "object", "grid": "grid",
	"maps": "entry", "patterns": "pattern",
}

func parseJSON(f *input.File, budget *input.Budget) (*element, error) {
	p := jsonParser{f.JSON(0), f, budget}
	root := p.read("")
	return root, p.Finish()
}

func (p jsonParser) newElement(kind string) *element {
	e := &element{file: p.file, at: p.Offset(), kind: kind}
	p.Check(e.at, p.budget.Item())
	return e
}

func (p jsonParser) read(kind string) *element {
	e := p.newElement(kind)
	for key := range p.Object() {
		switch childKind, nests := childKinds[key]; {
		case p.Null():
		case p.Peek() == '{' && (key == "properties" || key == "tiles" || key == "tileproperties"):
			p.readKeyed(e, key)
		case nests && p.Peek() == '{':
			e.children = append(e.children, p.read(childKind))
		case nests:
			for range p.Array() {
				e.children = append(e.children, p.read(childKind))
			}
		case key == "data":
			p.readData(e)
		case key == "polygon" || key == "polyline":
			e.set(key, p.readPoints())
		case key == "value":
			p.readValue(e)
		case key == "text":
			p.Skip()
			e.set(key, "true")
		case key == "type" && kind == "":
			if e.kind = p.Text(); e.kind == "tilelayer" {
				e.kind = "layer"
			}
		default:
			e.set(key, p.readScalar())
		}
	}
	return e
}

// readKeyed reads the form from before Tiled 1.2, with names or ids as keys.
func (p jsonParser) readKeyed(owner *element, form string) {
	for key := range p.Object() {
		var child *element
		switch form {
		case "properties":
			child = p.newElement("property")
			child.set("name", key)
			p.readValue(child)
		case "tileproperties":
			child = p.newElement("tile")
			child.set("id", key)
			p.readKeyed(child, "properties")
		default:
			child = p.read("tile")
			child.set("id", key)
		}
		owner.children = append(owner.children, child)
	}
}

func (p jsonParser) readValue(property *element) {
	property.raw = p.Peek() != '"'
	property.set("value", p.readScalar())
}

func (p jsonParser) readData(e *element) {
	if e.raw = p.Peek() == '['; e.raw {
		e.text = input.Span(p.Skip())
	} else {
		e.text = input.Span{At: p.Offset() + 1, Text: p.Text()}
	}
}

// readPoints returns a list of points as XML has it.
func (p jsonParser) readPoints() string {
	var points strings.Builder
	for i := range p.Array() {
		if i == input.MaxItems {
			p.Fail(p.Offset(), "the polygon is %w: the limit is %d points", grid.ErrTooLarge, input.MaxItems)
		}
		x, y := "0", "0"
		for key := range p.Object() {
			switch value := p.readScalar(); key {
			case "x":
				x = value
			case "y":
				y = value
			}
		}
		points.WriteString(x + "," + y + " ")
	}
	return points.String()
}

func (p jsonParser) readScalar() string {
	if p.Peek() == '"' {
		return p.Text()
	}
	return p.Skip().Text
}
