// Game is a turn-based loop on an embedded Tiled level. A hero walks toward a
// treasure, opens the door that bars the way, and explores as it goes.
package main

import (
	"context"
	"embed"
	"fmt"
	"image"
	"log"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/tiled"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

//go:embed level.tmx
var assets embed.FS

const (
	stride = 4.0 // the cost that the hero can spend in a turn
	torch  = 3.5 // the radius of its light, in cells
)

type game struct {
	level  *grid.Map
	router *route.Router
	scene  *sight.Scene

	hero, door, treasure image.Point

	// Each turn fills these again, in the memory of the turn before.
	path           route.Path
	reach          route.Field
	view, explored sight.View
}

func main() {
	g, err := newGame()
	if err != nil {
		log.Fatal(err)
	}
	for g.hero != g.treasure {
		if err := g.turn(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}

func newGame() (*game, error) {
	level, report, err := tiled.Load(assets, "level.tmx", tiled.Options{})
	if err != nil {
		return nil, err
	}
	g := &game{level: level}
	for name, cell := range map[string]*image.Point{"hero": &g.hero, "door": &g.door, "treasure": &g.treasure} {
		found := report.Objects.Find(name)
		if len(found) == 0 {
			return nil, fmt.Errorf("the level has no %s", name)
		}
		*cell = found[0].Cell
	}
	if g.router, err = route.New(level, route.Rules{Moves: route.EightWay}); err != nil {
		return nil, err
	}
	g.scene, err = sight.New(level)
	return g, err
}

func (g *game) turn(ctx context.Context) error {
	if g.level.At(g.door).Blocked && g.hero == g.door.Add(grid.West.Step()) {
		fmt.Println("the hero opens the door")
		return g.level.Set(g.door, grid.Floor) // the router and the scene follow
	}
	if err := g.walk(ctx); err != nil {
		return err
	}
	if err := g.scene.Look(sight.Query{From: g.hero, Radius: new(torch)}, &g.view); err != nil {
		return err
	}
	if err := g.explored.Merge(&g.view); err != nil {
		return err
	}
	x, y := g.level.Center(g.hero)
	fmt.Printf("the hero is at pixel %v,%v, has explored %d cells, sees the treasure: %v\n", x, y, g.explored.Len(), g.view.Has(g.treasure))
	return nil
}

// walk goes as far as a turn allows: to the door while it is shut, and then to the treasure.
func (g *game) walk(ctx context.Context) error {
	goal := g.treasure
	if g.level.At(g.door).Blocked {
		goal = g.door
	}
	if err := g.router.Search(ctx, route.Query{From: g.hero, To: []image.Point{goal}, Nearest: true}, &g.path); err != nil {
		return err
	}
	if err := g.router.Field(ctx, route.FieldQuery{From: []image.Point{g.hero}, MaxCost: new(stride)}, &g.reach); err != nil {
		return err
	}
	for step := range g.path.Steps() {
		if _, ok := g.reach.Cost(step.To); ok {
			g.hero = step.To
		}
	}
	return nil
}
