package inflate_test

import (
	"fmt"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/reference"
	"github.com/waysight/waysight/mapfile/inflate"
)

func TestAgainstReference(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	ground := []grid.Terrain{grid.Floor, {Name: "mud", Cost: 3}, {Name: "water", Blocked: true}, {Name: "fog", Opaque: true}}
	for i := range 300 {
		width, height := 1+rng.IntN(20), 1+rng.IntN(20)
		if i%10 == 0 {
			width, height = 1+rng.IntN(4), 130+rng.IntN(70) // past two words of a column
		}
		m := maptest.Random(rng, width, height, ground...)
		for range rng.IntN(1 << rng.IntN(7)) {
			maptest.Check(m.Set(maptest.Point(rng, m), grid.Rock))
		}
		frame := grid.Frame{CellWidth: 0.05 * float64(1+rng.IntN(3)), CellHeight: 0.05 * float64(1+rng.IntN(3))}
		maptest.Check(m.SetFrame(frame))
		opts := inflate.Options{Radius: 0.025 * float64(rng.IntN(20)), World: true}
		if i%2 == 0 {
			opts.Clearance = opts.Radius + 10*rng.Float64()
		}
		got := m.Clone()
		maptest.Check(inflate.Apply(got, opts))
		for j := range width * height {
			p := image.Pt(j%width, j/width)
			distance := reference.DistanceToRock(m, p, frame.CellWidth, frame.CellHeight)
			if !isRight(m.At(p), got.At(p), distance, opts) {
				t.Fatalf("%+v: at %v, %v from rock, %+v became %+v", opts, p, distance, m.At(p), got.At(p))
			}
		}
	}
}

func isRight(was, is grid.Terrain, distance float64, opts inflate.Options) bool {
	switch {
	case distance > 0 && distance <= opts.Radius+1e-10:
		return is.Name == "inflated" && is.Blocked && !is.Opaque
	case was.Blocked || distance >= opts.Clearance:
		return is == was
	}
	want := max(was.Cost, 1+4*(opts.Clearance-distance)/(opts.Clearance-opts.Radius))
	return math.Abs(is.Cost-want) <= 0.0201 && !is.Blocked && is.Opaque == was.Opaque
}

func TestCellsIgnoreTheFrame(t *testing.T) {
	m := maptest.Must(grid.FromRows([]string{"#......"}))
	maptest.Check(m.SetFrame(grid.Frame{CellWidth: 16, CellHeight: 16}))
	maptest.WantCells(t, m, inflate.Apply(m, inflate.Options{Radius: 1.5, Clearance: 5.5}), "#xx432.")
}

func TestErrorsLeaveTheMapAlone(t *testing.T) {
	for _, opts := range []inflate.Options{
		{Radius: -1}, {Radius: math.NaN()}, {Radius: math.Inf(1)}, {Radius: 2, Clearance: 2}, {Clearance: math.NaN()}, {Clearance: -1},
		{Radius: 1, World: true}, {Radius: 1, Clearance: 3},
	} {
		m := maptest.Must(grid.FromRows([]string{"#..."}, grid.Terrain{Name: "inflated", Char: 'i'}))
		before := m.Clone()
		if inflate.Apply(m, opts) == nil {
			t.Errorf("took %+v", opts)
		}
		maptest.WantSame(t, m, before)
	}
	if inflate.Apply(nil, inflate.Options{}) == nil {
		t.Error("took a nil map")
	}
}

func ExampleApply() {
	m, _ := grid.FromRows([]string{"#....."})
	if err := inflate.Apply(m, inflate.Options{Radius: 1.5, Clearance: 3.5}); err != nil {
		log.Fatal(err)
	}
	for x := range 5 {
		fmt.Println(m.At(image.Pt(x, 0)).Name)
	}
	// Output:
	// rock
	// inflated
	// inflated
	// clearance 3
	// floor
}
