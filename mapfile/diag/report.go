package diag

// Report is what a reader found besides the map. It is filled as far as the
// reader got, also when the map is refused. Names are as the file has them;
// within warnings and notes they are quoted.
type Report struct {
	Warnings []string `json:"warnings,omitempty"` // the map is probably not what was meant
	Notes    []string `json:"notes,omitempty"`    // a default was taken that an option can change

	Levels     []Level  `json:"levels,omitempty"`
	Layers     []Layer  `json:"layers,omitempty"`
	Tilesets   []string `json:"tilesets,omitempty"`
	Properties []string `json:"properties,omitempty"` // and classes and tags, of tiles, objects and layers
	Values     []Value  `json:"values,omitempty"`
	Entities   []Entity `json:"entities,omitempty"`
	Objects    Objects  `json:"objects,omitempty"`
}

// Level is one of the maps in a project.
type Level struct {
	Name   string `json:"name"`
	Chosen bool   `json:"chosen"`
}

// Layer is one of a map's layers.
type Layer struct {
	Name string `json:"name"`
	Kind string `json:"kind"` // "tiles", "objects", "image", "group", "intgrid", "entities", …
	// Chosen is set if the layer was taken as what is solid.
	Chosen bool `json:"chosen"`
}

// Value is a number that cells have in the file.
type Value struct {
	Value float64 `json:"value"`
	Name  string  `json:"name,omitempty"`
	Cells int     `json:"cells"`
	Solid bool    `json:"solid"`
}

// Entity is a kind of thing placed on a level, such as a door.
type Entity struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Solid bool   `json:"solid"`
}
