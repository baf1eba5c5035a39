package answer

import (
	"fmt"
	"image"
	"sync"
	"testing"
)

func parsed(t *testing.T, line string, base *Request) *Request {
	t.Helper()
	r := new(Request)
	if err := r.ParseJSON([]byte(line), base); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEditsWaitUntilAnAnswerHasBeenUsed(t *testing.T) {
	s := newSession(t)
	// Every path crosses 1,1, and two cells of floor.
	agreesWithMap := func(a Answer) error {
		path, ok := a.(*PathAnswer)
		if want := 2 + a.Map().At(image.Pt(1, 1)).Cost; ok && path.Path.Cost() != want {
			return fmt.Errorf("the path costs %v, and on its map %v", path.Path.Cost(), want)
		}
		return nil
	}
	var all sync.WaitGroup
	for _, line := range []string{
		`{}`, `{"jump_cost":1}`, `{"op":"set_cell","at":[1,1],"terrain":"5"}`, `{"op":"set_cell","at":[1,1],"terrain":"7"}`,
	} {
		r := parsed(t, line, &Request{})
		all.Go(func() {
			var scratch Scratch
			for range 20000 {
				if err := s.Answer(t.Context(), r, &scratch, agreesWithMap); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	all.Wait()
}
