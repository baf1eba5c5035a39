// Package option names the options in messages: by their fields for a Go
// caller, and by their flags for the command's user. Format them with
// [wording.Sprintf], or what calls it: package fmt keeps only the field.
package option

import "github.com/waysight/waysight/internal/wording"

// The options for reading.
var (
	Legend          = wording.Either("Options.Legend", "--legend")
	Solid           = wording.Either("Options.Solid", "--solid")
	Costs           = wording.Either("Options.Costs", "--values")
	Threshold       = wording.Either("Options.Threshold", "--threshold")
	Invert          = wording.Either("Options.Invert", "--invert")
	SolidLayers     = wording.Either("Options.SolidLayers", "--solid-layer")
	SolidProperties = wording.Either("Options.SolidProperties", "--solid-property")
	Level           = wording.Either("Options.Level", "--level")
	Layer           = wording.Either("Options.Layer", "--layer")
	SolidEntities   = wording.Either("Options.SolidEntities", "--solid-entity")
	FreeThresh      = wording.Either("Options.FreeThresh", "--free-thresh")
	Inflate         = wording.Either("Options.Inflate", "--inflate")
	Clearance       = wording.Either("Options.Clearance", "--clearance")
	World           = wording.Either("Options.World", "--world")

	// Radius is what package inflate calls Inflate.
	Radius = wording.Either("Options.Radius", "--inflate")
)

// The options for writing.
var (
	SaveFormat = wording.Either("SaveOptions.Format", "--out-format")
	Force      = wording.Either("SaveOptions.Force", "--force")
)
