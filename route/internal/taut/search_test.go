package taut

import (
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/tabletest"
	"github.com/waysight/waysight/route/internal/search"
)

// finder runs searches on one scene.
type finder struct {
	*tabletest.Scene
	planes  *Planes
	search  Search
	scratch search.Scratch
}

func newFinder(s *tabletest.Scene) *finder { return &finder{Scene: s, planes: NewPlanes(s.Table)} }

// way is how to search.
type way struct{ blind, backward bool }

// find returns the line from start to end, or nil.
func (f *finder) find(w way, from lattice.Cell, goals ...lattice.Cell) (line lattice.Line, expanded int) {
	meter := search.Meter{Table: f.Table, Budget: math.MaxInt}
	job := search.Job{Table: f.Table, Sources: []lattice.Cell{from}, Goals: goals, Limit: lattice.Infinite}
	if job.Backward = w.backward; w.backward {
		job.Sources, job.Goals = job.Goals, job.Sources
	}
	if f.search.Find(f.planes, &job, w.blind, &f.scratch, &meter) {
		if line = f.search.Trace(nil); !w.backward {
			slices.Reverse(line)
		}
	}
	return line, meter.Expanded
}

func TestDrawnLines(t *testing.T) {
	for name, rows := range map[string][]string{
		"round a rock, and a cell's width from it": {
			". . . # . . .",
			"1 . . # . . 4",
			". . 2 . 3 . .",
		},
		"round the end of a fence": {
			"1 . .|. . 4",
			". . .|. . .",
			". . 2 3 . .",
		},
		"through a pinch": {
			"1 . . # # #",
			". . . # # #",
			". . 2 . . .",
			"# # . . . 3",
		},
		"along a corridor": {
			"1 . # # # . .",
			". . # # # . 4",
			". 2 . . . 3 .",
		},
	} {
		var want lattice.Line
		for n := byte('1'); n <= '9'; n++ {
			for y, row := range rows {
				if x := slices.Index([]byte(row), n); x >= 0 {
					want, rows[y] = append(want, image.Pt(x/2, y)), row[:x]+"."+row[x+1:]
				}
			}
		}
		f := newFinder(tabletest.Draw(tabletest.Eight, rows...))
		if got, _ := f.find(way{blind: true}, f.Cell(want[0]), f.Cell(want[len(want)-1])); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestNotchesAreNotExpanded(t *testing.T) {
	f := newFinder(tabletest.Draw(tabletest.Eight,
		". . # # # # # # # # # # # # # # # #",
		". . . . # # # # # # # # # # # # # #",
		". . . . . # # # # # # # # # # # # #",
		". . . . . . # # # # # # # # # # # #",
		". . . . . . . # # # # # # # # # # #",
		". . . . . . . . # # # # # # # # # .",
	))
	if line, expanded := f.find(way{blind: true}, f.At(0, 0), f.At(17, 5)); line != nil || expanded > 4 {
		t.Errorf("found %v in %d expansions", line, expanded)
	}
}

// sparseScene is so wide and open that rays pause, and beams are narrowed and put off.
func sparseScene(r *rand.Rand) *tabletest.Scene {
	size := tabletest.Pick(r, image.Pt(700, 40), image.Pt(40, 700), image.Pt(200, 200), image.Pt(128, 64), image.Pt(65, 129))
	m := maptest.Must(grid.New(size.X, size.Y))
	for range tabletest.Pick(r, 1, 5, 25, 60) {
		p, by := maptest.Point(r, m), image.Pt(r.IntN(5)-2, r.IntN(5)-2)
		side, thin := maptest.Side(r, m), r.IntN(3) == 0
		for i := range tabletest.Pick(r, 1, 1, 3, 8, 30) {
			if at := p.Add(by.Mul(i).Div(2)); at.In(m.Bounds()) && thin {
				maptest.Check(m.SetWall(at, side, grid.Fence))
			} else if at.In(m.Bounds()) {
				maptest.Check(m.Set(at, grid.Rock))
			}
		}
	}
	rules := tabletest.Eight
	rules.Size = tabletest.Pick(r, 1, 1, 2, 3)
	return tabletest.Compile(m, rules)
}

// slowLengths tries a segment between every two of the start, the goals and the corners.
func slowLengths(s *tabletest.Scene, cells []lattice.Cell) map[lattice.Cell]float64 {
	lengths, todo := map[lattice.Cell]float64{}, slices.Clone(cells)
	for _, c := range s.All() {
		for d := lattice.NE; d < lattice.None; d += 2 {
			if steps := s.Steps[c]; !steps.Has(d) && steps.Has(d.Turn(-1)) && steps.Has(d.Turn(1)) {
				todo = append(todo, c)
			}
		}
	}
	for _, c := range todo {
		lengths[c] = math.Inf(1)
	}
	for lengths[cells[0]] = 0; len(todo) > 0; {
		nearest := 0
		for i, c := range todo {
			if lengths[c] < lengths[todo[nearest]] {
				nearest = i
			}
		}
		from := todo[nearest]
		todo = slices.Delete(todo, nearest, nearest+1)
		for _, to := range todo {
			line := lattice.Line{s.Point(from), s.Point(to)}
			if length := lengths[from] + measure(line); length < lengths[to] && Legal(s.Table, line[0], line[1]) {
				lengths[to] = length
			}
		}
	}
	return lengths
}

func measure(line lattice.Line) (total float64) {
	if line == nil {
		return math.Inf(1)
	}
	for i, p := range line[1:] {
		total += math.Hypot(float64(p.X-line[i].X), float64(p.Y-line[i].Y))
	}
	return total
}

func TestWideMapsAgreeWithTheVisibilityGraph(t *testing.T) {
	tabletest.Seeds(t, 60, func(t *testing.T, r *rand.Rand) {
		f := newFinder(sparseScene(r))
		cells := f.Footholds(t, r, 60)
		for p := range lattice.Points(lattice.Square(f.Point(cells[1]), 6).Intersect(f.Bounds())) { // goals side by side
			if c := f.Cell(p); f.CanStand(c) && !slices.Contains(cells, c) && r.IntN(8) > 0 {
				cells = append(cells, c)
			}
		}
		lengths := slowLengths(f.Scene, cells)
		for i := 1; i < len(cells); i++ {
			goals, want := cells[i:min(i+tabletest.Pick(r, 1, 1, 2, 30), len(cells))], math.Inf(1)
			for _, goal := range goals {
				want = min(want, lengths[goal])
			}
			line, _ := f.find(way{r.IntN(4) == 0, r.IntN(2) == 0}, cells[0], goals...)
			if got := measure(line); got != want && !(math.Abs(got-want) < 1e-7) {
				t.Fatalf("from %v to %v, %v is %v long, want %v\n%v", f.Point(cells[0]), f.Points(goals), line, got, want, f)
			}
			for j := 1; j < len(line); j++ {
				if !Legal(f.Table, line[j-1], line[j]) || f.Walk(line[j-1:j:j].Along(line[j])) != f.Metric(1000).Between(line[j-1], line[j]) {
					t.Fatalf("segment %d of %v, or its steps, are not legal\n%v", j, line, f)
				}
			}
		}
	})
}

func TestLegalAgreesWithTheReference(t *testing.T) {
	tabletest.Seeds(t, 300, func(t *testing.T, r *rand.Rand) {
		s := tabletest.Random(r, 12, tabletest.Eight)
		cells := s.Points(s.Footholds(t, r, 20))
		for _, to := range cells[1:] {
			if got := Legal(s.Table, cells[0], to); got != s.Unit().IsLegalSegment(cells[0], to) {
				t.Fatalf("from %v to %v: got %v\n%v", cells[0], to, got, s)
			}
		}
	})
}

func TestEditedPlanesAreAsNew(t *testing.T) {
	tabletest.Seeds(t, 100, func(t *testing.T, r *rand.Rand) {
		f := newFinder(tabletest.Random(r, 140, tabletest.Eight))
		for range 10 {
			f.Mutate(r, func(c lattice.Cell, _ lattice.Set) { f.planes.Update(c) })
		}
		if !reflect.DeepEqual(f.planes.frames, NewPlanes(f.Table).frames) {
			t.Fatalf("they differ\n%v", f)
		}
	})
}
