// Tactics tries the moves of a tactics game on one small map. The moves
// themselves, in recipes.go, are those that docs/guide.md explains.
package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/waysight/waysight/grid"
)

const movePoints, bowRange, sightRange = 5.0, 4.0, 3.0

var (
	rows = []string{
		"....#.........",
		".#..#.,,......",
		".#..+......#..",
		".#,,#.###..#..",
		"..............",
	}
	mud  = grid.Terrain{Name: "mud", Char: ',', Cost: 3}
	door = grid.Terrain{Name: "door", Char: '+', Blocked: true, Opaque: true}

	unit, enemy, flag, doorway = image.Pt(2, 2), image.Pt(8, 2), image.Pt(13, 2), image.Pt(4, 2)
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	m, err := grid.FromRows(rows, mud, door)
	if err != nil {
		return err
	}
	b, err := newBattle(m)
	if err != nil {
		return err
	}
	enemies := []image.Point{enemy}
	fmt.Println("@ unit  E enemy  F flag  * path  + door  , mud")
	for _, move := range []struct {
		name string
		play func() error
	}{
		{"Take aim", func() error { return errors.Join(b.markDanger(enemies, 0, 0), b.takeAim(ctx, unit, enemy, bowRange)) }},
		// The router and the scene see the edit by themselves.
		{"Open the door, and charge", func() error { return errors.Join(m.Set(doorway, grid.Floor), b.melee(ctx, unit, enemy, movePoints)) }},
		{"Flee", func() error { return b.flee(ctx, unit, enemies) }},
		{"Wander", func() error { return b.wander(ctx, unit, movePoints, rand.New(rand.NewPCG(1, 2))) }},
		{"Sneak to the flag", func() error { return errors.Join(b.markDanger(enemies, sightRange, 5), b.march(ctx, unit, flag)) }},
	} {
		if err := move.play(); err != nil {
			return fmt.Errorf("%s: %w", move.name, err)
		}
		fmt.Printf("\n%s: to %v for %v\n", move.name, b.path.End(), b.path.Cost())
		cells := b.path.Cells()
		draw(m, func(p image.Point) (rune, bool) { return '*', slices.Contains(cells, p) && p != unit && p != flag })
	}
	return saveAndLoad(b)
}

// saveAndLoad walks the latest path, and shows what a new battle knows of it.
func saveAndLoad(b *battle) error {
	for _, cell := range b.path.Cells() {
		if err := b.explore(cell, sightRange); err != nil {
			return err
		}
	}
	data, saveErr := b.save()
	later, err := newBattle(b.m)
	if err := errors.Join(saveErr, err, later.load(data)); err != nil {
		return err
	}
	fmt.Printf("\nSaved and loaded: %d cells are explored\n", later.explored.Len())
	draw(b.m, func(p image.Point) (rune, bool) { return '?', !later.explored.Has(p) })
	return nil
}

// draw prints the map, and on top of it the marks that mark gives.
func draw(m *grid.Map, mark func(image.Point) (rune, bool)) {
	pieces := map[image.Point]rune{unit: '@', enemy: 'E', flag: 'F'}
	for y := range m.Height() {
		for x := range m.Width() {
			p := image.Pt(x, y)
			char, ok := mark(p)
			if !ok {
				if char, ok = pieces[p]; !ok {
					char = m.At(p).Char
				}
			}
			fmt.Printf("%c", char)
		}
		fmt.Println()
	}
}
