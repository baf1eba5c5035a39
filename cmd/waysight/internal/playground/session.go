package playground

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
)

// A session is the server's copy of one tab's board. The page sends its calls
// one at a time, which keeps their changes in order.
type session struct {
	*answer.Session
	id, name string
	palette  []grid.Terrain // as the page numbers them

	mu      sync.Mutex // held during a call
	latest  int        // the number of the last
	scratch answer.Scratch
	troop   troop
}

func newSession(b *board) (*session, error) {
	m, err := b.toMap()
	if err != nil {
		return nil, err
	}
	s := &session{Session: answer.NewSession(m, &answer.Request{}), id: rand.Text(), name: b.Name, palette: b.palette()}
	s.LimitRouters(1) // the page has one set of rules at a time
	return s, nil
}

// A call brings a session up to date, and then asks something of it.
type call struct {
	Number int      `json:"number"` // it rises, so that one that the page gave up cannot undo a later one
	Cells  [][2]int `json:"cells"`  // each an index and its new byte
	Walls  [][2]int `json:"walls"`
	Links  links    `json:"links"` // all of them, or nil if none has changed
	Marks  marks    `json:"marks"`

	Request json.RawMessage   `json:"request"` // as a line of the batch command
	Labels  map[string]string `json:"labels"`  // the page's words for its keys and searches
	Trace   bool              `json:"trace"`
	Agents  int               `json:"agents"`  // how many
	Advance bool              `json:"advance"` // they take a step
}

func (s *session) update(c *call) error {
	if c.Number < s.latest {
		return errors.New("a later call has come first")
	}
	s.latest = c.Number
	return s.Edit(func(m *grid.Map) error {
		for _, change := range c.Cells {
			index, kind := change[0], change[1]
			if kind < 0 || kind >= len(s.palette) {
				return fmt.Errorf("the map has no terrain number %d", kind)
			}
			if err := m.Set(pointAt(index, m.Width()), s.palette[kind]); err != nil {
				return err
			}
		}
		walls := wallPlaneOf(m)
		for _, change := range c.Walls {
			if err := walls.set(m, change[0], byte(change[1])); err != nil {
				return err
			}
		}
		if c.Links != nil {
			if err := c.Links.applyTo(m); err != nil {
				return err
			}
		}
		return c.Marks.applyTo(m)
	})
}

func (c *call) parse() (*answer.Request, error) {
	r := new(answer.Request)
	if err := r.ParseJSON(c.Request, &answer.Request{Labels: c.Labels}); err != nil {
		return nil, err
	}
	if !r.Op.IsDrawn() && r.Op != answer.Agents {
		return nil, fmt.Errorf("%v is not a query that can be drawn", r.Op)
	}
	r.ListExpansions = c.Trace && r.Op == answer.Path
	return r, nil
}
