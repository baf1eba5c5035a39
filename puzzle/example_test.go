package puzzle_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"strings"

	"github.com/waysight/waysight/puzzle"
)

func ExampleLess() {
	boards, err := puzzle.ReadLess(strings.NewReader(
		`{"n": 2, "leftWall": [[0, 0], [1, 2]], "bottomWall": [[0, 0], [0, 0]]}`))
	if err != nil {
		log.Fatal(err)
	}
	answer, err := puzzle.Less(context.Background(), boards[0])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("a way without jumps:", answer.Simple != nil)
	fmt.Println("moves with jumps:", answer.WithJumps.Cost())
	// Output:
	// a way without jumps: false
	// moves with jumps: 3
}

func ExampleRooks() {
	answer, err := puzzle.Rooks(context.Background(), []string{"X...", "....", "...."})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Move, "leaves", answer.Safe)
	// Output: (1,1) leaves 2
}

func ExampleHill() {
	answer, err := puzzle.Hill(context.Background(), []string{"9876", "9999"}, image.Pt(0, 0), image.Pt(3, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Count, "cells for a path of cost", answer.Path.Cost())
	// Output: 4 cells for a path of cost 3
}

func ExampleLasers() {
	answer, err := puzzle.Lasers([]puzzle.Voxel{{5, 0, 0}, {0, 6, 0}, {0, 0, 7}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Lasers)
	for ghost := range answer.Ghosts() {
		fmt.Println("ghost", ghost)
	}
	// Output:
	// -1
	// ghost 0,0,0
}

func ExampleSets() {
	answer, err := puzzle.Sets("{x, y}", "{y, x, {y, x, x}}")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", answer.Relations)
	// Output: ["MEMBER" "PROPER SUBSET" "SUBSET"]
}
