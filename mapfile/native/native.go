// Package native reads and writes waysight's own JSON file, which holds all
// that a [grid.Map] can.
package native

import (
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/nativefile"
)

// Version is the version of the file that Write writes, unless the map has hexagons,
// links or floors, which need version 2. Load reads both.
const Version = 1

// Load reads a native file. Its errors are of type [*diag.Error]. A floor that is
// in a file of its own gives [diag.ErrUnsupported]: package mapfile opens those.
func Load(fsys fs.FS, name string) (*grid.Map, error) {
	m, _, err := nativefile.Load(fsys, name, nil)
	return m, err
}
