package playground

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/cmd/waysight/internal/scenes"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
)

// An outcome is the head of an answer: see page/engine.js.
type outcome struct {
	Summary      string          `json:"summary"`
	Command      string          `json:"command"`
	Microseconds float64         `json:"microseconds"`
	Path         json.RawMessage `json:"path,omitempty"`  // as the path command gives it
	Jumps        []int           `json:"jumps,omitempty"` // which of its steps
	Cells        int             `json:"cells"`           // in a field or a view
	Highest      float64         `json:"highest"`         // cost in a field
}

// answer also says how long the answer took. A first one includes compiling
// new rules and waking a cold processor, so a quick one is timed again.
func (s *session) answer(r *http.Request, c *call) (reply message, err error) {
	const quick = 25 * time.Millisecond
	var request answer.Request
	if err := c.parse(&request); err != nil {
		return message{}, err
	}
	scratch := s.scratch.Get().(*answer.Scratch)
	defer s.scratch.Put(scratch)
	for try := 0; reply.head == nil && err == nil; try++ {
		began := time.Now()
		err = s.Answer(r.Context(), &request, scratch, func(a answer.Answer) (err error) {
			if took := time.Since(began); try > 0 || took >= quick {
				reply, err = s.pack(&request, a, took)
			}
			return err
		})
	}
	return reply, err
}

func (s *session) pack(request *answer.Request, a answer.Answer, took time.Duration) (_ message, err error) {
	files := map[string][]byte{}
	head := outcome{Summary: a.Summary(), Command: s.commandLine(request), Microseconds: took.Seconds() * 1e6}
	switch scene := scenes.Of(a); {
	case scene.Heat != nil:
		files["costs"], files["next"], head.Cells = packField(scene)
		head.Highest = scene.Heat.Max
	case scene.Lit != nil:
		files["seen"], head.Cells = packView(scene)
	default:
		head.Jumps = scene.Jumps
		encoder := answer.Encoder{Write: func(part []byte) error {
			head.Path = append(head.Path, part...)
			return nil
		}}
		err = encoder.Encode(nil, a)
	}
	if path, ok := a.(*answer.PathAnswer); ok && request.ListExpansions {
		files["expansions"] = packCells(path.Expansions, a.Map().Width())
	}
	return message{head, files}, err
}

func (c *call) parse(request *answer.Request) error {
	if err := request.ParseJSON(c.Request, &answer.Request{}); err != nil {
		return err
	}
	if !request.Op.IsDrawn() {
		return fmt.Errorf("%v is not a query that can be drawn", request.Op)
	}
	request.ListExpansions = c.Trace && request.Op == answer.Path
	return nil
}

func packCells(cells []image.Point, width int) (packed []byte) {
	for _, p := range cells {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(p.Y*width+p.X))
	}
	return packed
}

// packField gives each cell a float32, negative if it has no cost, and a byte
// for its next step: 3×(dy+1) + dx+1.
func packField(s *render.Scene) (costs, next []byte, reached int) {
	const stay = 4
	width, cells := s.Map.Width(), s.Map.Width()*s.Map.Height()
	costs, next = make([]byte, 4*cells), bytes.Repeat([]byte{stay}, cells)
	for i := range cells {
		p := image.Pt(i%width, i/width)
		cost, ok := s.Heat.Cost(p)
		if ok {
			reached++
		} else {
			cost = -1
		}
		binary.LittleEndian.PutUint32(costs[4*i:], math.Float32bits(float32(cost)))
		if ok && s.Heat.Next != nil {
			if to, ok := s.Heat.Next(p); ok {
				next[i] = byte(stay + 3*(to.Y-p.Y) + to.X - p.X)
			}
		}
	}
	return costs, next, reached
}

func packView(s *render.Scene) (seen []byte, count int) {
	width := s.Map.Width()
	seen = make([]byte, width*s.Map.Height())
	for y := range s.Map.Height() {
		for x := range width {
			if s.Lit(image.Pt(x, y)) {
				seen[y*width+x] = 1
				count++
			}
		}
	}
	return seen, count
}

var plainWord = regexp.MustCompile(`^[\w./,=+-]+$`)

// commandLine returns the command that gives the same answer from the map as
// it would be downloaded.
func (s *session) commandLine(request *answer.Request) string {
	file := s.name + ".json"
	if strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	words := append([]string{"waysight", request.Op.String(), file}, request.Args()...)
	if request.ListExpansions {
		words = append(words, "--show-expanded")
	}
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(wording.Printable(word), "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

func (s *session) download(r *http.Request, c *call) (_ message, err error) {
	var file bytes.Buffer
	switch kind := r.PathValue("kind"); kind {
	case "json":
		err = s.Read(func(m *grid.Map) error { return mapfile.Write(&file, m, mapfile.SaveOptions{}) })
	case "png":
		err = s.draw(r.Context(), c, &file, render.PNG)
	case "svg":
		err = s.draw(r.Context(), c, &file, render.SVG)
	default:
		err = fmt.Errorf("there is no download of the kind %q", kind)
	}
	return message{struct{}{}, map[string][]byte{"file": file.Bytes()}}, err
}

// draw draws what the page shows: the answer, or if the query is wrong, the map.
func (s *session) draw(ctx context.Context, c *call, w io.Writer, picture func(io.Writer, *render.Scene) error) error {
	scratch := s.scratch.Get().(*answer.Scratch)
	defer s.scratch.Put(scratch)
	var request answer.Request
	if c.parse(&request) == nil {
		var drawErr error
		if s.Answer(ctx, &request, scratch, func(a answer.Answer) error {
			drawErr = picture(w, scenes.Of(a))
			return nil
		}) == nil {
			return drawErr
		}
	}
	return s.Read(func(m *grid.Map) error { return picture(w, &render.Scene{Map: m}) })
}
