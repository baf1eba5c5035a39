package playground

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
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

// dropping takes each file's path, then its content.
func dropping(pairs ...string) message {
	paths, files := []string{}, map[string][]byte{}
	for i := 0; i < len(pairs); i += 2 {
		paths, files[strconv.Itoa(i/2)] = append(paths, pairs[i]), []byte(pairs[i+1])
	}
	return message{map[string]any{"paths": paths}, files}
}

func upload(t *testing.T, handler http.Handler, m *grid.Map, name string) (id string) {
	b := maptest.Must(newBoard(m, name))
	_, head := exchange(t, handler, "POST", "/api/sessions", message{map[string]any{"board": b}, b.files()})
	return head["id"].(string)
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
		_, head := exchange(t, handler, "POST", "/api/open", dropping("robot.yaml", robot))
		if problems := fmt.Sprint(head["problems"]); !strings.Contains(problems, "that were given") {
			t.Errorf("got %v", head)
		}
	}
	_, head := exchange(t, handler, "GET", "/api/maps/floor.pgm", message{})
	wantError(t, head, "no built-in map")
}

func TestLimits(t *testing.T) {
	handler := newHandler(t, "yard.txt")
	huge := message{nil, map[string][]byte{"huge.txt": make([]byte, maxBody)}}
	if status, _ := exchange(t, handler, "POST", "/api/open", huge); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a huge body gets %d", status)
	}
	_, head := exchange(t, handler, "GET", "/api/maps/blank?width=5000&height=5000&layout=square", message{})
	wantError(t, head, "too large for the playground")
}

func TestSessions(t *testing.T) {
	handler := newHandler(t, "yard.txt")
	m, _ := grid.FromRows([]string{"S.G"})
	var ids []string
	for range mostSessions + 1 {
		ids = append(ids, upload(t, handler, m, "it's.txt"))
	}
	ask := func(session int, c call) map[string]any {
		c.Marks = marks{cell{0, 0}, []cell{{2, 0}}}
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
	wantError(t, ask(2, call{Walls: [][2]int{{-1, stopsBoth}}}), "outside the map")
	wantError(t, ask(2, call{Request: json.RawMessage(`{"op":"set_cell"}`)}), "not a query")
	ask(2, call{Number: 2})
	wantError(t, ask(2, call{Number: 1}), "a later call")
}

func TestMemoryIsBoundedAsAWhole(t *testing.T) {
	const budget, tabs = 24 << 20, 8 // each of which takes about 10 MiB
	runtime.GC()
	s := &server{sessions: sessions{budget: heapBytes() + budget}}
	handler := s.routes()
	var id string
	for range tabs {
		id = upload(t, handler, maptest.Must(grid.New(512, 512)), "m")
		for cost := range 4 {
			c := call{Marks: marks{Goals: []cell{{511, 511}}}, Request: fmt.Appendf(nil, `{"terrain":{"floor":%d}}`, 1+cost)}
			if _, head := exchange(t, handler, "POST", "/api/sessions/"+id+"/answer", message{head: c}); head["error"] != nil {
				t.Fatal(head)
			}
		}
	}
	runtime.GC()
	if kept := len(s.sessions.recent); heapBytes() > s.sessions.budget || kept < 2 || kept == tabs || s.sessions.find(id) == nil {
		t.Errorf("%d sessions are kept, and the heap is %d of %d", kept, heapBytes(), s.sessions.budget)
	}
}
