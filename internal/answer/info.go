package answer

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/waysight/waysight/grid"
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
	info := &MapInfo{MapSize: SizeOf(m), Walls: m.WallCount()}
	for _, t := range m.Terrains() {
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
	if f, ok := m.Frame(); ok {
		info.Frame = &frameInfo{[2]float64{f.OriginX, f.OriginY}, [2]float64{f.CellWidth, f.CellHeight}, f.Unit, f.YUp}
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
