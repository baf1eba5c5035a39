package inflate_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/inflate"
	"github.com/waysight/waysight/route"
)

var unknown = grid.Terrain{Name: "unknown", Cost: 1, Blocked: true}

func TestLiveIsAsIfAppliedAfresh(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	edits := []grid.Terrain{grid.Rock, grid.Rock, grid.Floor, unknown, {Name: "mud", Cost: 3}, {Name: "crate", Blocked: true, Opaque: true}}
	for i := range 60 {
		bare := maptest.Random(rng, 1+rng.IntN(30), 1+rng.IntN(90), grid.Floor, grid.Terrain{Name: "fog", Opaque: true})
		maptest.Check(bare.SetFrame(grid.Frame{CellWidth: float64(1 + rng.IntN(3)), CellHeight: float64(1 + rng.IntN(3))}))
		spots := make([]image.Point, 6) // few, so that edits undo one another
		for j := range spots {
			spots[j] = maptest.Point(rng, bare)
		}
		maptest.Check(bare.Set(spots[0], grid.Rock))
		opts := inflate.Options{Radius: float64(rng.IntN(14)) / 2, World: true, Unknown: i%3 == 0}
		if i%2 == 0 {
			opts.Clearance = opts.Radius + 0.1 + 9*rng.Float64()
		}
		m := bare.Clone()
		live := maptest.Must(inflate.Follow(m, opts))
		for range 15 {
			p, terrain := spots[rng.IntN(len(spots))], edits[rng.IntN(len(edits))]
			maptest.Check(errors.Join(live.Set(p, terrain), bare.Set(p, terrain)))
			want := bare.Clone()
			maptest.Check(inflate.Apply(want, opts))
			for j := range m.Width() * m.Height() {
				if q := image.Pt(j%m.Width(), j/m.Width()); m.At(q).Name != want.At(q).Name {
					t.Fatalf("%+v: after %s at %v, %v is %s, want %s", opts, terrain.Name, p, q, m.At(q).Name, want.At(q).Name)
				}
			}
			if got := live.At(p).Name; got != terrain.Name {
				t.Fatalf("%s lies under %v, want %s", got, p, terrain.Name)
			}
		}
	}
}

func TestUnknownCountsAsRockOnRequest(t *testing.T) {
	for want, opts := range map[string]inflate.Options{"x.....": {Radius: 1.5, Clearance: 3.5}, "xxx3..": {Radius: 1.5, Clearance: 3.5, Unknown: true}} {
		m := maptest.Must(grid.New(6, 1))
		maptest.Check(m.Set(image.Point{}, unknown))
		if maptest.WantCells(t, m, inflate.Apply(m, opts), want); m.Count("unknown") != 1 {
			t.Error("the unknown cell is gone")
		}
	}
}

func TestAFailedEditChangesNoCell(t *testing.T) {
	m := maptest.Must(grid.New(9, 1))
	live := maptest.Must(inflate.Follow(m, inflate.Options{Radius: 1, Clearance: 5}))
	for i := range grid.MaxTerrains - 3 {
		maptest.Check(m.Define(grid.Terrain{Name: "t" + strconv.Itoa(i)}))
	}
	if err := live.Set(image.Pt(4, 0), grid.Rock); !errors.Is(err, grid.ErrTooLarge) || live.At(image.Pt(4, 0)) != grid.Floor {
		t.Errorf("%v, over %v", err, live.At(image.Pt(4, 0)))
	}
	if err := live.Set(image.Pt(9, 0), grid.Rock); !errors.Is(err, grid.ErrOffMap) {
		t.Error(err)
	}
	maptest.WantCells(t, m, nil, ".........")
	for _, none := range []*inflate.Live{nil, {}} {
		if none.Set(image.Point{}, grid.Rock) == nil || none.At(image.Point{}) != grid.Rock {
			t.Error("a Live with no map works")
		}
	}
}

// BenchmarkLive drops a rock and takes it away, with a query after each.
func BenchmarkLive(b *testing.B) {
	for _, radius := range []float64{2, 20} {
		for _, side := range []int{256, 4096} {
			b.Run(fmt.Sprintf("radius=%v/side=%d", radius, side), func(b *testing.B) {
				m := maptest.Must(grid.New(side, side))
				live := maptest.Must(inflate.Follow(m, inflate.Options{Radius: radius, Clearance: 1.5 * radius}))
				router, path := maptest.Must(route.New(m, route.Rules{Moves: route.EightWay})), new(route.Path)
				for b.Loop() {
					for _, terrain := range []grid.Terrain{grid.Rock, grid.Floor} {
						maptest.Check(live.Set(image.Pt(100, 100), terrain))
						maptest.Check(router.Search(b.Context(), route.Query{From: image.Pt(60, 100), To: []image.Point{{140, 100}}}, path))
					}
				}
			})
		}
	}
}

func ExampleFollow() {
	m, _ := grid.FromRows([]string{"......"})
	live, err := inflate.Follow(m, inflate.Options{Radius: 1.5})
	if err != nil {
		log.Fatal(err)
	}
	for _, seen := range []grid.Terrain{grid.Rock, grid.Floor} {
		if err := live.Set(image.Pt(0, 0), seen); err != nil {
			log.Fatal(err)
		}
		fmt.Println(m.At(image.Pt(2, 0)).Name)
	}
	// Output:
	// inflated
	// floor
}
