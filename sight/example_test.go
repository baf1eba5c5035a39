package sight_test

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"log"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/sight"
)

func twoRooms() (*grid.Map, *sight.Scene) {
	m, err := grid.FromRows([]string{
		"...#....",
		"........",
		"...#....",
	})
	if err != nil {
		log.Fatal(err)
	}
	scene, err := sight.New(m)
	if err != nil {
		log.Fatal(err)
	}
	return m, scene
}

func ExampleScene_Look() {
	_, scene := twoRooms()
	var view sight.View // keep it from turn to turn, and looking allocates nothing
	if err := scene.Look(sight.Query{From: image.Pt(0, 0), Radius: new(1.0)}, &view); err != nil {
		log.Fatal(err)
	}
	for p := range view.All() {
		fmt.Println(p)
	}
	// Output:
	// (0,0)
	// (1,0)
	// (0,1)
}

func ExampleScene_Sees() {
	m, scene := twoRooms()
	viewer, target := sight.Query{From: image.Pt(0, 1)}, image.Pt(7, 1)
	fmt.Println(scene.Sees(viewer, target))

	// Draw a curtain across the doorway.
	if err := m.SetWall(image.Pt(3, 1), grid.East, grid.Curtain); err != nil {
		log.Fatal(err)
	}
	fmt.Println(scene.Sees(viewer, target))
	// Output:
	// true <nil>
	// false <nil>
}

func ExampleScene_Trace() {
	_, scene := twoRooms()
	var line sight.Line // keep it, and tracing allocates nothing
	for _, target := range []image.Point{{5, 2}, {7, 0}} {
		if err := scene.Trace(image.Pt(0, 0), target, &line); err != nil {
			log.Fatal(err)
		}
		fmt.Println(line.Cells())
		if cell, ok := line.HitCell(); ok {
			fmt.Println("hits", cell)
		}
	}
	// Output:
	// [(0,0) (1,0) (2,1) (3,1) (4,2) (5,2)]
	// [(0,0) (1,0) (2,0)]
	// hits (3,0)
}

func ExampleScene_SeenFrom() {
	_, scene := twoRooms()
	// From where, within a cell and a half, can the rock at 3,0 be seen?
	var places sight.View
	if err := scene.SeenFrom(sight.Query{From: image.Pt(3, 0), Radius: new(1.5)}, &places); err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(places.All()))
	// Output: [(2,0) (3,0) (4,0) (2,1) (3,1) (4,1)]
}

func ExampleView_Merge() {
	_, scene := twoRooms()
	var view, explored sight.View
	for x := range 3 {
		if err := scene.Look(sight.Query{From: image.Pt(x, 1), Radius: new(1.5)}, &view); err != nil {
			log.Fatal(err)
		}
		if err := explored.Merge(&view); err != nil {
			log.Fatal(err)
		}
		fmt.Println(view.Len(), "in view,", explored.Len(), "explored")
	}
	// Output:
	// 6 in view, 6 explored
	// 9 in view, 9 explored
	// 9 in view, 12 explored
}

func ExampleView_Attach() {
	type savedGame struct {
		Turn     int
		Explored sight.View
	}
	m, scene := twoRooms()
	game := savedGame{Turn: 7}
	if err := scene.Look(sight.Query{From: image.Pt(0, 0), Radius: new(1.0)}, &game.Explored); err != nil {
		log.Fatal(err)
	}
	file, err := json.Marshal(game)
	if err != nil {
		log.Fatal(err)
	}

	var loaded savedGame
	if err := json.Unmarshal(file, &loaded); err != nil {
		log.Fatal(err)
	}
	if err := loaded.Explored.Attach(m); err != nil {
		log.Fatal(err) // it was saved on a map of another size
	}
	fmt.Println(slices.Collect(loaded.Explored.All()))
	// Output: [(0,0) (1,0) (0,1)]
}

func ExampleView_Add() {
	m, _ := twoRooms()
	var explored sight.View
	if err := explored.Attach(m); err != nil {
		log.Fatal(err)
	}
	// A scroll of mapping shows the pillars.
	if err := explored.Add(image.Pt(3, 0), image.Pt(3, 2)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(explored.Len(), explored.Has(image.Pt(3, 2)))
	// Output: 2 true
}

func ExampleScene_PlaceGuards() {
	_, scene := twoRooms()
	guards, err := scene.PlaceGuards(context.Background(), sight.GuardQuery{Piece: sight.Rook, Count: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guards.Placed, "leave", guards.Safe, "safe")
	// Output: [(0,1) (4,0)] leave 7 safe
}
