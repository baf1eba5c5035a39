package inflate_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/inflate"
)

func TestEachFloorIsAsItWouldBeAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	edits := []grid.Terrain{grid.Rock, grid.Floor, unknown, {Name: "mud", Cost: 3}}
	for i := range 60 {
		bare := make([]*grid.Map, 1+rng.IntN(4))
		for j := range bare {
			bare[j] = maptest.Must(grid.New(2+rng.IntN(10), 1+rng.IntN(10)))
			maptest.Check(bare[j].Set(maptest.Point(rng, bare[j]), edits[rng.IntN(len(edits))]))
			maptest.Check(bare[j].SetFrame(grid.Frame{CellWidth: float64(1 + rng.IntN(3)), CellHeight: float64(1 + rng.IntN(3))}))
		}
		opts := inflate.Options{Radius: float64(rng.IntN(8)) / 2, World: i%2 == 0, Unknown: i%3 == 0}
		if i%5 > 1 {
			opts.Clearance = opts.Radius + 0.1 + 5*rng.Float64()
		}
		m := maptest.Join(bare...)
		link := grid.Link{To: m.Floors()[len(bare)-1].Bounds.Max.Sub(grid.SouthEast.Step())}
		maptest.Check(m.AddLink(link))
		once := m.Clone()
		maptest.Check(inflate.Apply(once, opts))
		wantAsAlone(t, once, bare, opts)

		live := maptest.Must(inflate.Follow(m, opts))
		for range 10 {
			j, terrain := rng.IntN(len(bare)), edits[rng.IntN(len(edits))]
			p := maptest.Point(rng, bare[j])
			maptest.Check(errors.Join(bare[j].Set(p, terrain), live.Set(p.Add(m.Floors()[j].Bounds.Min), terrain)))
			wantAsAlone(t, m, bare, opts)
		}
		if _, ok := m.Link(link.From, link.To); !ok || once.LinkCount() != 1 {
			t.Fatal("the link is gone")
		}
	}
}

func wantAsAlone(t *testing.T, m *grid.Map, bare []*grid.Map, opts inflate.Options) {
	t.Helper()
	var floors []*grid.Map
	for _, b := range bare {
		floor := b.Clone()
		maptest.Check(inflate.Apply(floor, opts))
		floors = append(floors, floor)
	}
	want := maptest.Join(floors...)
	for p := range lattice.Points(want.Bounds()) {
		if m.At(p).Name != want.At(p).Name {
			t.Fatalf("%+v: %v is %s, want %s", opts, p, m.At(p).Name, want.At(p).Name)
		}
	}
}

func TestUnknownCountsUnderItsFloorsName(t *testing.T) {
	m := maptest.Join(
		maptest.Must(grid.FromRows([]string{"..."}, grid.Terrain{Name: "unknown", Char: '?'})),
		maptest.Must(grid.FromPalette(3, 1, []grid.Terrain{unknown, grid.Floor}, []uint8{0, 1, 1})))
	maptest.WantCells(t, m, inflate.Apply(m, inflate.Options{Radius: 1, Unknown: true}), ".../###/xx.")
}

func TestHexesAndFloorsWithoutAFrameAreRefused(t *testing.T) {
	framed := maptest.Rows(grid.Square, "#.")
	maptest.Check(framed.SetFrame(grid.Frame{CellWidth: 1, CellHeight: 1}))
	for want, m := range map[string]*grid.Map{
		"Options.Radius cannot be used on a hex map": maptest.Rows(grid.HexEvenQ, "#."),
		`floor "1" has no frame`:                     maptest.Join(framed, maptest.Rows(grid.Square, "#.")),
	} {
		before := m.Clone()
		if err := inflate.Apply(m, inflate.Options{Radius: 1, World: true}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
		maptest.WantSame(t, m, before)
	}
}
