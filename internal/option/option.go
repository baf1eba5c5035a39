// Package option is the one list of the options for reading and writing maps,
// each with its field in Go and its flag. The command takes its flags from here,
// and a floor of a native file its keys. So do messages: a Go caller reads the
// field in them, and the command's user the flag. Format them with
// [wording.Sprintf], or what calls it, since package fmt keeps only the field.
package option

import (
	"strings"

	"github.com/waysight/waysight/internal/wording"
)

// The options for reading.
var (
	Format          = wording.Either("Options.Format", "--format")
	Layout          = wording.Either("Options.Layout", "--layout")
	Legend          = wording.Either("Options.Legend", "--legend")
	Solid           = wording.Either("Options.Solid", "--solid")
	Costs           = wording.Either("Options.Costs", "--values")
	Threshold       = wording.Either("Options.Threshold", "--threshold")
	Invert          = wording.Either("Options.Invert", "--invert")
	SolidLayers     = wording.Either("Options.SolidLayers", "--solid-layer")
	SolidProperties = wording.Either("Options.SolidProperties", "--solid-property")
	SolidTiles      = wording.Either("Options.SolidTiles", "--solid-tile")
	OpenTiles       = wording.Either("Options.OpenTiles", "--open-tile")
	NoThinWalls     = wording.Either("Options.NoThinWalls", "--no-thin-walls")
	Level           = wording.Either("Options.Level", "--level")
	AllLevels       = wording.Either("Options.AllLevels", "--all-levels")
	Layer           = wording.Either("Options.Layer", "--layer")
	SolidEntities   = wording.Either("Options.SolidEntities", "--solid-entity")
	FreeThresh      = wording.Either("Options.FreeThresh", "--free-thresh")
	Inflate         = wording.Either("Options.Inflate", "--inflate")
	Clearance       = wording.Either("Options.Clearance", "--clearance")
	InflateUnknown  = wording.Either("Options.InflateUnknown", "--inflate-unknown")
	World           = wording.Either("Options.World", "--world")

	// Radius is what package inflate calls Inflate.
	Radius = wording.Either("Options.Radius", wording.ForCommand(Inflate))
)

// The options for writing.
var (
	SaveFormat = wording.Either("SaveOptions.Format", "--out-format")
	Force      = wording.Either("SaveOptions.Force", "--force")
)

// Flag returns the name of an option's flag, without the dashes.
func Flag(option wording.Message) string {
	return strings.TrimPrefix(wording.ForCommand(option), "--")
}
