package landmark

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/search"
)

func quiet(float64) {}

func TestBoundsAreConsistentBothWays(t *testing.T) {
	tabletest.Seeds(t, 200, func(t *testing.T, r *rand.Rand) {
		rules := tabletest.Rules(r)
		rules.TurnPrice = tabletest.Pick[moves.Price](r, 0, 0, 700)
		s, room := tabletest.Random(r, 18, rules), tabletest.Pick(r, 1, 2, 9)
		landmarks := maptest.Must(Build(t.Context(), s.Table, int64(room)*LeastBytes(s.Table), quiet))
		if len(landmarks.Planes) > room {
			t.Fatalf("got %d planes in room for %d", len(landmarks.Planes), room)
		}
		cells := s.Footholds(t, r, 2)
		for backward, sign := range map[bool]lattice.Cost{false: 1, true: -1} {
			var h search.Heuristic
			h.Aim(&search.Job{Table: s.Table, Goals: cells[:1], Anchor: cells[1], Backward: backward}, landmarks, true)
			at := func(c lattice.Cell) lattice.Cost { return h.At(c, s.Point(c)) }
			left := s.Distances(cells[:1], !backward)
			for _, c := range s.All() {
				if at(c) > left[c] {
					t.Fatalf("backward %v, between %v and %v: estimated %d, but it costs %d\n%v", backward, s.Point(c), h.Goal, at(c), left[c], s)
				}
				for d := range lattice.None {
					if step, legal := s.Step(c, d); legal && sign*(at(c)-at(c+s.Offset[d])) > step {
						t.Fatalf("backward %v: the estimate falls by more than step %d from %v costs\n%v", backward, d, s.Point(c), s)
					}
				}
			}
		}
	})
}

func TestBoundsSeeRoundAWall(t *testing.T) {
	s := tabletest.Draw(tabletest.Four,
		". # 3",
		". # .",
		". . .")
	landmarks := maptest.Must(Build(t.Context(), s.Table, 1<<20, quiet))
	for backward, want := range map[bool]float64{false: 8, true: 6} {
		var h search.Heuristic
		job := search.Job{Table: s.Table, Anchor: s.At(0, 0), Goals: []lattice.Cell{s.At(2, 0)}, Backward: backward}
		h.Aim(&job, landmarks, true)
		if got := s.Scale.Float(h.At(job.Anchor, s.Point(job.Anchor))); got != want {
			t.Errorf("backward %v: got %v, want %v", backward, got, want)
		}
	}
}

func TestLandmarksSpreadRoundOpenGround(t *testing.T) {
	for _, size := range []image.Point{{40, 40}, {41, 41}, {120, 40}} {
		for _, rules := range []moves.Rules{tabletest.Four, tabletest.Eight} {
			s := tabletest.Compile(maptest.Must(grid.New(size.X, size.Y)), rules)
			sites, _ := place(t.Context(), s.Table, new(search.Scratch), 8)
			if len(sites) != 8 {
				t.Fatalf("%v: got %d landmarks", size, len(sites))
			}
			for i, a := range sites {
				for _, b := range sites[:i] {
					if lattice.Span(s.Point(a), s.Point(b)) < size.Y/3 {
						t.Errorf("%v: the landmarks %v and %v are too close to say different things", size, s.Point(a), s.Point(b))
					}
				}
			}
		}
	}
}

func TestBuildHeedsBudgetAndContext(t *testing.T) {
	table := tabletest.Draw(tabletest.Four, ". . .").Table
	if _, err := Build(t.Context(), table, LeastBytes(table)-1, quiet); !errors.Is(err, ErrNoRoom) {
		t.Errorf("with no room: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Build(ctx, table, 1<<20, quiet); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: got %v", err)
	}
}
