package playground

import (
	"errors"
	"net/http"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
)

// errExpired makes the page send its board again.
var errExpired = errors.New("the server no longer has this map")

const (
	mostSessions = 16
	mostBytes    = 512 << 20
)

// sessions keeps those that were used last.
type sessions struct {
	budget uint64 // for the whole heap, in bytes

	mu     sync.Mutex
	recent []*session // the latest last
}

func (all *sessions) create(r *http.Request) (message, error) {
	var head struct {
		Board    board  `json:"board"`
		Replaces string `json:"replaces"` // the tab's last session
	}
	files, err := readMessage(r, &head)
	if err != nil {
		return message{}, err
	}
	head.Board.cells, head.Board.walls = files["cells"], files["walls"]
	s, err := newSession(&head.Board)
	if err != nil {
		return message{}, err
	}
	defer all.trim()
	all.mu.Lock()
	defer all.mu.Unlock()
	all.recent = append(slices.DeleteFunc(all.recent, func(s *session) bool { return s.id == head.Replaces }), s)
	return message{head: map[string]string{"id": s.id}}, nil
}

// trim lets the oldest sessions go, all but the latest if need be. It asks the
// heap, since what a session holds depends on its rules and queries.
func (all *sessions) trim() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for len(all.recent) > mostSessions || all.isOverBudget() && len(all.recent) > 1 {
		all.recent = slices.Delete(all.recent, 0, 1)
	}
}

func (all *sessions) isOverBudget() bool {
	if heapBytes() > all.budget {
		debug.FreeOSMemory() // so as not to count garbage
	}
	return heapBytes() > all.budget
}

func heapBytes() uint64 {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	return heap[0].Value.Uint64()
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
		defer all.trim()
		s.mu.Lock()
		defer s.mu.Unlock()
		if err := s.update(&c); err != nil {
			return message{}, err
		}
		return serve(s, r, &c)
	}
}
