package mapfile

import (
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// floorImporter reads the file that is a floor of a native file.
type floorImporter struct{ Options }

// Import gives the native file's layout to a plain grid, and its terrains to a text one.
func (o floorImporter) Import(in *input.File, layout grid.Layout, terrains []grid.Terrain) (*grid.Map, diag.Report, error) {
	var err error
	if o.Format, err = formatOf(in, o.Options); err != nil {
		return nil, diag.Report{}, in.Wrap(err)
	}
	if slices.Contains(plainGrids, o.Format) {
		o.Layout = layout
	}
	if o.Format == Text {
		inherited := slices.DeleteFunc(slices.Clone(terrains), func(t grid.Terrain) bool {
			return slices.ContainsFunc(o.Legend, func(own grid.Terrain) bool { return own.Char == t.Char || own.Name == t.Name })
		})
		o.Legend = append(inherited, o.Legend...)
	}
	f, err := decode(in, o.Options)
	return f.Map, f.Report, err
}
