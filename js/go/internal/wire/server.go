package wire

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/waysight/waysight/internal/errcode"
)

// Op answers one kind of call. It must read all its input before it calls back to JavaScript, and write
// only after that, since the function there may make calls of its own.
type Op func(in *Reader, out *Message) error

// Refusal is what an Op may panic with, to fail for a reason that is no fault of its own.
type Refusal string

// Server answers calls, which name an Op by its place in the order of their names. The call -1 lists those.
type Server struct {
	Request, Reply Message

	names []string
	ops   []Op
	in    Reader
}

// NewServer returns one for some ops.
func NewServer(ops map[string]Op) *Server {
	s := &Server{names: slices.Sorted(maps.Keys(ops))}
	for _, name := range s.names {
		s.ops = append(s.ops, ops[name])
	}
	return s
}

// Reserve gives the request room for at least so much.
func (s *Server) Reserve(numbers, bytes int) {
	s.Request.Numbers, s.Request.Bytes = slices.Grow(s.Request.Numbers[:0], numbers), slices.Grow(s.Request.Bytes[:0], bytes)
}

// Call answers a request of some length. If it reports false, the reply is an error's code and text.
func (s *Server) Call(op, numbers, bytes int) (ok bool) {
	// A panic that left an export would break the next collection.
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Refusal:
			s.fail(errors.New(string(cause)))
		default:
			s.fail(fmt.Errorf("a fault in the engine: %v", cause))
		}
	}()
	s.in.Message, s.Reply = Message{s.Request.Numbers[:numbers], s.Request.Bytes[:bytes]}, s.Reply.emptied()
	if op < 0 {
		List(&s.Reply, slices.Values(s.names), s.Reply.Text)
		return true
	}
	if err := s.ops[op](&s.in, &s.Reply); err != nil {
		s.fail(err)
		return false
	}
	return true
}

func (s *Server) fail(err error) {
	s.Reply = s.Reply.emptied()
	s.Reply.Text(errcode.Of(err))
	s.Reply.Text(err.Error())
}

// Resume must follow each call back to JavaScript, whose own calls will have left a reply.
func (s *Server) Resume() { s.Reply = s.Reply.emptied() }

func (m Message) emptied() Message { return Message{m.Numbers[:0], m.Bytes[:0]} }
