package route_test

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/testkit/digest"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/route"
)

// Which of several cheapest paths is given may change with the code, and then
// -update records it. It must not change with the platform.
func TestAnswersAreTheSameOnEveryPlatform(t *testing.T) {
	digest.Check(t, "testdata/answers.sha256", func(out io.Writer) { writeAnswers(t, out) })
}

func writeAnswers(t *testing.T, out io.Writer) {
	for seed := range uint64(360) {
		r := rand.New(rand.NewPCG(seed, 8))
		w := pick(r, squareWorld(r, 40), labelWorld(r, 70, 30).scatter())
		query := (*world).query
		if seed >= 300 {
			w, query = evenWorld(r, 90), (*world).lineQuery
		} else if seed >= 200 {
			w = anyWorld(r, 40)
		}
		router := w.Router()
		if w.Rules.StepCost == nil && w.OneIn(3) {
			must(router.BuildIndex(t.Context(), route.IndexOptions{}))
		}
		var p route.Path
		for range 10 {
			q := query(w)
			q.Algorithm = pick(r, route.Auto, pick(r, algorithms...))
			err := router.Search(t.Context(), q, &p)
			fmt.Fprintln(out, err == nil, p.Cost(), p.Cells(), slices.Collect(p.Waypoints()), p.WaypointLength(), p.Expanded())
		}
	}
}

// Users keep such files, so these must never be rebuilt.
func TestIndexesOfVersion1Open(t *testing.T) {
	for name, c := range map[string]struct {
		level  string
		rules  route.Rules
		method string
	}{
		"labels":    {"plain", route.Rules{Moves: route.EightWay}, "hub labels"},
		"no-lists":  {"plain", route.Rules{Moves: route.EightWay}, "hub labels"},
		"four-ways": {"plain", route.Rules{}, "landmarks"},
		"jumps":     {"mixed", route.Rules{Moves: route.EightWay, Corners: route.Cut, JumpCost: new(1.5), TurnCost: 0.25}, "landmarks"},
		"large":     {"mixed", route.Rules{Size: 2, Terrain: map[string]float64{"3": 0.5}}, "landmarks"},
		"hexes":     {"hexes", route.Rules{JumpCost: new(1.5)}, "landmarks"},
	} {
		w := worldOf(rand.New(rand.NewPCG(9, 9)), must(mapfile.Load("testdata/v1/"+c.level+".json")), c.rules)
		r, ix := w.Router(), must(route.LoadIndex("testdata/v1/"+name+".index"))
		if err := r.UseIndex(ix); err != nil || ix.Method() != c.method {
			t.Fatalf("%s: %s give %v", name, ix.Method(), err)
		}
		for i := range 80 {
			if i >= 40 {
				check(r.KeepIndex())
				w.upheave()
			}
			w.verify(t, r, route.Query{From: w.Foothold(), To: []image.Point{w.Foothold()}})
		}
	}
}
