package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
)

func newInfoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "info MAP",
		Short: "Describe a map, and what its file offers to choose from",
		Long: `Describe a map: its size, terrains, marks, frame and objects, and the levels,
layers, tilesets, properties, values and entities that the flags below choose among.

If the file can't be read without one of those flags, info still lists the
choices, and exits with status 2.`,
		Example: `  waysight info examples/maps/farm.json
  waysight info world.ldtk --level Cave --json`,
		Args: takesMap,
	}
	asJSON, maps := addJSONFlag(cmd), addMapFlags(cmd)
	maps.addWorldFlag()
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f, readErr := maps.open(args[0])
		if readErr != nil && !errors.Is(readErr, diag.ErrNeedsOption) {
			return readErr
		}
		maps.warn(f)
		if *asJSON {
			return errors.Join(printJSON(cmd, describe(f)), readErr)
		}
		return errors.Join(printInfo(cmd.OutOrStdout(), f), readErr)
	}
	return cmd
}

type fileInfo struct {
	Format mapfile.Format `json:"format"`
	*mapInfo
	diag.Report
}

type mapSize struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

func sizeOf(m *grid.Map) mapSize { return mapSize{m.Width(), m.Height()} }

type mapInfo struct {
	mapSize
	Blocked  int           `json:"blocked"`
	Walls    int           `json:"walls"`
	Terrains []terrainInfo `json:"terrains"`
	Start    *[2]int       `json:"start,omitempty"`
	Goals    [][2]int      `json:"goals,omitempty"`
	Frame    *frameInfo    `json:"frame,omitempty"`
}

type terrainInfo struct {
	Name    string  `json:"name"`
	Char    string  `json:"char"`
	Cost    float64 `json:"cost"`
	Blocked bool    `json:"blocked"`
	Opaque  bool    `json:"opaque"`
	Cells   int     `json:"cells"`
}

type frameInfo struct {
	Origin   [2]float64 `json:"origin"`
	CellSize [2]float64 `json:"cell_size"`
	Unit     string     `json:"unit"`
	YUp      bool       `json:"y_up"`
}

func describe(f *mapfile.File) fileInfo {
	info := fileInfo{Format: f.Format, Report: f.Report}
	if f.Map != nil {
		info.mapInfo = describeMap(f.Map)
	}
	return info
}

func describeMap(m *grid.Map) *mapInfo {
	info := &mapInfo{mapSize: sizeOf(m), Walls: m.WallCount(), Goals: jsonCells(m.Goals())}
	for _, t := range m.Terrains() {
		cells := m.Count(t.Name)
		info.Terrains = append(info.Terrains, terrainInfo{t.Name, string(t.Char), t.Cost, t.Blocked, t.Opaque, cells})
		if t.Blocked {
			info.Blocked += cells
		}
	}
	if start, ok := m.Start(); ok {
		info.Start = new(jsonCell(start))
	}
	if f, ok := m.Frame(); ok {
		info.Frame = &frameInfo{[2]float64{f.OriginX, f.OriginY}, [2]float64{f.CellWidth, f.CellHeight}, f.Unit, f.YUp}
	}
	return info
}
