package option

import (
	"regexp"
	"strings"

	"github.com/waysight/waysight/internal/wording"
)

// Kind is the kind of value that an option takes.
type Kind uint8

// The kinds.
const (
	Switch Kind = iota // true or false
	Number
	Word
	List // a word each time that it is given
)

// Reader is an option for reading a map.
type Reader struct {
	Name wording.Message
	Kind Kind
	// Usage is the flag's help, with its value in back quotes. It is empty if the
	// flag means more than this, and is for each command to define.
	Usage string
}

// Readers lists them in the order of the command's help.
var Readers = []Reader{
	{Format, Word, "the file's `FORMAT`, if it isn't recognised"},
	{Layout, Word, "text, CSV, pictures, Moving AI: hexes in the `LAYOUT` hex-odd-r, hex-even-r, hex-odd-q or hex-even-q"},
	{Legend, List, "text: `CHAR=COST`, CHAR=blocked or CHAR=rock; repeatable"},
	{Solid, List, "CSV, LDtk: the `VALUES` that are rock, with commas between; repeatable"},
	{Costs, Word, "CSV: give `cost` to read the numbers as costs"},
	{Threshold, Number, "pictures: pixels darker than `N` are rock (default 128)"},
	{Invert, Switch, "pictures: light pixels are rock instead"},
	{SolidLayers, List, "Tiled: the layer `NAME` is rock; repeatable"},
	{SolidProperties, List, "Tiled: what has the property `NAME`, or NAME=VALUE, is rock; repeatable"},
	{SolidTiles, List, "Tiled, LDtk: the `TILE`, a class, tag or TILESET:ID, is rock; repeatable"},
	{OpenTiles, List, "Tiled, LDtk: the `TILE` blocks nothing; repeatable"},
	{NoThinWalls, Switch, "Tiled: make no walls of shapes that cover no cell's centre"},
	{Level, Word, "LDtk: the level's `NAME` (default: the first)"},
	{AllLevels, Switch, "LDtk: read all levels as one map"},
	{Layer, List, "LDtk: read the IntGrid layer `NAME`; repeatable"},
	{SolidEntities, List, "LDtk: entities called `NAME` block their cells; repeatable"},
	{FreeThresh, Number, "ROS: use `P` for the file's free_thresh"},
	{Inflate, Number, "block the cells within `R` of rock"},
	{Clearance, Number, "make the cells within `D` of rock dearer"},
	{InflateUnknown, Switch, "keep those distances from unknown cells too"},
	{World, Switch, ""},
}

// Key returns the option's name among the "options" of a floor in a native file.
func (r Reader) Key() string { return strings.ReplaceAll(Flag(r.Name), "-", "_") }

var goField = regexp.MustCompile(`\bOptions\.\w+`)

// ForFloor rewords a message about a floor's file, so that it names
// options.solid_layer where it named Options.SolidLayers.
func ForFloor(message string) string {
	return goField.ReplaceAllStringFunc(message, func(field string) string {
		for _, r := range Readers {
			if r.Name.Error() == field {
				return "options." + r.Key()
			}
		}
		return field
	})
}
