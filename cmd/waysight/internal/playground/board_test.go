package playground

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func TestABoardLosesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	coin := func() bool { return rng.IntN(2) == 0 }
	part := func(layout grid.Layout) *grid.Map {
		mist := grid.Terrain{Name: "mist", Char: '~', Cost: 0.25 * float64(1+rng.IntN(2)), Opaque: true}
		m := maptest.Must(maptest.Random(rng, 1+rng.IntN(4), 1+rng.IntN(4), grid.Floor, grid.Rock, mist).WithLayout(layout))
		maptest.Check(m.SetFrame(grid.Frame{OriginX: -0.1, CellWidth: 0.05, CellHeight: 3, Unit: "m", YUp: coin()}))
		for range 20 {
			w := grid.Wall{}.WithHeight(rng.IntN(10)).WithSolid(coin()).WithOpaque(coin()).WithOneWay(coin())
			maptest.Check(m.SetWall(maptest.Point(rng, m), maptest.Side(rng, m), w))
		}
		return m
	}
	for i := range 300 {
		layout := maptest.Layouts[i%len(maptest.Layouts)]
		m := part(layout)
		for range rng.IntN(3) {
			m = maptest.Join(part(layout), m)
		}
		if from, to := maptest.Point(rng, m), maptest.Point(rng, m); from != to {
			maptest.Check(m.AddLink(grid.Link{From: from, To: to, Cost: 1.5, OneWay: coin(), Name: "lift"}))
		}
		maptest.Check(marks{cellOf(maptest.Point(rng, m)), []cell{cellOf(maptest.Point(rng, m))}}.applyTo(m))
		m.SetMeta([]byte(`{"n": 12345678901234567890}`))

		sent := maptest.Must(newBoard(m.Clone(), "m"))
		text, received := maptest.Must(json.Marshal(sent)), board{cells: sent.cells, walls: sent.walls}
		maptest.Check(json.Unmarshal(text, &received))
		got, err := received.toMap()
		if err != nil || received.Marks.applyTo(got) != nil || !got.Equal(m) || !bytes.Equal(got.Meta(), m.Meta()) {
			t.Fatalf("map %d changed (%v): %s", i, err, text)
		}
	}
}

func TestMissingMarksGoWhereThereIsAPath(t *testing.T) {
	for row, want := range map[string]marks{
		".#...#.": {cell{2, 0}, []cell{{4, 0}}},
		"S.#....": {cell{0, 0}, []cell{{1, 0}}},
		".S#....": {cell{1, 0}, []cell{{0, 0}}},
		"....#G.": {cell{6, 0}, []cell{{5, 0}}},
		"S#G....": {cell{0, 0}, []cell{{2, 0}}},
		"##":      {cell{0, 0}, []cell{{0, 0}}},
	} {
		if got, err := marksOf(maptest.Rows(grid.Square, row)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
}
