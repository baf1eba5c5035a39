// Package maps holds the example maps, for programs that carry them along, as
// the playground does.
package maps

import "embed"

// FS holds the map files of this folder, and those with floors and hexes.
// Which there are may change between releases.
//
//go:embed *.json *.txt floors hexes
var FS embed.FS
