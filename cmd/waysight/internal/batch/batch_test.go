package batch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
)

// newBatch returns a Batch on a square map with a rock at every fourth cell of
// every fourth row.
func newBatch(t testing.TB, side, workers int) Batch {
	m, err := grid.New(side, side)
	for i := 0; err == nil && i < side*side/16; i++ {
		err = m.Set(image.Pt(i%(side/4)*4+1, i/(side/4)*4+1), grid.Rock)
	}
	if err != nil {
		t.Fatal(err)
	}
	base := &answer.Request{}
	return Batch{Session: answer.NewSession(m, base), Base: base, Workers: workers}
}

func randomLines(n, side int) string {
	rng := rand.New(rand.NewPCG(1, 2))
	at := func() string { return fmt.Sprintf("[%d,%d]", rng.IntN(side), rng.IntN(side)) }
	var lines strings.Builder
	for id := range n {
		fmt.Fprintf(&lines, `{"id":%d,%s}`+"\n", id, [...]string{
			`"op":"set_cell","at":` + at() + `,"terrain":"` + string(".#3"[rng.IntN(3)]) + `"`,
			`"op":"set_wall","side":"east","at":` + at(),
			`"op":"view","radius":5,"from":` + at(),
			`"op":"field","from":` + at(),
			`"from":` + at() + `,"to":` + at(),
			`"moves":8,"from":` + at() + `,"to":` + at(),
			fmt.Sprintf(`"jump_cost":%d,"from":%s,"to":%s`, rng.IntN(40), at(), at()),
			`"nonsense":"set_cell"`,
			fmt.Sprintf(`"op":"set_agent","agent":%d,"at":%s,"to":%s`, rng.IntN(9), at(), at()),
			`"op":"tick"`,
		}[rng.IntN(10)])
	}
	return lines.String()
}

func TestManyWorkersAnswerAsOneDoes(t *testing.T) {
	lines := randomLines(3000, 16)
	effort := regexp.MustCompile(`"expanded":\d+`) // depends on what earlier searches learned
	answers := func(workers int) []string {
		var out strings.Builder
		if _, err := newBatch(t, 16, workers).Run(t.Context(), strings.NewReader(lines), &out); err != nil {
			t.Fatal(err)
		}
		return strings.Split(effort.ReplaceAllString(out.String(), ""), "\n")
	}
	want, got := answers(1), answers(8)
	if len(got) != 3001 {
		t.Fatalf("%d lines", len(got)-1)
	}
	for i := range 3000 {
		if got[i] != want[i] || !strings.HasPrefix(got[i], fmt.Sprintf(`{"id":%d,`, i)) {
			t.Fatalf("line %d is %s, want %s", i, got[i], want[i])
		}
	}
}

func TestOnlyTheOpMakesAnEdit(t *testing.T) {
	const rounds = 500
	const look = `{"id":"set_cell","op":"view","from":[0,0],"to":[3,0]}` + "\n"
	const round = `{"op":"s\u0065t\u005fcell","at":[2,0],"terrain":"#"}` + "\n" + look + look +
		`{"at":[2,0],"terrain":".","\u006fp":"set_cell"}` + "\n" + look
	const done, seen = `{"status":"ok"}` + "\n", `{"id":"set_cell","visible":%v}` + "\n"
	want := fmt.Sprintf(done+seen+seen+done+seen, false, false, true)
	b, edits := newBatch(t, 8, 4), 0
	b.Session.BeforeEdit = func() error { edits++; return nil }
	var out strings.Builder
	bad, err := b.Run(t.Context(), strings.NewReader(strings.Repeat(round, rounds)), &out)
	if right := strings.Count(out.String(), want); bad != 0 || err != nil || edits != 2*rounds || right != rounds {
		t.Errorf("%d bad lines, %d edits, %d rounds answered rightly, %v", bad, edits, right, err)
	}
}

func TestEachLineIsAnsweredAsItArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, send := io.Pipe()
		receive, out := io.Pipe()
		go newBatch(t, 8, 1).Run(t.Context(), in, out) //nolint:errcheck // the answers are checked
		defer send.Close()
		answers := bufio.NewReader(receive)
		// The second write ends within a line, so nothing shows that its sender waits.
		for id, text := range []string{"{\"id\":0}\n", "{\"id\":1}\n{\"id\"", ":2}\n"} {
			fmt.Fprint(send, text)
			if line, _ := answers.ReadString('\n'); !strings.HasPrefix(line, fmt.Sprintf(`{"id":%d,`, id)) {
				t.Fatalf("got %q for line %d", line, id)
			}
		}
	})
}

func TestEveryEncodingIsAnsweredAsItArrives(t *testing.T) {
	for name, form := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, piece := range []int{1, 1000} {
			synctest.Test(t, func(t *testing.T) {
				in, send := io.Pipe()
				receive, out := io.Pipe()
				go newBatch(t, 8, 2).Run(t.Context(), in, out) //nolint:errcheck // the answers are checked
				defer send.Close()
				answers, text, sent := bufio.NewReader(receive), "", 0
				for _, c := range [][2]string{
					{"1\n", "line 1: want a JSON object"},
					{"{\"id\":\"Ċ😀\ufffd\",\"from\":[0,0],\"to\":[2,0]}\r\n", "{\"id\":\"Ċ😀\ufffd\",\"status\":\"found\""},
					{"{}\n", "line 3: the map marks no start"},
				} {
					text += c[0]
					data, _ := form.NewEncoder().Bytes([]byte(text))
					for part := range slices.Chunk(data[sent:], piece) {
						n, _ := send.Write(part)
						sent += n
					}
					if line, _ := answers.ReadString('\n'); !strings.Contains(line, c[1]) {
						t.Errorf("%s in pieces of %d: got %q, want %q", name, piece, line, c[1])
					}
				}
			})
		}
	}
}

func TestHalfACharacterSpoilsOnlyItsLine(t *testing.T) {
	in, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(`{"id":"?"}` + "\n" + `{"id":2}`)
	var out strings.Builder
	_, err := newBatch(t, 8, 2).Run(t.Context(), strings.NewReader(strings.Replace(in, "\x00?", "\xd8\x3d", 1)), &out)
	if want := `\A{"status":"error","error":"line 1: not JSON.*\n{"id":2,`; err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
		t.Errorf("%v:\n%s", err, out.String())
	}
}

func TestUntidyAndLongLines(t *testing.T) {
	padded := func(n int) string { return `{"id":0}` + strings.Repeat(" ", n-8) + "\n" }
	in := "\ufeff" + `{"id":1}` + "\r\n \r\n" + padded(MaxLine+1) + padded(MaxLine) + `{"id":5}`
	var out strings.Builder
	bad, err := newBatch(t, 8, 2).Run(t.Context(), strings.NewReader(in), &out)
	want := `\A{"id":1,.*line 1: the map.*\n.*line 3: it is longer than the limit of 16 MiB.*"code":"too_large"}\n{"id":0,.*line 4.*\n{"id":5,.*\n\z`
	if bad != 4 || err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
		t.Errorf("%d bad, %v:\n%s", bad, err, out.String())
	}
}

func TestHugeAnswersStayInOrder(t *testing.T) {
	field := `{"id":%d,"op":"field","to":[0,0]}` + "\n"
	in := fmt.Sprintf(field+field+`{"id":2}`+"\n", 0, 1)
	var out bytes.Buffer
	if _, err := newBatch(t, 800, 3).Run(t.Context(), strings.NewReader(in), &out); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(out.String(), "\n")
	if len(lines) != 4 || len(lines[0]) < 8<<20 || lines[1] != strings.Replace(lines[0], "0", "1", 1) || !strings.HasPrefix(lines[2], `{"id":2,`) {
		t.Errorf("%d lines, the first of %d bytes", len(lines), len(lines[0]))
	}
}

func TestWorkersWaitRatherThanPileUpResults(t *testing.T) {
	for size, want := range map[int]int64{1: mostHeld - 1, 1 << 20: mostHeldBytes >> 20} {
		synctest.Test(t, func(t *testing.T) {
			s := newSequencer(io.Discard, func(error) {})
			var taken atomic.Int64
			go func() {
				for text := make([]byte, size); s.finish(taken.Load()+1, result{text: text}) == nil; {
					taken.Add(1)
				}
			}()
			synctest.Wait()
			if taken.Load() != want {
				t.Errorf("held %d results of %d bytes, want %d", taken.Load(), size, want)
			}
			s.close()
		})
	}
}

func TestFailuresEndTheRun(t *testing.T) {
	broken := errors.New("broken")
	if _, err := newBatch(t, 8, 2).Run(t.Context(), iotest.ErrReader(broken), io.Discard); !errors.Is(err, broken) {
		t.Errorf("reading: %v", err)
	}
	silent, send := io.Pipe()
	defer send.Close()
	receive, out := io.Pipe()
	receive.CloseWithError(broken)
	if _, err := newBatch(t, 8, 2).Run(t.Context(), io.MultiReader(strings.NewReader("{}\n"), silent), out); !errors.Is(err, broken) {
		t.Errorf("writing: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := newBatch(t, 8, 2).Run(ctx, silent, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

// BenchmarkCores answers the same lines on one core and on two, in turn.
func BenchmarkCores(b *testing.B) {
	const side = 512
	for _, c := range []struct {
		name         string
		reach, lines int
	}{{"short", 16, 100_000}, {"long", side, 20_000}} {
		b.Run(c.name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(3, 4))
			var lines bytes.Buffer
			for id := range c.lines {
				x, y := rng.IntN(side-c.reach+1), rng.IntN(side-c.reach+1)
				near := func(v int) int { return (v + rng.IntN(c.reach)) &^ 1 }
				fmt.Fprintf(&lines, `{"id":%d,"from":[%d,%d],"to":[%d,%d]}`+"\n", id, near(x), near(y), near(x), near(y))
			}
			batch := newBatch(b, side, 0)
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
			var took [3]time.Duration
			for b.Loop() {
				for batch.Workers = 1; batch.Workers <= 2; batch.Workers++ {
					runtime.GOMAXPROCS(batch.Workers)
					began := time.Now()
					if bad, err := batch.Run(b.Context(), bytes.NewReader(lines.Bytes()), io.Discard); bad > 0 || err != nil {
						b.Fatal(bad, err)
					}
					took[batch.Workers] += time.Since(began)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(took[1].Seconds()*1e6/float64(b.N*c.lines), "µs/line-on-one-core")
			b.ReportMetric(took[1].Seconds()/took[2].Seconds(), "×-on-two-cores")
		})
	}
}
