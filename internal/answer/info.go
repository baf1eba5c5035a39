package answer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile/diag"
)

// FileInfo describes a map and the file that it came from, for encoding/json.
type FileInfo struct {
	Format   string `json:"format"`
	*MapInfo        // nil if the file could not be read as a map
	diag.Report
}

// MapSize is a map's size in cells.
type MapSize struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// SizeOf returns the size of m.
func SizeOf(m *grid.Map) MapSize { return MapSize{m.Width(), m.Height()} }

// MapInfo describes a map.
type MapInfo struct {
	MapSize
	Blocked   int           `json:"blocked"`
	Walls     int           `json:"walls"`
	Terrains  []terrainInfo `json:"terrains"`
	Start     *[2]int       `json:"start,omitempty"`
	Goals     [][2]int      `json:"goals,omitempty"`
	Frame     *FrameInfo    `json:"frame,omitempty"` // nil with floors, which have their own
	*Topology               // nil for squares with no links or floors
}

// Topology tells how a map's cells are joined.
type Topology struct {
	Layout    grid.Layout `json:"layout"`
	Links     int         `json:"links"`
	LinkNames []string    `json:"link_names"`
	Floors    []floorInfo `json:"floors,omitempty"`
}

type floorInfo struct {
	Name  string     `json:"name"`
	Rect  [4]int     `json:"rect"`
	Frame *FrameInfo `json:"frame,omitempty"`
}

// topologyOf returns nil for squares with no links or floors.
func topologyOf(m *grid.Map) *Topology {
	floors := m.Floors()
	if !m.Layout().Hex() && m.LinkCount() == 0 && len(floors) == 0 {
		return nil
	}
	t := &Topology{Layout: m.Layout(), Links: m.LinkCount(), LinkNames: slices.AppendSeq([]string{}, maps.Keys(linkNames(m)))}
	slices.Sort(t.LinkNames)
	for _, f := range floors {
		t.Floors = append(t.Floors, floorInfo{f.Name, [4]int{f.Bounds.Min.X, f.Bounds.Min.Y, f.Bounds.Dx(), f.Bounds.Dy()}, describeFrame(f.Frame())})
	}
	return t
}

type terrainInfo struct {
	Name    string  `json:"name"`
	Char    string  `json:"char"`
	Cost    float64 `json:"cost"`
	Blocked bool    `json:"blocked"`
	Opaque  bool    `json:"opaque"`
	Cells   int     `json:"cells"`
}

// FrameInfo describes a frame.
type FrameInfo struct {
	Origin   [2]float64 `json:"origin"`
	CellSize [2]float64 `json:"cell_size"`
	Unit     string     `json:"unit"`
	YUp      bool       `json:"y_up"`
	HexSide  float64    `json:"hex_side,omitempty"`
}

func describeFrame(f grid.Frame, ok bool) *FrameInfo {
	if !ok {
		return nil
	}
	return &FrameInfo{[2]float64{f.OriginX, f.OriginY}, [2]float64{f.CellWidth, f.CellHeight}, f.Unit, f.YUp, f.HexSide}
}

// ownTerrains returns m's terrains, but for the one that lies between floors.
func ownTerrains(m *grid.Map) []grid.Terrain {
	terrains := m.Terrains()
	if w := store.Of(m); w.Floors != nil {
		return slices.Delete(terrains, int(w.Gap), int(w.Gap)+1)
	}
	return terrains
}

// Describe describes a file, whose map may be nil.
func Describe(format string, m *grid.Map, report diag.Report) FileInfo {
	info := FileInfo{Format: format, Report: report}
	if m != nil {
		info.MapInfo = DescribeMap(m)
	}
	return info
}

// DescribeMap describes m as it is now.
func DescribeMap(m *grid.Map) *MapInfo {
	info := &MapInfo{MapSize: SizeOf(m), Walls: m.WallCount(), Topology: topologyOf(m)}
	for _, t := range ownTerrains(m) {
		cells := m.Count(t.Name)
		info.Terrains = append(info.Terrains, terrainInfo{t.Name, string(t.Char), t.Cost, t.Blocked, t.Opaque, cells})
		if t.Blocked {
			info.Blocked += cells
		}
	}
	if start, ok := m.Start(); ok {
		info.Start = &[2]int{start.X, start.Y}
	}
	for _, goal := range m.Goals() {
		info.Goals = append(info.Goals, [2]int{goal.X, goal.Y})
	}
	if store.Of(m).Floors == nil {
		info.Frame = describeFrame(m.Frame())
	}
	return info
}

// described is the answer to a request for info.
type described struct {
	units
	members []byte // of the FileInfo's JSON object
}

func (s *Session) describe(u units) (Answer, error) {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(Describe(s.Format, s.m, s.Report)); err != nil {
		return nil, err
	}
	return described{u, object.Bytes()[len("{") : object.Len()-len("}\n")]}, nil
}

func (described) Status() Status { return OK }

func (a described) Summary() string {
	return fmt.Sprintf("The map is %d×%d.", a.m.Width(), a.m.Height())
}

func (a described) encode(e *Encoder) { e.member().raw(string(a.members)) }
