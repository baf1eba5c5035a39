// Tactics shows a unit's range and its path to a flag, before and after a door opens.
package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

const movePoints = 5.0

var (
	rows = []string{
		"....#....",
		".#..#.,,.",
		".#..+....",
		".#,,#.##.",
		".........",
	}
	mud  = grid.Terrain{Name: "mud", Char: ',', Cost: 3}
	door = grid.Terrain{Name: "door", Char: '+', Blocked: true, Opaque: true}

	unit, flag, doorway = image.Pt(2, 2), image.Pt(8, 2), image.Pt(4, 2)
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
	router, err := route.New(m, route.Rules{})
	if err != nil {
		return err
	}
	fmt.Println("@ unit  F flag  * in range  + door  , mud")
	if err := show(ctx, "shut", m, router); err != nil {
		return err
	}
	// The router sees the edit by itself.
	if err := m.Set(doorway, grid.Floor); err != nil {
		return err
	}
	return show(ctx, "open", m, router)
}

func show(ctx context.Context, doorState string, m *grid.Map, router *route.Router) error {
	var reach route.Field
	if err := router.Field(ctx, route.FieldQuery{From: []image.Point{unit}, MaxCost: new(movePoints)}, &reach); err != nil {
		return err
	}
	path, err := router.Find(unit, flag)
	if err != nil {
		return err
	}
	fmt.Printf("\nThe door is %s: %d cells are in range, and the flag costs %v.\n", doorState, reach.Len(), path.Cost())
	fmt.Println("Path:", slices.Collect(path.Turns()))
	for y := range m.Height() {
		for x := range m.Width() {
			fmt.Printf("%c", symbol(m, &reach, image.Pt(x, y)))
		}
		fmt.Println()
	}
	return nil
}

func symbol(m *grid.Map, reach *route.Field, p image.Point) rune {
	switch _, inRange := reach.Cost(p); {
	case p == unit:
		return '@'
	case p == flag:
		return 'F'
	case inRange:
		return '*'
	}
	return m.At(p).Char
}
