package cli

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
)

func printInfo(w io.Writer, f *mapfile.File) error {
	var t table
	t.row("format", f.Format)
	if f.Map != nil {
		tabulateMap(&t, f.Map)
	}
	tabulateChoices(&t, f.Report)
	tabulateObjects(&t, f.Objects)
	return t.print(w)
}

func tabulateMap(t *table, m *grid.Map) {
	info := answer.DescribeMap(m)
	t.row("size", fmt.Sprintf("%d×%d", info.Width, info.Height))
	t.row("blocked", info.Blocked)
	t.row("walls", info.Walls)
	if info.Start != nil {
		t.row("start", pointList(*info.Start))
	}
	if len(info.Goals) > 0 {
		t.row("goals", pointList(info.Goals...))
	}
	if f := info.Frame; f != nil {
		t.row("frame", fmt.Sprintf("cells of %v×%v, covering %s%s", f.CellSize[0], f.CellSize[1], answer.Extent(m), when(f.YUp, ", with y up")))
	}
	t.section(len(info.Terrains), "terrain", "char", "cost", "cells", "stops")
	for _, terrain := range info.Terrains {
		stops := when(terrain.Blocked, "movement") + when(terrain.Blocked && terrain.Opaque, ", ") + when(terrain.Opaque, "sight")
		t.row(terrain.Name, terrain.Char, terrain.Cost, terrain.Cells, stops)
	}
}

func tabulateChoices(t *table, r diag.Report) {
	t.section(len(r.Levels), "level")
	for _, level := range r.Levels {
		t.row(level.Name + when(level.Chosen, " (chosen)"))
	}
	t.section(len(r.Layers), "layer", "kind")
	for _, layer := range r.Layers {
		t.row(layer.Name, layer.Kind+when(layer.Chosen, " (chosen)"))
	}
	t.section(len(r.Tilesets), "tileset")
	for _, tileset := range r.Tilesets {
		t.row(tileset)
	}
	t.section(len(r.Properties), "property")
	for _, property := range r.Properties {
		t.row(property)
	}
	t.section(len(r.Values), "value", "name", "cells")
	for _, value := range r.Values {
		t.row(value.Value, value.Name, fmt.Sprint(value.Cells, when(value.Solid, " (solid)")))
	}
	t.section(len(r.Entities), "entity", "count")
	for _, entity := range r.Entities {
		t.row(entity.Name, fmt.Sprint(entity.Count, when(entity.Solid, " (solid)")))
	}
}

func tabulateObjects(t *table, objects diag.Objects) {
	t.section(len(objects), "object", "class", "cell", "covers", "properties")
	for _, o := range objects {
		var properties []string
		for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
			value, _ := json.Marshal(o.Properties[name]) // it holds only what JSON can
			properties = append(properties, name+"="+string(value))
		}
		covers := fmt.Sprintf("%d×%d from %s", o.Cells.Dx(), o.Cells.Dy(), pointList(jsonCell(o.Cells.Min)))
		t.row(o.Name, o.Class, pointList(jsonCell(o.Cell)), when(o.Cells.Size() != image.Pt(1, 1), covers), strings.Join(properties, " "))
	}
}

func pointList(points ...[2]int) string {
	const most = 12
	var names []string
	for _, p := range points[:min(len(points), most)] {
		names = append(names, fmt.Sprintf("%d,%d", p[0], p[1]))
	}
	return strings.Join(names, " ") + when(len(points) > most, fmt.Sprintf(" and %d more", len(points)-most))
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
