package grid_test

import (
	"fmt"
	"image"
	"log"

	"github.com/waysight/waysight/grid"
)

func ExampleFromRows() {
	water := grid.Terrain{Name: "water", Char: '~', Blocked: true}
	m, err := grid.FromRows([]string{
		"S.#.",
		".3~G",
	}, water)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(image.Pt(2, 1)).Name, m.At(image.Pt(1, 1)).Cost, m.Goals())
	// Output: water 3 [(3,1)]
}

func ExampleMap_SetWall() {
	m, err := grid.New(4, 4)
	if err != nil {
		log.Fatal(err)
	}
	if err := m.SetWall(image.Pt(1, 1), grid.East, grid.Fence.WithHeight(2)); err != nil {
		log.Fatal(err)
	}
	placed, ok := m.Wall(image.Pt(2, 1), grid.West) // the same edge, from the other side
	fmt.Println(ok, placed.Wall.Height(), placed.Wall.Opaque())
	// Output: true 2 false
}

func ExampleMap_CellAt() {
	m, err := grid.New(20, 10)
	if err != nil {
		log.Fatal(err)
	}
	if err := m.SetFrame(grid.Frame{CellWidth: 16, CellHeight: 16, Unit: "px"}); err != nil {
		log.Fatal(err)
	}
	cell := m.CellAt(100, 40)
	x, y := m.Center(cell)
	fmt.Println(cell, x, y)
	// Output: (6,2) 104 40
}
