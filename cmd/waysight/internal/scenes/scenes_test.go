package scenes

import (
	"image"
	"slices"
	"testing"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func sceneOf(t *testing.T, line string) (*render.Scene, error) {
	m := maptest.Must(grid.FromRows([]string{"S.#", ".3G"}))
	maptest.Check(m.SetFrame(grid.Frame{CellWidth: 2, CellHeight: 2}))
	return sceneOn(t, m, line)
}

// sceneOn returns the scene of a line's answer, or the line's error.
func sceneOn(t *testing.T, m *grid.Map, line string) (s *render.Scene, err error) {
	var base, r answer.Request
	if err := r.ParseJSON([]byte(line), &base); err != nil {
		return nil, err
	}
	r.ListExpansions = true
	err = answer.NewSession(m, &base).Answer(t.Context(), &r, new(answer.Scratch), func(a answer.Answer) error {
		s = Of(a)
		return nil
	})
	return s, err
}

var start, goal = image.Pt(0, 0), image.Pt(2, 1)

var lines = map[string]func(*render.Scene) bool{
	`{"algo":"dijkstra","smooth":true}`: func(s *render.Scene) bool {
		return len(s.Path) == 4 && s.Path[3] == goal && s.Waypoints[0] == start && s.Expanded(start)
	},
	`{"to_area":[1,1,2,1],"extra":[1,0,5]}`: func(s *render.Scene) bool {
		return s.GoalAreas[0] == image.Rect(1, 1, 3, 2) && len(s.Goals) == 0 && s.Extras[0] == image.Pt(1, 0)
	},
	`{"max_expanded":2,"partial":true}`: func(s *render.Scene) bool { return len(s.Path) > 1 && s.PathLabel == "partial path" },
	`{"op":"field","to":[2,1,-7]}`:      func(s *render.Scene) bool { return s.Heat.Min == -7 && s.Heat.Max == -2 },
	`{"op":"field","to":[2,1]}`:         func(s *render.Scene) bool { return s.Heat.Max == 5 && s.Heat.Next != nil },
	`{"op":"field"}`:                    func(s *render.Scene) bool { return s.Starts[0] == start && s.Heat.Next == nil },
	`{"op":"view","to":[2,1],"radius":1}`: func(s *render.Scene) bool {
		return slices.Equal(s.Goals, []image.Point{goal}) && s.Lit(image.Pt(1, 0)) && !s.Lit(goal)
	},
	`{"op":"guard","piece":"rook","count":0,"at":[0,0]}`: func(s *render.Scene) bool {
		return s.Guards[0] == start && s.Lit(image.Pt(2, 0)) && !s.Lit(goal)
	},
	`{"op":"set_cell","at":[0,1],"terrain":"#"}`: func(s *render.Scene) bool { return s.Map.At(image.Pt(0, 1)).Blocked },
}

func TestEachKindOfAnswer(t *testing.T) {
	for line, isRight := range lines {
		if s, err := sceneOf(t, line); err != nil || !isRight(s) {
			t.Errorf("%s gives %+v, %v", line, s, err)
		}
	}
}

func TestStepsAlongLinks(t *testing.T) {
	m := maptest.Rows(grid.Square, "S...#..G")
	for _, l := range []grid.Link{
		{From: image.Pt(0, 0), To: image.Pt(1, 0), Cost: 5}, // dearer than walking
		{From: image.Pt(3, 0), To: image.Pt(5, 0), Name: "tunnel"},
	} {
		maptest.Check(m.AddLink(l))
	}
	if got := maptest.Must(sceneOn(t, m, `{}`)).Links; !slices.Equal(got, []render.LinkStep{{Step: 3, Name: "tunnel"}}) {
		t.Errorf("the path takes %v", got)
	}
	heat := maptest.Must(sceneOn(t, m, `{"op":"field","to":[7,0]}`)).Heat
	for x := range m.Width() {
		if got := heat.ByLink(image.Pt(x, 0)); got != (x == 3) {
			t.Errorf("ByLink is %v at x = %d", got, x)
		}
	}
}

func TestHitsOnHexes(t *testing.T) {
	m := maptest.Rows(grid.HexOddR, "...", "...", "...")
	maptest.Check(m.SetWall(image.Pt(0, 0), grid.SouthEast, grid.Wall{}))
	s := maptest.Must(sceneOn(t, m, `{"op":"view","from":[0,0],"to":[1,2],"trace":true}`))
	if want := (render.Hit{Cell: image.Pt(0, 0), Beyond: image.Pt(0, 1)}); s.Hit == nil || *s.Hit != want {
		t.Errorf("the hit is %v, not %v", s.Hit, want)
	}
}

func FuzzEveryAnswerHasAScene(f *testing.F) {
	for line := range lines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if s, err := sceneOf(t, line); err == nil && (s == nil || s.Map == nil) {
			t.Error("the answer cannot be drawn")
		}
	})
}
