package answer

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func sessionOf(rows ...string) *Session {
	return NewSession(maptest.Must(grid.FromRows(rows)), &Request{})
}

// ask returns the JSON that answers a line.
func ask(t testing.TB, s *Session, scratch *Scratch, line string) string {
	t.Helper()
	var out strings.Builder
	e := Encoder{Write: func(part []byte) error { out.Write(part); return nil }}
	var r Request
	err := r.ParseJSON([]byte(line), &Request{})
	if err == nil {
		err = s.Answer(t.Context(), &r, scratch, func(a Answer) error { return e.Encode(r.ID, a) })
	}
	if err != nil {
		maptest.Check(e.EncodeError(r.ID, err))
	}
	return strings.TrimSpace(out.String())
}

// converse sends each line of a script, up to its " → ", and wants the answer to
// hold what follows. There, … stands for any text.
func converse(t *testing.T, s *Session, script string) {
	t.Helper()
	var scratch Scratch
	for exchange := range strings.Lines(strings.TrimSpace(script)) {
		line, want, _ := strings.Cut(strings.TrimSpace(exchange), " → ")
		got := ask(t, s, &scratch, line)
		rest, ok := got, want != ""
		for part := range strings.SplitSeq(want, "…") {
			if ok {
				_, rest, ok = strings.Cut(rest, part)
			}
		}
		if !ok {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestCodes(t *testing.T) {
	converse(t, sessionOf("S.#", ".3G"), `
		{"from":[3,0]} → "code":"off_map"}
		{"from":[1e12,0]} → "code":"off_map"}
		{"to":[2,0]} → "code":"blocked"}
		{"algo":"bfs"} → "code":"not_exact"}
		{"moves":5} → "code":"bad_request"}
		nonsense → "code":"bad_request"}`)
}

func TestErrorsInJSONNameKeys(t *testing.T) {
	converse(t, sessionOf(".."), `
		{} → give \"from\": [x,y]
		{"op":"view","facing":0} → needs both \"facing\" and \"angle\"
		{"from":[0,0],"to":[1,0],"cost_only":true,"smooth":true} → \"cost_only\" cannot go with \"smooth\"`)
}

func TestCostOnly(t *testing.T) {
	converse(t, sessionOf("S.#.", ".3G#"), `
		{} → "cells":[[0,0],
		{"cost_only":true} → {"status":"found","cost":5,"cells":[],"end":[2,1],"jumps":null,
		{"cost_only":true,"to":[0,0]} → {"status":"found","cost":0,"cells":[],"end":[0,0],
		{"cost_only":true,"to":[3,0]} → {"status":"no_path","cost":null,"cells":[],"end":null,
		{"cost_only":true,"to":[3,0],"nearest":true} → {"status":"nearest","cost":5,"cells":[],"end":[2,1],`)
}

func TestSparseFields(t *testing.T) {
	converse(t, newSession(t), `
		{"op":"field","sparse":true} → {"reached":[[0,0,0],[1,0,1],[0,1,1],[1,1,4],[2,1,5]]}
		{"op":"field","sparse":true,"to":[2,1],"max_cost":1} → {"reached":[[1,1,1],[2,1,0]],"next":[[2,1],null]}
		{"op":"field","sparse":true,"to":[2,1],"max_cost":1,"turn_cost":1} → {"reached":[[1,1,1],[2,1,0]]}
		{"op":"field","sparse":true,"max_cost":0,"world":true} → {"reached":[[0,0,0]],"points":[[1,1]]}
		{"op":"field","max_cost":0} → {"costs":[[0,null,null],[null,null,null]]}`)
}

// BenchmarkRange gives a unit's range, and all of a closed room, on maps of two sizes.
func BenchmarkRange(b *testing.B) {
	for _, side := range []int{512, 4096} {
		s := NewSession(maptest.Must(grid.New(side, side)), &Request{})
		ask(b, s, new(Scratch), `{"op":"set_cell","area":[[15,0,1,8],[0,7,15,1]],"terrain":"#"}`)
		benchmarkLines(b, s, `"op":"field",`, map[string]string{
			"dense":  `"from":[99,99],"max_cost":7`,
			"sparse": `"from":[99,99],"max_cost":7,"sparse":true`,
			"room":   `"from":[0,0],"sparse":true`,
		})
	}
}

// benchmarkLines times some lines, by name, that begin with the same keys.
func benchmarkLines(b *testing.B, s *Session, common string, lines map[string]string) {
	var scratch Scratch
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		b.Run(strconv.Itoa(s.m.Width())+"/"+name, func(b *testing.B) {
			line := "{" + common + lines[name] + "}"
			answer := ask(b, s, &scratch, line)
			if strings.Contains(answer, `"error"`) {
				b.Fatal(answer)
			}
			for b.Loop() {
				ask(b, s, &scratch, line)
			}
			b.ReportMetric(float64(len(answer)), "bytes/answer")
		})
	}
}

func TestTrace(t *testing.T) {
	s := sessionOf("..#.", "....")
	maptest.Check(s.m.SetFrame(grid.Frame{CellWidth: 2, CellHeight: 2}))
	converse(t, s, `
		{"op":"view","from":[0,0],"to":[3,0],"trace":true} → {"visible":false,"line":[[0,0],[1,0]],"hit":{"cell":[2,0]}}
		{"op":"view","from":[0,0],"to":[2,0],"trace":true} → {"visible":true,"line":[[0,0],[1,0]],"hit":{"cell":[2,0]}}
		{"op":"view","from":[2,0],"to":[0,0],"trace":true} → {"visible":false,"line":[[2,0]],"hit":{"cell":[2,0]}}
		{"op":"view","from":[0,1],"to":[2,1],"trace":true,"radius":1} → {"visible":false,"line":[[0,1],[1,1],[2,1]],"hit":null}
		{"op":"set_wall","at":[1,1],"side":"east"} → "ok"
		{"op":"view","from":[0,1],"to":[3,1],"trace":true} → "line":[[0,1],[1,1]],"hit":{"wall":{"at":[1,1],"side":"east"}}}
		{"op":"view","from":[1,1],"to":[3,1],"trace":true,"world":true} → "distance":2,"line":[[0,0],[1,0]],"hit":null,"points":[[1,1],[3,1]]}
		{"op":"view","from":[0,0],"to":[1,0]} → {"visible":true}
		{"op":"view","from":[0,0],"trace":true} → \"trace\" needs \"to\"`)
}
