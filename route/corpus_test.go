package route_test

import (
	"errors"
	"flag"
	"image"
	"io/fs"
	"os"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

var everyQuery = flag.Bool("every-query", false, "check every query of the Moving AI scenarios, and index every map")

func TestPublishedLengths(t *testing.T) {
	corpus := os.DirFS(testenv.Shared(t, "corpus", "movingai"))
	names := must(fs.Glob(corpus, "*/*.scen"))
	if len(names) == 0 {
		t.Fatal("there are no scenarios")
	}
	for i, name := range names {
		if testing.Short() && i%9 != 5 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario := must(movingai.LoadScenario(corpus, name))
			m := must(movingai.Load(corpus, must(scenario.MapPath(scenario.Queries[0]))))
			r := must(route.New(m, route.Rules{Moves: route.EightWay}))
			checkLengths(t, r, scenario, route.JPS, 200)
			checkLengths(t, r, scenario, route.AStar, 20)
			if *everyQuery || m.Width()*m.Height() < 300*300 || i == 8 {
				t.Log(must(r.BuildIndex(t.Context(), route.IndexOptions{})).Method())
				checkLengths(t, r, scenario, route.Auto, 500)
			}
		})
	}
}

func checkLengths(t *testing.T, r *route.Router, s *movingai.Scenario, algorithm route.Algorithm, sample int) {
	t.Helper()
	if *everyQuery {
		sample = len(s.Queries)
	}
	var p route.Path
	for i := range sample {
		q := s.Queries[i*len(s.Queries)/sample]
		err := r.Search(t.Context(), route.Query{From: q.From, To: []image.Point{q.To}, Algorithm: algorithm}, &p)
		if err != nil && !errors.Is(err, route.ErrNoPath) || !q.Matches(p.Cost(), err == nil) {
			t.Fatalf("line %d by %v: got %v (%v), want %v", q.Line, p.Algorithm(), p.Cost(), err, q.Length)
		}
	}
}
