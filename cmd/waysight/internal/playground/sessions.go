package playground

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"net/http"
	"slices"
	"sync"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
)

// errExpired makes the page send its board again.
var errExpired = errors.New("the server no longer has this map")

// A session is the server's copy of one tab's board. The page sends its calls
// one at a time, which keeps their changes in order.
type session struct {
	*answer.Session
	id, name string
	cells    int
	scratch  sync.Pool // of *answer.Scratch
}

// sessions keeps those that were used last, within a limit on their cells.
type sessions struct {
	mu     sync.Mutex
	recent []*session // the latest last
}

const mostSessions = 16

func (all *sessions) create(r *http.Request) (message, error) {
	var b board
	files, err := readMessage(r, &b)
	if err != nil {
		return message{}, err
	}
	b.cells, b.walls = files["cells"], files["walls"]
	m, err := b.toMap()
	if err != nil {
		return message{}, err
	}
	s := &session{Session: answer.NewSession(m, &answer.Request{}), id: rand.Text(), name: b.Name, cells: m.Width() * m.Height()}
	s.scratch.New = func() any { return new(answer.Scratch) }
	all.add(s)
	return message{head: map[string]string{"id": s.id}}, nil
}

func (all *sessions) add(s *session) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.recent = append(all.recent, s)
	cells := 0
	for i, s := range slices.Backward(all.recent) {
		cells += s.cells
		if cells > 2*maxCells || len(all.recent)-i > mostSessions {
			all.recent = slices.Delete(all.recent, 0, i+1)
			return
		}
	}
}

func (all *sessions) find(id string) *session {
	all.mu.Lock()
	defer all.mu.Unlock()
	i := slices.IndexFunc(all.recent, func(s *session) bool { return s.id == id })
	if i < 0 {
		return nil
	}
	s := all.recent[i]
	all.recent = append(slices.Delete(all.recent, i, i+1), s)
	return s
}

// A call brings a session up to date, and then asks something of it.
type call struct {
	Cells   [][2]int        `json:"cells"` // each an index and its new byte
	Walls   [][2]int        `json:"walls"`
	Marks   marks           `json:"marks"`
	Request json.RawMessage `json:"request"` // as a line of the batch command
	Trace   bool            `json:"trace"`
}

func (all *sessions) endpoint(serve func(*session, *http.Request, *call) (message, error)) endpoint {
	return func(r *http.Request) (message, error) {
		var c call
		if _, err := readMessage(r, &c); err != nil {
			return message{}, err
		}
		s := all.find(r.PathValue("id"))
		if s == nil {
			return message{}, errExpired
		}
		if err := s.Edit(c.applyTo); err != nil {
			return message{}, err
		}
		return serve(s, r, &c)
	}
}

func (c *call) applyTo(m *grid.Map) error {
	terrains := m.Terrains()
	for _, change := range c.Cells {
		index, kind := change[0], change[1]
		if kind < 0 || kind >= len(terrains) {
			return fmt.Errorf("the map has no terrain number %d", kind)
		}
		if err := m.Set(image.Pt(index%m.Width(), index/m.Width()), terrains[kind]); err != nil {
			return err
		}
	}
	for _, change := range c.Walls {
		if err := setWall(m, change[0], byte(change[1])); err != nil {
			return err
		}
	}
	return c.Marks.applyTo(m)
}
