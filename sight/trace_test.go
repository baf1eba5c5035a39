package sight_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/sight"
)

func span(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// canPass reports whether a shot may go from a cell to a neighbour: across no
// opaque wall, and on a diagonal by way of a clear cell.
func canPass(m *grid.Map, a, b image.Point) bool {
	if !m.Layout().Hex() && a.X != b.X && a.Y != b.Y {
		return slices.ContainsFunc([]image.Point{{a.X, b.Y}, {b.X, a.Y}}, func(by image.Point) bool {
			return !m.At(by).Opaque && canPass(m, a, by) && canPass(m, by, b)
		})
	}
	for side, next := range m.Layout().Neighbors(a) {
		if w, ok := m.Wall(a, side); next == b {
			return !ok || !w.Wall.Opaque()
		}
	}
	return false
}

// lineFault says what is wrong with the line from a clear cell.
func lineFault(m *grid.Map, ref *reference.Sight, from, to image.Point, line *sight.Line) error {
	cells := line.Cells()
	last := cells[len(cells)-1]
	cell, hitCell := line.HitCell()
	wall, hitWall := line.HitWall()
	onLeft, onRight := true, true // whether the segment, so shifted, crosses all hexagons so far
	for i, p := range cells {
		d, e := to.Sub(from), p.Sub(from)
		cross := d.X*e.Y - d.Y*e.X
		thin := span(from, p) == i && 2*max(cross, -cross) <= span(from, to)
		if m.Layout().Hex() && i > 0 {
			left, right := ref.Crosses(from, to, p)
			onLeft, onRight = onLeft && left, onRight && right
			thin = (onLeft || onRight) && !slices.Contains(cells[:i], p)
		}
		switch {
		case m.At(p).Opaque, i == 0 && p != from, i > 0 && (span(cells[i-1], p) != 1 || !canPass(m, cells[i-1], p)):
			return fmt.Errorf("it cannot get to %v", p)
		case !thin && (!hitWall || p != last || m.Layout().Hex()):
			return fmt.Errorf("%v is off the segment", p)
		}
	}
	switch {
	case hitCell && hitWall, (hitCell || hitWall) == (last == to):
		return errors.New("it must have one hit, or else arrive")
	case (last == to) != (!m.At(to).Opaque && ref.Sees(from, to)):
		return errors.New("it disagrees with sight")
	case hitCell && (!cell.In(m.Bounds()) || !m.At(cell).Opaque || span(last, cell) != 1 || !canPass(m, last, cell)):
		return fmt.Errorf("it cannot hit %v", cell)
	case hitCell && !ref.IsFirstHit(from, to, cell, cell):
		return fmt.Errorf("%v is not the first obstacle", cell)
	case hitWall:
		beyond := m.Layout().Neighbor(wall.At, wall.Side)
		if there, _ := m.Wall(wall.At, wall.Side); there != wall || !wall.Wall.Opaque() || wall.At != last && beyond != last {
			return fmt.Errorf("it cannot hit %v", wall)
		}
		if !ref.IsFirstHit(from, to, wall.At, beyond) {
			return fmt.Errorf("%v is not the first obstacle", wall)
		}
	}
	return nil
}

func TestTraceMatchesReference(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(9, 9))
		var line, back sight.Line
		for range 400 {
			m := randomMap(rng, layouts, 1+rng.IntN(18), 1+rng.IntN(18), pick(rng, 0.1, 0.4))
			s, ref := must(sight.New(m)), reference.NewSight(m)
			for range 60 {
				from, to := randomPoint(rng, m), randomPoint(rng, m)
				check(s.Trace(from, to, &line))
				cells := line.Cells()
				if m.At(from).Opaque {
					if hit, ok := line.HitCell(); !ok || hit != from || !slices.Equal(cells, []image.Point{from}) {
						t.Fatalf("from the opaque %v: got %v, and the hit %v", from, cells, hit)
					}
					continue
				}
				fault := lineFault(m, ref, from, to, &line)
				check(s.Trace(to, from, &back))
				if slices.Reverse(back.Cells()); cells[len(cells)-1] == to && !slices.Equal(cells, back.Cells()) {
					fault = fmt.Errorf("the way back is %v", back.Cells())
				}
				if fault != nil {
					t.Fatalf("%v to %v gives %v, but %v; walls %v%s", from, to, cells, fault, slices.Collect(m.Walls()), drawAll(m))
				}
			}
		}
	})
}

func TestShotAtARockFace(t *testing.T) {
	s := must(sight.New(must(grid.FromRows([]string{
		"#########",
		".........",
		".........",
		".........",
	}))))
	var line sight.Line
	// Up to 45° it hits where it is aimed. At more of a slant a nearer rock is first.
	for aim, want := range map[int]int{1: 1, 2: 2, 4: 4, 7: 7, 8: 7, 0: 1} {
		check(s.Trace(image.Pt(4, 3), image.Pt(aim, 0), &line))
		if hit, _ := line.HitCell(); hit != image.Pt(want, 0) {
			t.Errorf("a shot at %d,0 hits %v, want %d,0", aim, hit, want)
		}
	}
}

func TestTraceRefusesBadInput(t *testing.T) {
	_, s := twoRooms()
	var line sight.Line
	for _, ends := range [][2]image.Point{{{-1, 0}, {0, 0}}, {{0, 0}, {8, 0}}} {
		check(s.Trace(image.Pt(0, 0), image.Pt(7, 0), &line))
		err := s.Trace(ends[0], ends[1], &line)
		if _, hit := line.HitCell(); !errors.Is(err, grid.ErrOffMap) || len(line.Cells()) > 0 || hit {
			t.Errorf("%v: got %v and %v", ends, err, line)
		}
	}
	var noScene *sight.Scene
	var noLine *sight.Line
	_, hitCell := noLine.HitCell()
	_, hitWall := noLine.HitWall()
	if p := image.Pt(0, 0); s.Trace(p, p, nil) == nil || noScene.Trace(p, p, &line) == nil || noLine.Cells() != nil || hitCell || hitWall {
		t.Error("nil is taken for a Scene or a Line")
	}
}

func TestWarmTraceAllocatesNothing(t *testing.T) {
	_, s := twoRooms()
	var line sight.Line
	if n := testing.AllocsPerRun(10, func() { check(s.Trace(image.Pt(0, 0), image.Pt(7, 2), &line)) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func drawAll(m *grid.Map) string { return draw(m, func(image.Point) bool { return true }) }
