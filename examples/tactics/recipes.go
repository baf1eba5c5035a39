package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

type battle struct {
	m       *grid.Map
	router  *route.Router
	scene   *sight.Scene
	threats *route.Overlay // where enemies stand, and what they cover

	path           route.Path // the latest move
	field          route.Field
	view, explored sight.View
}

func newBattle(m *grid.Map) (*battle, error) {
	router, routerErr := route.New(m, route.Rules{})
	scene, sceneErr := sight.New(m)
	threats, threatsErr := route.NewOverlay(m)
	return &battle{m: m, router: router, scene: scene, threats: threats}, errors.Join(routerErr, sceneErr, threatsErr)
}

// markDanger keeps units off the enemies, and makes what those see dearer.
func (b *battle) markDanger(enemies []image.Point, radius, cost float64) error {
	b.threats.Clear()
	for _, enemy := range enemies {
		err := errors.Join(b.threats.SetAvoided(enemy, true), b.scene.Look(sight.Query{From: enemy, Radius: &radius}, &b.view))
		for cell := range b.view.All() {
			err = errors.Join(err, b.threats.SetExtra(cell, b.threats.Extra(cell)+cost))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// march goes to a goal, round the danger where that pays.
func (b *battle) march(ctx context.Context, unit, goal image.Point) error {
	return b.router.Search(ctx, route.Query{From: unit, To: []image.Point{goal}, Overlay: b.threats}, &b.path)
}

// melee goes beside the enemy, or as near as the unit gets for its points.
func (b *battle) melee(ctx context.Context, unit, enemy image.Point, points float64) error {
	return b.router.Search(ctx, route.Query{
		From: unit, To: []image.Point{enemy}, Overlay: b.threats,
		Within: new(1.0), MaxCost: &points, Nearest: true,
	}, &b.path)
}

// takeAim goes to the cheapest cell that has the enemy in range and in sight.
func (b *battle) takeAim(ctx context.Context, unit, enemy image.Point, reach float64) error {
	if err := b.scene.SeenFrom(sight.Query{From: enemy, Radius: &reach}, &b.view); err != nil {
		return err
	}
	return b.router.Search(ctx, route.Query{
		From: unit, To: []image.Point{enemy}, Overlay: b.threats,
		Within: &reach, Where: b.view.Has,
	}, &b.path)
}

// flee goes to where the distance from the enemies best repays the walk.
func (b *battle) flee(ctx context.Context, unit image.Point, enemies []image.Point) error {
	if err := b.router.Field(ctx, route.FieldQuery{From: enemies}, &b.field); err != nil {
		return err
	}
	away := route.FieldQuery{Overlay: b.threats}
	for cell, distance := range b.field.All() {
		away.To, away.Seeds = append(away.To, cell), append(away.Seeds, -1.2*distance)
	}
	if err := b.router.Field(ctx, away, &b.field); err != nil {
		return err
	}
	return b.field.Path(unit, &b.path)
}

// wander goes to any cell that the unit can reach for its points, each as likely.
func (b *battle) wander(ctx context.Context, unit image.Point, points float64, rng *rand.Rand) error {
	if err := b.router.Field(ctx, route.FieldQuery{From: []image.Point{unit}, MaxCost: &points, Overlay: b.threats}, &b.field); err != nil {
		return err
	}
	var cells []image.Point
	for cell := range b.field.All() {
		cells = append(cells, cell)
	}
	// All promises no order, and a replay needs the same cell for the same seed.
	slices.SortFunc(cells, func(p, q image.Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
	return b.field.Path(cells[rng.IntN(len(cells))], &b.path)
}

// explore adds what the unit sees to the explored map.
func (b *battle) explore(unit image.Point, radius float64) error {
	if err := b.scene.Look(sight.Query{From: unit, Radius: &radius}, &b.view); err != nil {
		return err
	}
	return b.explored.Merge(&b.view)
}

type savedGame struct {
	Explored *sight.View // beside whatever else the game keeps
}

func (b *battle) save() ([]byte, error) { return json.Marshal(savedGame{&b.explored}) }

func (b *battle) load(data []byte) error {
	if err := json.Unmarshal(data, &savedGame{&b.explored}); err != nil {
		return err
	}
	return b.explored.Attach(b.m)
}
