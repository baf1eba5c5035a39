package answer

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/mapfile/diag"
)

// house has floors of 2×1 with these names, the nth of them in row 2n.
func house(names ...string) *Session {
	var floors []grid.Floorplan
	for _, name := range names {
		floors = append(floors, grid.Floorplan{Name: name, Map: maptest.Rows(grid.Square, "..")})
	}
	return NewSession(maptest.Must(grid.JoinFloors(floors...)), &Request{})
}

func TestEverySpellingOfAPlace(t *testing.T) {
	s := house("a", `b:1,"c"=2`)
	for _, from := range []string{
		`"b:1,\"c\"=2:1,0"`, `["b:1,\"c\"=2:1,0"]`, `["b:1,\"c\"=2:1,0",0]`, `[ "b:1,\"c\"=2" , 1 , 0 ]`,
		`["b:1,\"c\"=2",1,0,0]`, `[["b:1,\"c\"=2",1.0,0,0],"b:1,\"c\"=2:1,0"]`, `[1,2]`,
	} {
		converse(t, s, `{"op":"field","sparse":true,"max_cost":0,"from":`+from+`} → {"reached":[[1,2,0]]}`)
	}
	converse(t, s, `
		{"from":[1,2],"to":[1,2]} → "places":[["b:1,\"c\"=2",1,0]],
		{"from":["a",0,0,5]} → want [x,y]…"bad_request"
		{"from":["",0,0]} → "bad_request"
		{"from":["a","0",0]} → "bad_request"
		{"from":"a:0.5,0"} → from a:0.5,0 is not a cell
		{"from":"a:0,1e12"} → the floor \"a\" is 2×1…"off_map"
		{"from":"a"} → with or without FLOOR:…"bad_request"
		{"from":"a:0,0","to_area":["a",1,0,1]} → want [x,y,w,h]
		{"from":"a:0,0","to_area":[["a",5,0,1,1],"a:1,0,9,9"]} → "cost":1,
		{"from":"a:0,0","to_area":["a",0,2,1,1]} → goal area a:0,2,1,1 is outside…"off_map"
		{"from":"a:0,0","to_area":[["z",0,0,1,1],[0,0,1,1]]} → no such floor…"off_map"`)
	converse(t, sessionOf(".."), `{"from":["a",0,0]} → it has no floors…"off_map"`)

	line := `{"from":["a",1,0],"to_area":["a",0,0,2,1],"link":{"lift":"blocked"},"extra":["a",0,0,2]}`
	if got := strings.Join(parsed(t, line, &Request{}).Args(), " "); got != "--from a:1,0 --to-area a:0,0,2,1 --link lift=blocked --extra a:0,0=2" {
		t.Errorf("%s gives %s", line, got)
	}
}

func TestAPlaceIsNotTakenForAnObject(t *testing.T) {
	s, plain := house("a", "b"), sessionOf("..")
	for _, name := range []string{"a:0,0", "c:0,0", "b"} {
		s.Report.Objects = append(s.Report.Objects, diag.Object{Name: name, Cell: image.Pt(1, 0), Cells: image.Rect(1, 0, 2, 3)})
	}
	plain.Report = s.Report
	converse(t, s, `
		{"op":"view","radius":0,"from":"a:0,0"} → {"cells":[[0,0]],
		{"op":"view","radius":0,"from":"c:0,0"} → {"cells":[[1,0]],
		{"op":"view","radius":0,"from":"b"} → {"cells":[[1,0]],
		{"op":"view","radius":0,"from":["c",0,0]} → "off_map"
		{"from":"b:0,0","to_area":"b"} → "no_path"`)
	converse(t, plain, `{"op":"view","radius":0,"from":"a:0,0"} → {"cells":[[1,0]],`)
}

func TestFloorsOfDifferentWorlds(t *testing.T) {
	bare, framed := maptest.Rows(grid.Square, "S."), maptest.Rows(grid.Square, "..")
	maptest.Check(framed.SetFrame(grid.Frame{CellWidth: 10, CellHeight: 10, Unit: "m"}))
	converse(t, NewSession(maptest.Join(bare, framed), &Request{}), `
		{"op":"set_link","from":"0:1,0","to":"1:0,0"} → "ok"
		{"world":true,"from":"1:5,5","to":"1:15,5"} → "distance":10}
		{"world":true,"from":"1:5,5","to":"1:15,5","within":10} → "cost":0,
		{"world":true,"to":"1:15,5"} → "points":[[0.5,0.5],[1.5,0.5],[5,5],[15,5]],"distance":null}
		{"world":true,"to":[1,0]} → the floor \"0\" has no frame…"bad_request"
		{"world":true,"op":"view","radius":1} → the floor \"0\" has none`)
}

func TestAnAreaInTheWorldTakesItsCentresInAnyLayoutAndOnAnyFloor(t *testing.T) {
	held := 0
	tabletest.Seeds(t, 3000, func(t *testing.T, rng *rand.Rand) {
		layout := tabletest.Pick(rng, maptest.Layouts...)
		part := func() *grid.Map {
			m := maptest.Must(maptest.Must(grid.New(1+rng.IntN(6), 1+rng.IntN(6))).WithLayout(layout))
			f := grid.Frame{OriginX: float64(rng.IntN(9)), OriginY: -3, CellWidth: 4, CellHeight: tabletest.Pick(rng, 4.0, 8), YUp: rng.IntN(2) == 0}
			if layout.Hex() {
				f.HexSide = float64(rng.IntN(5))
			}
			maptest.Check(m.SetFrame(f))
			return m
		}
		u := units{m: part(), world: true}
		a := area{point{x: float64(rng.IntN(40) - 15), y: float64(rng.IntN(40) - 20)}, float64(1 + rng.IntN(30)), float64(1 + rng.IntN(30))}
		if rng.IntN(2) == 0 {
			u.m, a.floor = maptest.Join(part(), u.m, part()), fmt.Sprint(rng.IntN(3))
		}
		got, want := map[image.Point]bool{}, map[image.Point]bool{}
		for p := range lattice.Points(maptest.Must(u.floorOf(a.point)).bounds) {
			if x, y := u.m.Center(p); x >= a.x && x <= a.x+a.w && y >= a.y && y <= a.y+a.h {
				want[p] = true
			}
		}
		parts, _ := u.rectangles(nil, "area", []area{a}) // none is as good as "holds no centre"
		for _, r := range parts {
			for p := range lattice.Points(r.Intersect(u.m.Bounds())) {
				got[p] = true
			}
		}
		if held += len(want); !maps.Equal(got, want) {
			t.Errorf("%v on %v takes %v, want %v", a, layout, got, want)
		}
	})
	if held < 3000 {
		t.Errorf("the areas held only %d cells", held)
	}
}

func TestAHugeAreaOfHexagonsIsOffTheMap(t *testing.T) {
	m := maptest.Rows(grid.HexEvenQ, "S.", "..")
	maptest.Check(m.SetFrame(grid.Frame{CellWidth: 4, CellHeight: 4}))
	converse(t, NewSession(m, &Request{}), `
		{"world":true,"op":"set_cell","area":[-1e9,1,2e9,3.5],"terrain":"#"} → "off_map"
		{"world":true,"op":"set_cell","area":[1e9,1,1e9,3.5],"terrain":"#"} → "off_map"
		{"world":true,"to_area":[-1e300,1,2e300,2]} → "cells":[[0,0],[1,0]],`)
}
