package tiled

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// The orientations that are read. All but the last are square grids.
const (
	orthogonal = "orthogonal"
	isometric  = "isometric"
	oblique    = "oblique"
	hexagonal  = "hexagonal"
)

// geometry is how a grid is drawn. The screen's origin is the corner of cell 0,0,
// or of the box around a hexagon.
type geometry struct {
	orientation   string
	layout        lattice.Layout // with the odd rows or columns indented: each part has its own
	cell          vector         // its size in pixels, as the map states it
	box           vector         // and as it is drawn
	pitch         vector         // from one column or row to the next, in a frame
	hexSide       float64
	toScreen      affine // from an object's coordinates
	screenToCells affine // to axial coordinates, where the centre of cell 0,0 is at 0.5,0.5
	foot          vector // where on the screen a tile in cell 0,0 has its bottom left
}

func newGeometry(orientation string, cell, skew vector) geometry {
	g := geometry{orientation: orientation, cell: cell, box: cell, pitch: cell, toScreen: identity, foot: vector{skew.x, cell.y}}
	cellsToScreen := affine{right: vector{cell.x, skew.y}, down: vector{skew.x, cell.y}}
	if orientation == isometric {
		cellsToScreen = affine{right: vector{cell.x / 2, cell.y / 2}, down: vector{-cell.x / 2, cell.y / 2}}
		g.toScreen = scaling(1/cell.y, 1/cell.y).then(cellsToScreen) // both of an object's axes count in tile heights
		g.foot.x = -cell.x / 2
	} else if skew != (vector{}) {
		g.toScreen = scaling(1/cell.x, 1/cell.y).then(cellsToScreen)
	}
	g.screenToCells = cellsToScreen.inverse()
	return g
}

func (r *reader) readGeometry(root *element) geometry {
	orientation, cell := strings.ToLower(cmp.Or(root.get("orientation"), orthogonal)), r.vector(root, "tilewidth", "tileheight")
	var skew vector
	switch orientation {
	case orthogonal, isometric, hexagonal:
	case oblique:
		skew = r.vector(root, "skewx", "skewy")
	default:
		r.fail(root, "%s maps are %w, only orthogonal, isometric, oblique and hexagonal ones", input.Clip(orientation), diag.ErrUnsupported)
	}
	if cell.x <= 0 || cell.y <= 0 {
		r.fail(root, "a map needs a tilewidth and a tileheight above 0")
	}
	if cell.x*cell.y == skew.x*skew.y {
		r.fail(root, "the map's cells have no area")
	}
	if orientation == hexagonal {
		return r.readHexes(root)
	}
	return newGeometry(orientation, cell, skew)
}

func (g geometry) String() string {
	text := fmt.Sprintf("%s with cells of %v×%v", g.orientation, g.cell.x, g.cell.y)
	switch {
	case g.layout.Flat():
		return fmt.Sprintf("%s, flat tops and a side of %v", text, g.hexSide)
	case g.layout.Hex():
		return fmt.Sprintf("%s, pointy tops and a side of %v", text, g.hexSide)
	}
	return text
}

// anchor returns the point of the unit square that lies at a tile object's position.
func (g geometry) anchor(alignment string) vector {
	if alignment == "" || alignment == "unspecified" {
		if alignment = "bottomleft"; g.orientation == isometric {
			alignment = "bottom"
		}
	}
	along := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	return vector{along("left", "right"), along("top", "bottom")}
}
