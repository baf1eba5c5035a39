package answer

import (
	"fmt"
	"image"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
)

func TestSetManyCells(t *testing.T) {
	s := sessionOf("....", "....", "....")
	s.Report.Objects = diag.Objects{{Name: "shed", Cell: image.Pt(0, 2), Cells: image.Rect(0, 2, 2, 3)}}
	converse(t, s, `
		{"op":"set_cell","at":[[0,0],[3,2]],"terrain":"#"} → "ok"
		{"op":"set_cell","at":[],"terrain":"#"} → "ok"
		{"op":"set_cell","area":[1,0,2,2],"terrain":"2"} → "ok"
		{"op":"set_cell","area":[[3,0,1,1],"shed"],"terrain":"3"} → "ok"
		{"op":"set_cell","at":[[0,1],[4,1]],"terrain":"9"} → cell 4,1 is outside…"off_map"
		{"op":"set_cell","area":[[0,0,1,1],[2,1,2,3]],"terrain":"9"} → corner 3,3 is outside…"off_map"
		{"op":"set_cell","area":[-1e300,0,1,1],"terrain":"9"} → "off_map"
		{"op":"set_cell","area":[0,0,0,1],"terrain":"9"} → area 0,0,0,1 is empty
		{"op":"set_cell","area":[0,0,1.5,1],"terrain":"9"} → area 0,0,1.5,1 is not a rectangle of cells
		{"op":"set_cell","area":[0,0,1],"terrain":"9"} → want [x,y,w,h]
		{"op":"set_cell","area":"barn","terrain":"9"} → want four numbers…shed
		{"op":"set_cell","at":[0,0],"area":[0,0,1,1],"terrain":"9"} → \"at\" cannot go with \"area\"
		{"op":"set_cell","terrain":"9"} → needs \"at\" or \"area\"`)
	maptest.WantCells(t, s.m, nil, "#223/.22./33.#")
}

func TestAnAreaInTheWorldTakesTheCentresThatItHolds(t *testing.T) {
	for area, want := range map[string]string{
		"-1,2,0.1,0.1":       ".../.../#..",
		"-0.96,2.06,0.2,0.2": "##./##./...",
		"-0.85,2.05,0.1,0.1": ".../.##/.##",
		"-0.99,2,0.03,0.3":   ".../.../...",
	} {
		s := sessionOf("...", "...", "...")
		maptest.Check(s.m.SetFrame(grid.Frame{OriginX: -1, OriginY: 2, CellWidth: 0.1, CellHeight: 0.1, YUp: true}))
		got := ask(t, s, new(Scratch), `{"op":"set_cell","world":true,"terrain":"#","area":[`+area+`]}`)
		if drawn := maptest.Draw(s.m); drawn != want {
			t.Errorf("%s: %s, and the map is %s, want %s", area, got, drawn, want)
		}
	}
}

func TestDefine(t *testing.T) {
	converse(t, sessionOf("S.G"), `
		{"op":"define","name":"mud","cost":3} → {"status":"ok"}
		{"op":"set_cell","at":[1,0],"terrain":"mud"} → "ok"
		{} → "cost":4,
		{"op":"define","name":"mud","blocked":true} → "ok"
		{} → "no_path"
		{"op":"define","char":"m","cost":2,"opaque":true} → "ok"
		{"op":"define","char":"~"} → "ok"
		{"op":"define","name":"lava","char":"~"} → char \"~\" already stands for
		{"op":"define","name":"mud","char":","} → has the char \"m\", which cannot change
		{"op":"define","name":"lava","cost":0} → cost 0: want a number from 0.001 to 1000
		{"op":"define","char":"ab"} → want one character
		{"op":"define","char":"\n"} → cannot stand for a cell
		{"op":"define","name":""} → cannot be empty
		{"op":"define","cost":2} → needs \"name\" or \"char\"
		{"id":1,"op":"info"} → {"id":1,"format":"","width":3,…{"name":"mud","char":"m","cost":2,"blocked":false,"opaque":true,"cells":1},{"name":"~","char":"~","cost":1,"blocked":false,"opaque":false,"cells":0}],`)
}

func TestTooManyTerrains(t *testing.T) {
	s := sessionOf(".")
	for i := 1; i < grid.MaxTerrains; i++ {
		converse(t, s, fmt.Sprintf(`{"op":"define","name":"t%d"} → "ok"`, i))
	}
	converse(t, s, `{"op":"define","name":"last"} → "code":"too_large"`)
}
