package crowd_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/internal/testkit/digest"
	"github.com/waysight/waysight/route"
)

// Plans and a crowd's moves may change with the code, and then -update records
// them. They must not change with the platform.
func TestMovesAreTheSameOnEveryPlatform(t *testing.T) {
	digest.Check(t, "testdata/moves.sha256", func(out io.Writer) { writeMoves(t, out) })
}

func writeMoves(t *testing.T, out io.Writer) {
	scenes := []*scene{busyScene(route.Rules{}), busyScene(eightWays)}
	for seed := range uint64(30) {
		s := anyScene(rand.New(rand.NewPCG(seed, 8)), 16)
		scenes = append(scenes, s.solvableAgents(min(1+len(s.OpenCells())/5, 20)))
	}
	for _, s := range scenes {
		p, m := s.plan(t, 8), s.mob()
		m.live(t, 40, 20)
		fmt.Fprintln(out, p.Paths, p.Cost, p.LowerBound, p.Optimal, m.cells())
	}
}
