// Package maps holds the example maps, for programs that carry them along, as
// the playground does.
package maps

import "embed"

// FS holds the map files of this folder. Which there are may change between releases.
//
//go:embed *.json *.txt
var FS embed.FS
