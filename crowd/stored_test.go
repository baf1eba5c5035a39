package crowd_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/waysight/waysight/route"
)

var update = flag.Bool("update", false, "rewrite testdata/moves.sha256")

// Plans and a crowd's moves may change with the code, and then -update records
// them. They must not change with the platform.
func TestMovesAreTheSameOnEveryPlatform(t *testing.T) {
	digest := sha256.New()
	scenes := []*scene{busyScene(route.Rules{}), busyScene(eightWays)}
	for seed := range uint64(30) {
		s := anyScene(rand.New(rand.NewPCG(seed, 8)), 16)
		scenes = append(scenes, s.solvableAgents(min(1+len(s.OpenCells())/5, 20)))
	}
	for _, s := range scenes {
		p, m := s.plan(t, 8), s.mob()
		m.live(t, 40, 20)
		fmt.Fprintln(digest, p.Paths, p.Cost, p.LowerBound, p.Optimal, m.cells())
	}
	const file = "testdata/moves.sha256"
	got := fmt.Sprintf("%x\n", digest.Sum(nil))
	if *update {
		check(os.WriteFile(file, []byte(got), 0o666))
	}
	if want := string(must(os.ReadFile(file))); got != want {
		t.Errorf("the moves sum to %s, not %s", got, want)
	}
}
