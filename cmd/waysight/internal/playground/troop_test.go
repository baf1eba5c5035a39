package playground

import (
	"encoding/json"
	"image"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestAgentsGetRoundWhatIsDrawn(t *testing.T) {
	const side, rock, tasks = 24, 1, 100
	s := maptest.Must(newSession(maptest.Must(newBoard(maptest.Must(grid.FromPalette(side, side, []grid.Terrain{grid.Floor, grid.Rock}, make([]byte, side*side))), "m"))))
	var before []agent
	crossings := 0
	for tick := range 300 {
		c := &call{Request: json.RawMessage(`{"op":"agents"}`), Agents: 100, Advance: true}
		for y := 3; y < side && tick == 10; y++ {
			c.Cells = append(c.Cells, [2]int{y*side + side/2, rock})
		}
		maptest.Check(s.update(c))
		now := maptest.Must(s.roam(t.Context(), maptest.Must(c.parse()), c)).head.(outcome).Agents
		taken := map[cell]bool{}
		for i, a := range now {
			walled := tick >= 10 && a.At.point().In(image.Rect(side/2, 3, side/2+1, side))
			if taken[a.At] || walled || tick > 10 && grid.Square.Distance(a.At.point(), before[i].At.point()) > 1 {
				t.Fatalf("tick %d: agent %d is at %v", tick, i, a.At)
			}
			if taken[a.At] = true; tick > 10 && a.At[0] == side/2 && before[i].At[0] != side/2 {
				crossings++
			}
		}
		before = now
	}
	if len(before) != 100 || s.troop.arrivals < tasks || crossings < tasks {
		t.Errorf("%d agents made %d arrivals and %d crossings", len(before), s.troop.arrivals, crossings)
	}
}
