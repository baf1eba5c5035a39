package answer

import (
	"image"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
)

func TestDiagonal(t *testing.T) {
	converse(t, sessionOf("S..", "...", "..G"), `
		{"moves":8,"diagonal":1} → "cost":2,
		{"moves":8,"diagonal":1.5} → "cost":3,
		{"moves":8,"diagonal":false} → "cost":2.828427,
		{"op":"field","moves":8,"diagonal":1} → {"costs":[[0,1,2],[1,1,2],[2,2,2]]}
		{"moves":8,"diagonal":0} → diagonal 0: want a number from 1 to 2
		{"moves":8,"diagonal":2.001} → diagonal 2.001: want a number from 1 to 2
		{"diagonal":1} → \"diagonal\" needs \"moves\" 8, not 4
		{"moves":8,"diagonal":1,"smooth":true} → \"diagonal\" cannot go with \"smooth\"`)
}

func TestFourMovesLeaveTheBaseDiagonalBehind(t *testing.T) {
	base := parsed(t, `{"moves":8,"diagonal":1.5}`, &Request{})
	for line, want := range map[string]string{
		`{}`: "--moves 8 --diagonal 1.5", `{"moves":4}`: "", `{"moves":4,"diagonal":null}`: "", `{"moves":4,"diagonal":1}`: "--diagonal 1",
	} {
		if got := strings.Join(parsed(t, line, base).Args(), " "); got != want {
			t.Errorf("%s has %q, want %q", line, got, want)
		}
	}
}

func TestHeading(t *testing.T) {
	s := sessionOf("...", ".S.", "...")
	for name, to := range map[string]string{
		"north": "1,0", "northeast": "2,0", "east": "2,1", "southeast": "2,2", "south": "1,2", "southwest": "0,2", "west": "0,1", "northwest": "0,0",
	} {
		converse(t, s, `{"moves":8,"diagonal":1,"turn_cost":5,"heading":"`+name+`","to":[`+to+`]} → "cost":1,`)
	}
	converse(t, s, `
		{"turn_cost":5,"heading":"north","to":[2,1]} → "cost":6,
		{"op":"field","turn_cost":5,"heading":"north","max_cost":2,"sparse":true} → {"reached":[[1,0,1],[1,1,0]]}
		{"heading":"up"} → heading \"up\": want north, northeast,
		{"op":"field","to":[0,0],"heading":"north"} → \"heading\" cannot go with \"to\"`)
	converse(t, sessionOf(".G"), `{"op":"field","heading":"north"} → \"heading\" needs \"from\"`)
}

func TestExtras(t *testing.T) {
	s := sessionOf("S.G")
	s.Report.Objects = diag.Objects{{Name: "trap", Cell: image.Pt(1, 0)}}
	converse(t, s, `
		{"extra":[1,0,2.5]} → "cost":4.5,
		{"extra":[[1,0,2],[1,0,3],[2,0,0],["trap",10]]} → "cost":17,
		{"extra":[]} → "cost":2,
		{"op":"field","extra":[[1,0,2]]} → {"costs":[[0,3,4]]}
		{"extra":[1,0]} → extra [1,0]: want [x,y,cost]
		{"extra":"trap"} → want [x,y,cost]
		{"extra":[[1,0,-1]]} → the cost \"-1\" at 1,0: want a number from 0 to 1000
		{"extra":[[1,0,1001]]} → the cost \"1001\" at 1,0
		{"extra":[[3,0,1]]} → 3,0 is outside…"off_map"`)
}

func TestGoalAreasAndWithin(t *testing.T) {
	s := sessionOf("S....#", "....G#")
	s.Report.Objects = diag.Objects{{Name: "shed", Cell: image.Pt(3, 1), Cells: image.Rect(2, 0, 4, 2)}}
	converse(t, s, `
		{"to_area":[3,-5,90,90]} → "cells":[[0,0],[1,0],[2,0],[3,0]],
		{"to_area":[[3,0,1,1],[9,9,1,1]],"to":[1,1]} → "cost":2,
		{"to_area":"shed"} → "cost":2,
		{"to_area":"shed","within":1} → "cost":1,
		{"within":0} → "cost":5,
		{"within":1} → "cost":4,
		{"within":1.5} → "cost":3,
		{"to_area":[5,0,1,2]} → "blocked"
		{"to_area":[5,0,1,2],"within":1} → "found","cost":4,
		{"to":[5,0],"within":0.5} → "no_path"
		{"to_area":[9,9,1,1]} → 9,9 is outside…"off_map"
		{"to_area":[1,1,0,1]} → goal area 1,1,0,1 is empty
		{"to_area":[1,1]} → to_area [1,1]: want [x,y,w,h]
		{"within":-1} → within -1: want a number, 0 or more
		{"to":[1,0,3]} → to [1,0,3]: want [x,y]
		{"op":"field","within":1} → unknown key \"within\"`)
}

func TestGoalsAndCostsInTheWorld(t *testing.T) {
	s := sessionOf("S....", ".....")
	maptest.Check(s.m.SetFrame(grid.Frame{CellWidth: 0.05, CellHeight: 0.05, YUp: true, Unit: "m"}))
	converse(t, s, `
		{"world":true,"to":[0.22,0.07],"within":0.15} → "cells":[[0,0],[1,0]],
		{"world":true,"to":[0.22,0.07],"within":0.15,"in_sight":true} → "cells":[[0,0],[1,0]],
		{"world":true,"to_area":[0.1,0.05,1,1]} → "cells":[[0,0],[1,0],[2,0]],
		{"world":true,"to":[0.07,0.07],"extra":[0.07,0.07,2]} → "cost":3,
		{"world":true,"op":"field","from":[0.07,0.02,-1],"max_cost":-1,"sparse":true} → {"reached":[[1,1,-1]],"points":[[0.075,0.025]]}
		{"world":true,"op":"set_overlay","name":"a","avoid":[0.07,0.07]} → "ok"
		{"to":[2,0],"overlay":"a"} → "cost":4,
		{"world":true,"op":"connected","to":[0.07,0.07]} → {"connected":true}
		{"world":true,"to_area":[0.1,0.05,0.01,0.01]} → holds no cell's centre
		{"world":true,"to":[0,0],"extra":[3,0.07,2]} → 3,0.07 m (cell 60,0) is outside`)
	maptest.Check(s.m.SetFrame(grid.Frame{CellWidth: 1, CellHeight: 2}))
	converse(t, s, `{"world":true,"to":[0,0],"within":1} → needs square cells`)
}

func TestLimitsOfAPath(t *testing.T) {
	converse(t, sessionOf("S.3..G"), `
		{"max_cost":7} → "found","cost":7,
		{"max_cost":6.9} → "no_path","cost":null,
		{"max_cost":4,"nearest":true} → "nearest","cost":4,"cells":[[0,0],[1,0],[2,0]],
		{"max_cost":-1} → cost, -1, is not 0 or more
		{"max_expanded":2,"partial":true} → "gave_up","cost":1,"cells":[[0,0],[1,0]],
		{"max_expanded":2,"partial":true,"cost_only":true} → "gave_up","cost":1,"cells":[],"end":[1,0],
		{"max_expanded":2} → "gave_up","cost":null,"cells":[],
		{"max_expanded":99,"partial":true} → "found","cost":7,`)
}

func TestEscape(t *testing.T) {
	converse(t, sessionOf("##3G"), `
		{"from":[0,0]} → "blocked"
		{"from":[0,0],"escape":true} → "found","cost":5,"cells":[[0,0],[1,0],[2,0],[3,0]],
		{"from":[-1,0],"escape":true} → "off_map"`)
}

func TestIgnoreOwn(t *testing.T) {
	converse(t, sessionOf("S.G.", "...."), `
		{"size":2,"avoid":[[0,0],[1,0],[0,1],[1,1]]} → "no_path"
		{"size":2,"avoid":[[0,0],[1,0],[0,1],[1,1]],"ignore_own":true} → "cost":2,
		{"op":"field","size":2,"avoid":[[1,1],[3,1]],"ignore_own":true,"sparse":true} → {"reached":[[0,0,0],[1,0,1]]}
		{"op":"field","to":[0,0],"ignore_own":true} → \"ignore_own\" cannot go with \"to\"`)
}

func TestSeeds(t *testing.T) {
	converse(t, sessionOf("....."), `
		{"op":"field","from":[0,0,-2]} → {"costs":[[-2,-1,0,1,2]]}
		{"op":"field","to":[[0,0,-2],[1,0,5],[4,0,-0.5]]} → {"costs":[[-2,-1,0,0.5,-0.5]],"next":[[null,[0,0],[1,0],[4,0],null]]}
		{"op":"field","from":[[0,0,-2],[4,0]]} → {"costs":[[-2,-1,0,1,0]]}
		{"op":"field","from":[0,0,-2],"max_cost":-1} → {"costs":[[-2,-1,null,null,null]]}
		{"op":"field","from":[0,0,1e6],"sparse":true} → [4,0,1000004]]}
		{"op":"field","from":[0,0,3],"max_cost":2,"sparse":true} → {"reached":[]}
		{"op":"field","from":[0,0],"max_cost":-1} → cost, -1, is not 0 or more
		{"op":"field","from":[0,0,-1000001]} → the cost \"-1000001\" at 0,0: want a number from -1000000 to 1000000
		{"op":"field","from":[0,0,"x"]} → want [x,y], [x,y,cost]`)
}

func TestConnected(t *testing.T) {
	converse(t, sessionOf("S.#", ".#G"), `
		{"op":"connected"} → {"connected":false}
		{"op":"connected","moves":8,"corners":"squeeze"} → {"connected":true}
		{"op":"connected","to":[2,0]} → {"connected":false}
		{"op":"set_cell","at":[2,0],"terrain":"."} → "ok"
		{"op":"set_wall","at":[2,0],"side":"west","one_way":true} → "ok"
		{"id":1,"op":"connected","from":[0,0],"to":[2,1]} → {"id":1,"connected":true}
		{"op":"connected","from":[2,1],"to":[0,0]} → {"connected":false}
		{"op":"connected","to":[3,0]} → "off_map"
		{"op":"connected","to":[[0,0],[1,0]]} → to takes one point here, not 2
		{"op":"connected","avoid":[1,0]} → unknown key \"avoid\"`)
	converse(t, sessionOf("SGG"), `{"op":"connected"} → marks 2 goals, not one: give \"to\"`)
}
