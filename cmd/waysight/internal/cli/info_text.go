package cli

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"strconv"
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
	tabulateObjects(&t, f.Map, f.Objects)
	return t.print(w)
}

func tabulateMap(t *table, m *grid.Map) {
	info := answer.DescribeMap(m)
	t.row("size", fmt.Sprintf("%d×%d", info.Width, info.Height))
	if info.Topology != nil {
		t.row("layout", info.Layout)
	}
	t.row("blocked", info.Blocked)
	t.row("walls", info.Walls)
	if info.Topology != nil && info.Links > 0 {
		t.row("links", fmt.Sprint(info.Links, when(len(info.LinkNames) > 0, ", named "), shortList(info.LinkNames, strconv.Quote)))
	}
	if start, ok := m.Start(); ok {
		t.row("start", cellList(m, start))
	}
	if len(info.Goals) > 0 {
		t.row("goals", cellList(m, m.Goals()...))
	}
	if info.Frame != nil {
		t.row("frame", frameText(info.Frame, m, image.Point{}))
	}
	if info.Topology != nil {
		tabulateFloors(t, m, info.Topology)
	}
	t.section(len(info.Terrains), "terrain", "char", "cost", "cells", "stops")
	for _, terrain := range info.Terrains {
		stops := when(terrain.Blocked, "movement") + when(terrain.Blocked && terrain.Opaque, ", ") + when(terrain.Opaque, "sight")
		t.row(terrain.Name, terrain.Char, terrain.Cost, terrain.Cells, stops)
	}
}

func tabulateFloors(t *table, m *grid.Map, topology *answer.Topology) {
	t.section(len(topology.Floors), "floor", "size", "from", "frame")
	for _, f := range topology.Floors {
		corner := image.Pt(f.Rect[0], f.Rect[1])
		t.row(f.Name, fmt.Sprintf("%d×%d", f.Rect[2], f.Rect[3]), cellList(nil, corner), frameText(f.Frame, m, corner))
	}
}

// frameText describes the frame, if any, of a map or of its floor at corner.
func frameText(f *answer.FrameInfo, m *grid.Map, corner image.Point) string {
	if f == nil {
		return ""
	}
	return fmt.Sprintf("cells of %v×%v%s, covering %s%s", f.CellSize[0], f.CellSize[1],
		when(f.HexSide != 0, fmt.Sprint(" with a side of ", f.HexSide)), answer.Extent(m, corner), when(f.YUp, ", with y up"))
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

func tabulateObjects(t *table, m *grid.Map, objects diag.Objects) {
	t.section(len(objects), "object", "class", "cell", "covers", "properties")
	for _, o := range objects {
		var properties []string
		for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
			value, _ := json.Marshal(o.Properties[name]) // it holds only what JSON can
			properties = append(properties, name+"="+string(value))
		}
		covers := fmt.Sprintf("%d×%d from %s", o.Cells.Dx(), o.Cells.Dy(), cellList(m, o.Cells.Min))
		t.row(o.Name, o.Class, cellList(m, o.Cell), when(o.Cells.Size() != image.Pt(1, 1), covers), strings.Join(properties, " "))
	}
}

// cellList names cells, by their floors if m is not nil and has any.
func cellList(m *grid.Map, cells ...image.Point) string {
	return shortList(cells, func(p image.Point) string {
		if m == nil {
			return fmt.Sprintf("%d,%d", p.X, p.Y)
		}
		return answer.CellName(m, p)
	})
}

func shortList[T any](items []T, name func(T) string) string {
	const most = 12
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	return strings.Join(names, " ") + when(len(items) > most, fmt.Sprintf(" and %d more", len(items)-most))
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
