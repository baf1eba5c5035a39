package diag

import (
	"encoding/json"
	"image"
	"strings"
)

// Object is a Tiled object or an LDtk entity, such as a spawn point. It may lie
// outside the map.
type Object struct {
	Name, Class string
	// ID is what the properties of other objects refer to it by.
	ID string
	// Cell is where it stands, and is one of Cells, those that it covers.
	Cell  image.Point
	Cells image.Rectangle
	// Properties holds values as encoding/json reads them: bool, float64,
	// string, []any, map[string]any or nil. Objects with one template or tile
	// may share the map.
	Properties map[string]any
}

type objectJSON struct {
	Name       string         `json:"name"`
	Class      string         `json:"class"`
	ID         string         `json:"id,omitempty"`
	Cell       [2]int         `json:"cell"`
	Rect       [4]int         `json:"rect"`
	Properties map[string]any `json:"properties"`
}

// MarshalJSON writes Cell as "cell": [x, y], and Cells as "rect": [x, y, w, h].
func (o Object) MarshalJSON() ([]byte, error) {
	if o.Properties == nil {
		o.Properties = map[string]any{}
	}
	r := o.Cells
	return json.Marshal(objectJSON{o.Name, o.Class, o.ID, [2]int{o.Cell.X, o.Cell.Y}, [4]int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()}, o.Properties})
}

// UnmarshalJSON reads what [Object.MarshalJSON] writes. An error, or null, leaves o as it was.
func (o *Object) UnmarshalJSON(data []byte) error {
	var j *objectJSON
	if err := json.Unmarshal(data, &j); err != nil || j == nil {
		return err
	}
	corner := image.Pt(j.Rect[0], j.Rect[1])
	*o = Object{j.Name, j.Class, j.ID, image.Pt(j.Cell[0], j.Cell[1]), image.Rectangle{corner, corner.Add(image.Pt(j.Rect[2], j.Rect[3]))}, j.Properties}
	return nil
}

// Objects is a file's objects, in its order.
type Objects []Object

// Find returns the objects of this name, or else those of this class. Letter
// case counts only where some object has the word exactly.
func (all Objects) Find(word string) (found Objects) {
	name := func(o Object) string { return o.Name }
	class := func(o Object) string { return o.Class }
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, label := range []func(Object) string{name, class} {
			for _, o := range all {
				if word != "" && same(label(o), word) {
					found = append(found, o)
				}
			}
			if found != nil {
				return found
			}
		}
	}
	return nil
}
