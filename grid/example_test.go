package grid_test

import (
	"fmt"
	"image"
	"log"
	"slices"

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

func ExampleLayout() {
	layout, center := grid.HexOddR, image.Pt(2, 1)
	fmt.Printf("%v\n", layout.Sides())
	fmt.Println(slices.Collect(layout.Ring(center, 1)))
	fmt.Println(layout.Neighbor(center, grid.SouthWest), layout.Distance(center, image.Pt(0, 3)))
	// Output:
	// [northeast east southeast southwest west northwest]
	// [(3,0) (3,1) (3,2) (2,2) (1,1) (2,0)]
	// (2,2) 3
}

// In axial coordinates, equal moves are equal differences.
func ExampleLayout_ToAxial() {
	layout := grid.HexOddR
	attacker, target := layout.ToAxial(image.Pt(2, 0)), layout.ToAxial(image.Pt(2, 1))
	fmt.Println("knocked back to", layout.FromAxial(target.Add(target.Sub(attacker))))
	// Output: knocked back to (3,2)
}

func ExampleMap_WithLayout() {
	m, _ := grid.New(8, 8)
	m, err := m.WithLayout(grid.HexOddR)
	if err != nil {
		log.Fatal(err)
	}
	if err := m.SetFrame(grid.Frame{CellWidth: 28, CellHeight: 32, Unit: "px"}); err != nil {
		log.Fatal(err)
	}
	clicked := m.CellAt(60, 45)
	x, y := m.Center(clicked)
	fmt.Println(clicked, x, y)
	// Output: (1,1) 56 40
}

func ExampleMap_AddLink() {
	m, _ := grid.New(10, 10)
	gate, shrine := image.Pt(0, 0), image.Pt(9, 9)
	if err := m.AddLink(grid.Link{From: gate, To: shrine, OneWay: true, Name: "portal"}); err != nil {
		log.Fatal(err)
	}
	link, there := m.Link(gate, shrine)
	_, back := m.Link(shrine, gate)
	fmt.Println(link.Name, there, back)

	m.RemoveLink(gate, shrine)
	fmt.Println(m.LinkCount())
	// Output:
	// portal true false
	// 0
}

func ExampleJoinFloors() {
	hall, _ := grid.New(5, 3)
	loft, _ := grid.New(2, 2)
	house, err := grid.JoinFloors(grid.Floorplan{Name: "hall", Map: hall}, grid.Floorplan{Name: "loft", Map: loft})
	if err != nil {
		log.Fatal(err)
	}
	for _, floor := range house.Floors() {
		fmt.Println(floor.Name, floor.Bounds)
	}
	bed, _ := house.Point(grid.Place{Floor: "loft", At: image.Pt(1, 0)})
	place, _ := house.Place(bed)
	fmt.Println(bed, "is", place)
	// Output:
	// hall (0,0)-(5,3)
	// loft (0,4)-(2,6)
	// (1,4) is loft:1,0
}
