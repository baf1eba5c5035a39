package answer

import (
	"encoding/json"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func newSession(t testing.TB) *Session {
	m, err := grid.FromRows([]string{"S.#", ".3G"})
	if err == nil {
		err = m.SetFrame(grid.Frame{CellWidth: 2, CellHeight: 2})
	}
	if err != nil {
		t.Fatal(err)
	}
	return NewSession(m, &Request{})
}

func TestNumbers(t *testing.T) {
	text := func(v float64) string {
		var e Encoder
		e.number(v)
		return string(e.buf)
	}
	for v, want := range map[float64]string{
		0: "0", 10: "10", 4 + 2*math.Sqrt2: "6.828427", 0.1 + 0.2: "0.3", -0.05: "-0.05", -1e-12: "0",
		0.9999999999: "1", 1.000001: "1.000001", math.Sqrt2 / 1000: "0.001414214", 2e15: "2e+15",
	} {
		if got := text(v); got != want {
			t.Errorf("%v is written %s, want %s", v, got, want)
		}
	}
	for n := -20; n < 20000; n++ {
		if got := string(appendInt(nil, n)); got != strconv.Itoa(n) {
			t.Fatalf("%d is written %s", n, got)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 10000 {
		v := math.Pow(10, rng.Float64()*18-3)
		if got, err := strconv.ParseFloat(text(v), 64); err != nil || math.Abs(got-v) > 5.1e-7*v {
			t.Fatalf("%v is written %s", v, text(v))
		}
	}
}

func TestArgsGiveTheRequestBack(t *testing.T) {
	var r Request
	line := `{"from":[1,2],"to":[[3,4],[5,6]],"moves":8,"corners":"strict","jump_cost":0,"terrain":{"a=b":"blocked","~":0.5},"smooth":true,"algo":"jps"}`
	if err := r.ParseJSON([]byte(line), &Request{}); err != nil {
		t.Fatal(err)
	}
	want := "--from 1,2 --to 3,4 --to 5,6 --moves 8 --jump-cost 0 --terrain a=b=blocked --terrain ~=0.5 --smooth --algo jps"
	if got := strings.Join(r.Args(), " "); got != want {
		t.Errorf("got %s", got)
	}
	for line, want := range map[string]string{
		`{"to_area":[1,2,3,4],"within":0,"in_sight":true,"extra":[[1,1,0],["trap",2.5]],"heading":"west"}`: "--to-area 1,2,3,4 --within 0 --in-sight --extra 1,1=0 --extra trap=2.5 --heading west",
		`{"op":"field","to":[[1,2,-3],[4,5]],"moves":8,"diagonal":1.5}`:                                    "--to 1,2=-3 --to 4,5 --moves 8 --diagonal 1.5",
	} {
		if got := strings.Join(parsed(t, line, &Request{}).Args(), " "); got != want {
			t.Errorf("%s gives %s", line, got)
		}
	}
}

func TestALineLeavesTheBaseRulesAlone(t *testing.T) {
	var base, r Request
	if err := base.ParseJSON([]byte(`{"jump_cost":1,"terrain":"a=1","size":2}`), &Request{}); err != nil {
		t.Fatal(err)
	}
	before := base.Args()
	if err := r.ParseJSON([]byte(`{"jump_cost":false,"terrain":"b=2","size":null}`), &base); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(r.Args(), " "); got != "--size 2 --terrain b=2" || !slices.Equal(base.Args(), before) {
		t.Errorf("the line has %s, and the base %v", got, base.Args())
	}
}

func TestEveryChoiceIsAccepted(t *testing.T) {
	for _, o := range options {
		for _, choice := range o.Choices {
			if err := o.Set(&Request{}, choice); err != nil {
				t.Errorf("--%s %s: %v", o.Name, choice, err)
			}
		}
	}
}

func TestWholeNumbersMayHaveAPoint(t *testing.T) {
	var r Request
	if err := r.ParseJSON([]byte(`{"moves":8.0,"size":2.0,"max_expanded":1e30}`), &Request{}); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(r.Args(), " "); got != "--moves 8 --size 2 --max-expanded 2147483647" {
		t.Errorf("got %s", got)
	}
}

func TestErrorsQuoteWhatWasGiven(t *testing.T) {
	for line, want := range map[string]string{
		`{"moves":8.5}`: `not "8.5"`,
		`{"size":1e12}`: "size 1e12: the number is too large",
		`{"op":"set_wall","at":[0,0],"side":"east","height":1e30}`: "height 1e30: the number is too large",
		`{"world":true,"from":[1e300,0]}`:                          "start 1e+300,0 (cell",
		`{"from":[1e-300,0]}`:                                      "from 1e-300,0 is not a cell",
		`{"op":"set_cell","at":[0,0],"terrain":"G"}`:               "G is a mark",
	} {
		var r Request
		err := r.ParseJSON([]byte(line), &Request{})
		if err == nil {
			err = newSession(t).Answer(t.Context(), &r, new(Scratch), func(Answer) error { return nil })
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestAnIDCannotBreakTheLine(t *testing.T) {
	var out string
	e := Encoder{Write: func(part []byte) error { out += string(part); return nil }}
	err := e.Encode([]byte("[1,\r\n\"\\r\"]"), edited{})
	if want := `{"id":[1,"\r"],"status":"ok"}` + "\n"; err != nil || out != want {
		t.Errorf("got %q, %v", out, err)
	}
}

// FuzzLine checks that any line gets one line of JSON, with the id that
// encoding/json finds in it.
func FuzzLine(f *testing.F) {
	for _, line := range []string{
		`{}`, ` { "id" : [ {"a,:\"]":1} ] , "to" : [ [ 1 , 0 ] ] } `, `{"id":"\\","op":"field","to":[0,0],"size":2}`,
		`{"op":"view","world":true,"from":[1.5,1],"radius":3,"facing":0,"angle":90}`, `{"op":"guard","piece":"eye","at":[]}`,
		`{"op":"set_wall","at":[0,0],"side":"east","one_way":true}`, `{"op":"set_cell","at":[0,0],"terrain":"9"}`,
		`{"terrain":{"3":"blocked"},"nearest":true,"smooth":true}`, `{"from":[[]],"id":1}`, `{"from":"a","to":["b",[0,0]]}`, `{"id":{"\ud800":1}}`,
		`{"to_area":[[1,0,9,9]],"within":1.5,"in_sight":true,"extra":[[0,1,2]]}`, `{"op":"field","to":[[0,0,-3],["a",1]],"max_cost":-1,"sparse":true}`,
		`{"from":[2,0],"escape":true,"heading":"west","max_expanded":1,"partial":true}`, `{"op":"connected","moves":8,"diagonal":1}`,
		`{"op":"set_overlay","name":"a","clear":true,"free":[0,0],"extra":[1,1,5],"avoid":[[0,1]]}`,
		`{"op":"set_link","from":["1",0,0],"to":"0:1,1","cost":1,"name":"a"}`, `{"to_area":["1",0,0,3,3],"world":true,"within":2,"link":"a=0"}`,
		`{"op":"agents","from":[[0,0],[1,1]],"to":[[1,1],[0,0]],"effort":1,"seed":2}`, `{"op":"set_agent","agent":1e3,"at":[0,0],"to":false,"hold":true}`, `{"op":"tick"}`,
	} {
		f.Add(line, false)
		f.Add(line, true)
	}
	lineEnds := strings.NewReplacer("\r", "", "\n", "")
	f.Fuzz(func(t *testing.T, line string, onHexFloors bool) {
		s := newSession(t)
		if onHexFloors {
			hexes := maptest.Must(s.m.WithLayout(grid.HexEvenQ))
			s = NewSession(maptest.Join(hexes, hexes), &Request{})
			maptest.Check(s.m.AddLink(grid.Link{To: image.Pt(0, 3), Name: "a"}))
		}
		var out []byte
		encoder := Encoder{Write: func(part []byte) error { out = append(out, part...); return nil }}
		var r Request
		parseErr := r.ParseJSON([]byte(line), &Request{})
		err := parseErr
		if err == nil {
			err = s.Answer(t.Context(), &r, new(Scratch), func(a Answer) error {
				if a.Summary() == "" || a.Map() == nil {
					t.Error("the answer cannot be shown")
				}
				return encoder.Encode(r.ID, a)
			})
		}
		if err != nil {
			err = encoder.EncodeError(r.ID, err)
		}
		var got, sent map[string]json.RawMessage
		if err != nil || json.Unmarshal(out, &got) != nil {
			t.Fatalf("%s: %v", out, err)
		}
		if parseErr == nil && (json.Unmarshal([]byte(line), &sent) != nil || string(got["id"]) != lineEnds.Replace(string(sent["id"]))) {
			t.Errorf("%s lost its id: %s", line, out)
		}
	})
}
