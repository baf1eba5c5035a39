package playground

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"image"
	"math"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/cmd/waysight/internal/scenes"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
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
	Shot         *shot           `json:"shot,omitempty"`
	Agents       []agent         `json:"agents,omitzero"`
	Ticks        int             `json:"ticks"`
	Arrivals     int             `json:"arrivals"`
}

// A shot is a line of fire.
type shot struct {
	Cells []cell   `json:"cells"`
	Hit   *[2]cell `json:"hit"` // as in a [render.Hit]
}

// answer also says how long the answer took. A first one includes compiling
// new rules and waking a cold processor, so a quick one is timed again.
func (s *session) answer(r *http.Request, c *call) (reply message, _ error) {
	const quick = 25 * time.Millisecond
	request, err := c.parse()
	if err == nil && request.Op == answer.Agents {
		return s.roam(r.Context(), request, c)
	}
	for try := 0; reply.head == nil && err == nil; try++ {
		began := time.Now()
		err = s.Answer(r.Context(), request, &s.scratch, func(a answer.Answer) (err error) {
			if took := time.Since(began); try > 0 || took >= quick {
				reply, err = s.pack(request, a, took)
			}
			return err
		})
	}
	if errors.Is(err, route.ErrNotExact) { // which names searches, and holds no text of the user's
		err = errors.New(searchName.ReplaceAllStringFunc(err.Error(), func(word string) string { return cmp.Or(c.Labels[word], word) }))
	}
	return reply, err
}

var searchName = regexp.MustCompile(`\b(bfs|dijkstra|astar|jps)\b`)

func (s *session) pack(request *answer.Request, a answer.Answer, took time.Duration) (_ message, err error) {
	files := map[string][]byte{}
	head := outcome{Summary: a.Summary(), Command: s.commandLine(request), Microseconds: took.Seconds() * 1e6}
	switch scene := scenes.Of(a); {
	case scene.Heat != nil:
		files["costs"], files["next"], head.Cells = packField(scene)
		head.Highest = scene.Heat.Max
	case scene.Lit != nil:
		files["seen"], head.Cells = packView(scene)
		head.Shot = shotOf(scene)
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

func shotOf(s *render.Scene) *shot {
	if s.Path == nil {
		return nil
	}
	line := &shot{}
	for _, p := range s.Path {
		line.Cells = append(line.Cells, cellOf(p))
	}
	if s.Hit != nil {
		line.Hit = &[2]cell{cellOf(s.Hit.Cell), cellOf(s.Hit.Beyond)}
	}
	return line
}

func packCells(cells []image.Point, width int) (packed []byte) {
	for _, p := range cells {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(p.Y*width+p.X))
	}
	return packed
}

// packField gives each cell a float32, negative if it has no cost, and a byte
// for its next step: 3×(dy+1) + dx+1. A step along a link is given as none.
func packField(s *render.Scene) (costs, next []byte, reached int) {
	const stay = 4
	width, cells := s.Map.Width(), s.Map.Width()*s.Map.Height()
	costs, next = make([]byte, 4*cells), bytes.Repeat([]byte{stay}, cells)
	for i := range cells {
		p := pointAt(i, width)
		cost, ok := s.Heat.Cost(p)
		if ok {
			reached++
		} else {
			cost = -1
		}
		binary.LittleEndian.PutUint32(costs[4*i:], math.Float32bits(float32(cost)))
		if ok && s.Heat.Next != nil {
			if to, ok := s.Heat.Next(p); ok && to.Sub(p).In(image.Rect(-1, -1, 2, 2)) {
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
