package answer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestOverlays(t *testing.T) {
	converse(t, sessionOf("S.G"), `
		{"overlay":"a"} → there is no overlay \"a\"…"bad_request"
		{"op":"set_overlay","name":"a"} → {"status":"ok"}
		{"overlay":"a"} → "cost":2,
		{"op":"set_overlay","name":"a","extra":[[1,0,2],[1,0,3]]} → "ok"
		{"overlay":"a"} → "cost":7,
		{} → "cost":2,
		{"overlay":"a","extra":[1,0,1]} → "cost":8,
		{"op":"field","overlay":"a","moves":8} → {"costs":[[0,6,7]]}
		{"op":"set_overlay","name":"a","extra":[1,0,1]} → "ok"
		{"overlay":"a"} → "cost":3,
		{"op":"set_overlay","name":"b","avoid":[1,0]} → "ok"
		{"overlay":"b"} → "no_path"
		{"overlay":"c"} → there is no overlay \"c\": want \"a\" or \"b\"
		{"op":"set_cell","at":[2,0],"terrain":"5"} → "ok"
		{"overlay":"a"} → "cost":7,`)
}

func TestAnOverlayIsClearedAndFreedBeforeItIsAddedTo(t *testing.T) {
	converse(t, sessionOf("S..G"), `
		{"op":"set_overlay","name":"a","avoid":[1,0],"extra":[[1,0,10],[2,0,20]]} → "ok"
		{"op":"set_overlay","name":"a","free":[1,0]} → "ok"
		{"overlay":"a"} → "cost":23,
		{"op":"set_overlay","name":"a","extra":[2,0,5],"free":[2,0]} → "ok"
		{"overlay":"a"} → "cost":8,
		{"op":"set_overlay","name":"a","avoid":[2,0],"free":[2,0]} → "ok"
		{"overlay":"a"} → "no_path"
		{"op":"set_overlay","name":"a","extra":[1,0,1],"clear":true} → "ok"
		{"overlay":"a"} → "cost":4,
		{"op":"set_overlay","name":"a","clear":true} → "ok"
		{"overlay":"a"} → "cost":3,`)
}

func TestABadLineLeavesAnOverlayAlone(t *testing.T) {
	converse(t, sessionOf("S.G"), `
		{"op":"set_overlay","name":"a","extra":[[1,0,999.9],[1,0,0.1]]} → "ok"
		{"op":"set_overlay","name":"a","clear":true,"avoid":[[1,0],[3,0]]} → avoided cell 3,0 is outside…"off_map"
		{"op":"set_overlay","name":"a","clear":true,"free":[0,1]} → freed cell 0,1 is outside
		{"op":"set_overlay","name":"a","clear":true,"extra":[0,1,1]} → 0,1 is outside
		{"op":"set_overlay","name":"a","clear":true,"extra":[[2,0,600],[2,0,600]]} → of 2,0, 1200, is too large…"too_large"
		{"overlay":"a"} → "cost":1002,
		{"op":"set_overlay","name":"b","avoid":[3,0]} → "off_map"
		{"overlay":"b"} → there is no overlay
		{"op":"set_overlay","avoid":[1,0]} → needs \"name\"
		{"op":"set_overlay","name":"`+strings.Repeat("x", longestOverlayName+1)+`"} → "too_large"`)
}

func TestOverlaysAreBounded(t *testing.T) {
	s := NewSession(maptest.Must(grid.New(4096, 2048)), &Request{})
	for i := range fewestOverlays {
		converse(t, s, fmt.Sprintf(`{"op":"set_overlay","name":"%d","avoid":[1,0]} → "ok"`, i))
	}
	converse(t, s, `
		{"op":"set_overlay","name":"last","extra":[1,0,2]} → may have 4 at a time…"too_large"
		{"op":"set_overlay","name":"0","clear":true} → "ok"
		{"op":"set_overlay","name":"last","extra":[1,0,2]} → "ok"
		{"from":[0,0],"to":[1,0],"overlay":"last"} → "cost":3,
		{"from":[0,0],"to":[1,0],"overlay":"0"} → "cost":1,`)
	for i := len(s.overlays.byName); i < mostOverlayNames; i++ {
		s.overlays.byName[fmt.Sprint("empty ", i)] = nil
	}
	converse(t, s, `
		{"op":"set_overlay","name":"one more"} → "too_large"
		{"op":"set_overlay","name":"last","clear":true} → "ok"`)
}
