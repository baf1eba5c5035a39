package route_test

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/worldtest"
	"github.com/waysight/waysight/route"
)

// world is a random map and unit, with an overlay.
type world struct {
	*worldtest.World

	overlay *route.Overlay       // nil until it is first changed
	avoided map[image.Point]bool // what it should hold
	extra   map[image.Point]float64
}

var forEachSeed = worldtest.ForEachSeed

func pick[T any](r *rand.Rand, choices ...T) T { return worldtest.Pick(r, choices...) }

// worldOf is a world for a given map. r may be nil if nothing is drawn.
func worldOf(r *rand.Rand, m *grid.Map, rules route.Rules) *world {
	return &world{World: &worldtest.World{Rand: r, Map: m, Rules: rules, Terrains: []grid.Terrain{grid.Floor}}}
}

func plainWorld(r *rand.Rand, width, height int) *world {
	return &world{World: worldtest.Plain(r, width, height)}
}

func wideWorld(r *rand.Rand) *world             { return &world{World: worldtest.Wide(r)} }
func anyWorld(r *rand.Rand, side int) *world    { return &world{World: worldtest.Any(r, side)} }
func squareWorld(r *rand.Rand, side int) *world { return &world{World: worldtest.Square(r, side)} }

func (w *world) pickShape(side int) *world {
	w.PickShape(side)
	return w
}

func (w *world) scatter() *world {
	w.Scatter()
	return w
}

func (w *world) String() string {
	return fmt.Sprintf("%v\noverlay: %v %v", w.World, w.avoided, w.extra)
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
