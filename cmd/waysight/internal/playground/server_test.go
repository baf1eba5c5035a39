package playground

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
)

// newHandler serves a map whose path runs straight along the middle row.
func newHandler(t *testing.T, name string) http.Handler {
	m, err := grid.FromRows([]string{".......", ".......", ".S...G.", ".......", "......."})
	if err != nil {
		t.Fatal(err)
	}
	handler, err := New(Options{Map: m, Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return handler
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	handler, err := New(Options{Host: "desk.example"})
	if err != nil {
		t.Fatal(err)
	}
	reachedAt := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP("192.0.2.1")})
	for _, c := range []struct {
		host, path, header, value string
		want                      int
	}{
		{"127.0.0.1:7171", "/", "", "", 200},
		{"LOCALHOST:1", "/main.js", "", "", 200},
		{"[::1]:7171", "/api/maps", "Origin", "http://[::1]:7171", 200},
		{"desk.example:7171", "/", "", "", 200},
		{"192.0.2.1:7171", "/", "", "", 200},
		{"localhost", "/", "Sec-Fetch-Site", "cross-site", 200},
		{"192.0.2.2:7171", "/", "", "", 403},
		{"other.example", "/", "", "", 403},
		{"localhost.other.example", "/api/maps", "", "", 403},
		{"", "/", "", "", 403},
		{"localhost:1", "/api/maps", "Origin", "http://localhost:2", 403},
		{"localhost", "/api/maps", "Origin", "null", 403},
		{"localhost", "/api/maps", "Sec-Fetch-Site", "same-site", 403},
		{"localhost", "/server.go", "", "", 404},
	} {
		r, w := httptest.NewRequestWithContext(reachedAt, "GET", c.path, nil), httptest.NewRecorder()
		r.Host = c.host
		r.Header.Set(c.header, c.value)
		if handler.ServeHTTP(w, r); w.Code != c.want {
			t.Errorf("%+v: got %d", c, w.Code)
		}
	}
}

// exchange sends a message to a handler, with no network, and returns the reply's head.
func exchange(t *testing.T, handler http.Handler, method, path string, sent message) (status int, head map[string]any) {
	t.Helper()
	form, w := httptest.NewRecorder(), httptest.NewRecorder()
	if err := sent.write(form); err != nil {
		t.Fatal(err)
	}
	r := httptest.NewRequest(method, "http://localhost"+path, form.Body)
	r.Header = form.Header()
	if handler.ServeHTTP(w, r); w.Code == http.StatusOK {
		if _, err := readMessage(&http.Request{Header: w.Header(), Body: io.NopCloser(w.Body)}, &head); err != nil {
			t.Fatal(err)
		}
	}
	return w.Code, head
}

func wantError(t *testing.T, head map[string]any, want string) {
	t.Helper()
	if got, _ := head["error"].(string); !strings.Contains(got, want) {
		t.Errorf("got %v, want an error with %q", head, want)
	}
}

func TestRequestsReachNoFile(t *testing.T) {
	handler := newHandler(t, "yard.txt")
	t.Chdir(t.TempDir())
	if err := os.WriteFile("floor.pgm", []byte("P2 1 1 255 255\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	absolute, _ := filepath.Abs("floor.pgm")
	for _, name := range []string{"floor.pgm", absolute} {
		robot := "image: " + name + "\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.1\n"
		_, head := exchange(t, handler, "POST", "/api/open", message{nil, map[string][]byte{"robot.yaml": []byte(robot)}})
		wantError(t, head, "that were given")
	}
	_, head := exchange(t, handler, "GET", "/api/maps/floor.pgm", message{})
	wantError(t, head, "no built-in map")
}

func TestADroppedWorldOpensWhole(t *testing.T) {
	room := []byte(`<map width="2" height="1" tilewidth="8" tileheight="8"/>`)
	_, head := exchange(t, newHandler(t, "yard.txt"), "POST", "/api/open", message{nil, map[string][]byte{
		"0_0.tmx": room, "2_0.tmx": room, "town.world": []byte(`{"patterns": [{"regexp": "(\\d)_(\\d)", "multiplierX": 16}]}`),
	}})
	if head["width"] != 6.0 {
		t.Errorf("got %v", head)
	}
}

func TestDroppedFilesSpeakOfFlags(t *testing.T) {
	drop := func(content string) map[string]any {
		_, head := exchange(t, newHandler(t, "yard.txt"), "POST", "/api/open", message{nil, map[string][]byte{"Options.Solid.csv": []byte(content)}})
		return head
	}
	wantError(t, drop("0,7\n"), "Options.Solid.csv:1:3: the value 7 is neither 0, floor, nor 1, rock: list the rock values with --solid,")
	if notes := fmt.Sprint(drop("0,1\n")["notes"]); !strings.Contains(notes, "use --solid 0") {
		t.Errorf("the notes are %s", notes)
	}
}

func TestLimits(t *testing.T) {
	handler := newHandler(t, "yard.txt")
	huge := message{nil, map[string][]byte{"huge.txt": make([]byte, maxBody)}}
	if status, _ := exchange(t, handler, "POST", "/api/open", huge); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a huge body gets %d", status)
	}
	_, head := exchange(t, handler, "GET", "/api/maps/blank?width=5000&height=5000", message{})
	wantError(t, head, "too large for the playground")
}

func TestSessions(t *testing.T) {
	handler := newHandler(t, "yard.txt")
	m, _ := grid.FromRows([]string{"S.G"})
	b, _ := newBoard(m, "it's.txt")
	var ids []string
	for range mostSessions + 1 {
		_, head := exchange(t, handler, "POST", "/api/sessions", b.message())
		ids = append(ids, head["id"].(string))
	}
	ask := func(session int, c call) map[string]any {
		c.Marks = b.Marks
		if c.Request == nil {
			c.Request = json.RawMessage("{}")
		}
		_, head := exchange(t, handler, "POST", "/api/sessions/"+ids[session]+"/answer", message{head: c})
		return head
	}
	if head := ask(0, call{}); head["expired"] != true {
		t.Errorf("the oldest was kept: %v", head)
	}
	if head := ask(1, call{Cells: [][2]int{{1, 1}}}); head["summary"] != "No path from 0,0 to 2,0." {
		t.Errorf("after an edit: %v", head)
	}
	if head := ask(2, call{}); !strings.HasPrefix(head["summary"].(string), "Cost 2") || head["command"] != `waysight path 'it'\''s.json'` {
		t.Errorf("in another session: %v", head)
	}
	wantError(t, ask(2, call{Cells: [][2]int{{0, 99}}}), "no terrain number 99")
	wantError(t, ask(2, call{Cells: [][2]int{{-1, 0}}}), "outside the map")
	wantError(t, ask(2, call{Walls: [][2]int{{999, stopsBoth}}}), "outside the map")
	wantError(t, ask(2, call{Request: json.RawMessage(`{"op":"set_cell"}`)}), "not a query")
}

func TestABoardLosesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	coin := func() bool { return rng.IntN(2) == 0 }
	for range 100 {
		m, err := grid.FromRows([]string{"S.#G", "3~.G", "...."}, grid.Terrain{Name: "mist", Char: '~', Cost: 0.25, Opaque: true})
		if err == nil {
			err = m.SetFrame(grid.Frame{OriginX: -0.1, CellWidth: 0.05, CellHeight: 3, Unit: "m", YUp: true})
		}
		for i := 0; i < 20 && err == nil; i++ {
			w := grid.Wall{}.WithHeight(rng.IntN(10)).WithSolid(coin()).WithOpaque(coin()).WithOneWay(coin())
			err = m.SetWall(image.Pt(rng.IntN(4), rng.IntN(3)), grid.Dir(rng.IntN(4)), w)
		}
		if err != nil {
			t.Fatal(err)
		}
		m.SetMeta([]byte(`{"n": 12345678901234567890}`))
		sent, _ := newBoard(m.Clone(), "m")
		text, _ := json.Marshal(sent)
		received := board{cells: sent.cells, walls: sent.walls}
		if err := json.Unmarshal(text, &received); err != nil {
			t.Fatal(err)
		}
		got, err := received.toMap()
		if err != nil || received.Marks.applyTo(got) != nil || !got.Equal(m) || !bytes.Equal(got.Meta(), m.Meta()) {
			t.Fatalf("the map changed (%v): %s", err, text)
		}
	}
}

func TestWhatThePageCannotShowIsRefused(t *testing.T) {
	for want, c := range map[string]struct{ options, file, text string }{
		"z.txt: the map has hexes":   {"--layout hex-odd-q", "z.txt", "..\n"},
		"z.json: the map has hexes":  {"", "z.json", `{"waysight": 2, "layout": "hex-odd-r", "rows": ["."]}`},
		"z.json: the map has links":  {"", "z.json", `{"waysight": 2, "rows": [".."], "links": [{"from": [0,0], "to": [1,0]}]}`},
		"z.json: the map has floors": {"", "z.json", "\ufeff" + `{"waysight": 2, "floors": [{"name": "cellar", "file": "cellar.tmx"}]}`},
	} {
		files := map[string][]byte{c.file: []byte(c.text)}
		if strings.Contains(c.text, "cellar.tmx") { // which alone would open
			files["cellar.tmx"] = []byte(`<map width="2" height="1" tilewidth="8" tileheight="8"/>`)
		}
		_, head := exchange(t, newHandler(t, "yard.txt"), "POST", "/api/open", message{map[string]string{"options": c.options}, files})
		wantError(t, head, want+": the playground cannot show that yet, but the commands")
	}
}
