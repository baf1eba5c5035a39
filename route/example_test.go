package route_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

func Example() {
	m, _ := grid.FromRows([]string{"....", ".##.", "...."})
	r, _ := route.New(m, route.Rules{Moves: route.EightWay})
	p, _ := r.Find(image.Pt(0, 0), image.Pt(3, 1))
	fmt.Println(p.Cost(), p.Cells())

	_ = m.SetWall(image.Pt(2, 0), grid.East, grid.Fence) // r sees this at its next query
	p, err := r.Find(image.Pt(0, 0), image.Pt(3, 1))
	fmt.Println(p.Cost(), err)
	// Output:
	// 4 [(0,0) (1,0) (2,0) (3,0) (3,1)]
	// 6 <nil>
}

func ExampleRouter_Search() {
	m, _ := grid.FromRows([]string{
		".....#.",
		".....#.",
		".....#.",
	})
	r, _ := route.New(m, route.Rules{})
	var p route.Path // keep it, and later queries allocate nothing
	err := r.Search(context.Background(), route.Query{
		From:    image.Pt(0, 0),
		To:      []image.Point{{6, 2}},
		Avoid:   []image.Point{{4, 0}},
		Nearest: true,
		Smooth:  true,
	}, &p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Reached(), p.Cost(), slices.Collect(p.Waypoints()))
	// Output: false 6 [(0,0) (4,2)]
}

func ExampleOverlay() {
	m, _ := grid.FromRows([]string{"...", "...", "..."})
	r, _ := route.New(m, route.Rules{})
	units, _ := route.NewOverlay(m)
	_ = units.SetAvoided(image.Pt(1, 1), true) // someone stands here
	_ = units.SetExtra(image.Pt(1, 0), 10)     // and this is under fire
	var p route.Path
	if err := r.Search(context.Background(), route.Query{From: image.Pt(0, 1), To: []image.Point{{2, 1}}, Overlay: units}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Cells())
	// Output: [(0,1) (0,2) (1,2) (2,2) (2,1)]
}

func ExamplePath_Steps() {
	m, _ := grid.New(3, 1)
	_ = m.SetWall(image.Pt(1, 0), grid.East, grid.Wall{})
	r, _ := route.New(m, route.Rules{JumpCost: new(1.5)})
	p, err := r.Find(image.Pt(0, 0), image.Pt(2, 0))
	if err != nil {
		log.Fatal(err)
	}
	for step := range p.Steps() {
		fmt.Println(step.Kind, "to", step.To)
	}
	fmt.Println(p.Cost())
	// Output:
	// walk to (1,0)
	// jump to (2,0)
	// 3.5
}

func ExampleRouter_Field() {
	m, _ := grid.FromRows([]string{"..3.", ".#.."})
	r, _ := route.New(m, route.Rules{})
	var f route.Field
	q := route.FieldQuery{To: []image.Point{{0, 1}}, MaxCost: new(3.0)}
	if err := r.Field(context.Background(), q, &f); err != nil {
		log.Fatal(err)
	}
	cost, _ := f.Cost(image.Pt(2, 0))
	next, _ := f.Next(image.Pt(2, 0))
	fmt.Println(f.Len(), cost, next)
	// Output: 4 3 (1,0)
}

// One field gives a unit's range, and then the path to whichever cell is picked.
func ExampleField_Path() {
	m, _ := grid.FromRows([]string{"..3.", ".#.."})
	r, _ := route.New(m, route.Rules{})
	var f route.Field
	if err := r.Field(context.Background(), route.FieldQuery{From: []image.Point{{0, 1}}, MaxCost: new(5.0)}, &f); err != nil {
		log.Fatal(err)
	}
	var p route.Path
	for _, picked := range []image.Point{{2, 0}, {3, 0}} {
		err := f.Path(picked, &p)
		fmt.Println(p.Cells(), err)
	}
	// Output:
	// [(0,1) (0,0) (1,0) (2,0)] <nil>
	// [] no path
}

// The nearer of two shops has a queue, which is as bad as five more steps.
func ExampleFieldQuery_seeds() {
	m, _ := grid.New(6, 1)
	r, _ := route.New(m, route.Rules{})
	var f route.Field
	if err := r.Field(context.Background(), route.FieldQuery{To: []image.Point{{0, 0}, {5, 0}}, Seeds: []float64{5, 0}}, &f); err != nil {
		log.Fatal(err)
	}
	cost, _ := f.Cost(image.Pt(1, 0))
	next, _ := f.Next(image.Pt(1, 0))
	fmt.Println(cost, next)
	// Output: 4 (2,0)
}

func ExampleRules_links() {
	m, _ := grid.New(9, 1)
	_ = m.AddLink(grid.Link{From: image.Pt(0, 0), To: image.Pt(8, 0), Name: "ferry"})
	for _, fare := range []float64{2, route.Blocked} {
		r, _ := route.New(m, route.Rules{Links: map[string]float64{"ferry": fare}})
		p, _ := r.Find(image.Pt(0, 0), image.Pt(8, 0))
		fmt.Println(p.Len(), "cells for", p.Cost())
	}
	// Output:
	// 2 cells for 3
	// 9 cells for 8
}

func ExampleRules_stepCost() {
	altitude := [][]float64{{0, 4, 0}, {0, 1, 0}}
	m, _ := grid.New(3, 2)
	r, _ := route.New(m, route.Rules{
		MinStepCost: 1,
		StepCost: func(from, to image.Point) float64 {
			return 1 + max(0, altitude[to.Y][to.X]-altitude[from.Y][from.X])
		},
	})
	p, err := r.Find(image.Pt(0, 0), image.Pt(2, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Cost(), p.Cells())
	// Output: 5 [(0,0) (0,1) (1,1) (2,1) (2,0)]
}

func ExampleRouter_BuildIndex() {
	m, _ := grid.FromRows([]string{"....", ".##.", "...."})
	r, _ := route.New(m, route.Rules{Moves: route.EightWay})
	ix, err := r.BuildIndex(context.Background(), route.IndexOptions{})
	if err != nil {
		log.Fatal(err)
	}
	// ix.Save, then route.LoadIndex and r.UseIndex, spare the next run the build.
	p, _ := r.Find(image.Pt(0, 1), image.Pt(3, 1))
	fmt.Println(ix.Method(), p.Cost(), r.Indexed())

	_ = m.Set(image.Pt(1, 1), grid.Floor)
	fmt.Println(r.Indexed())
	// Output:
	// hub labels 5 true
	// false
}

func ExampleRouter_KeepIndex() {
	m, _ := grid.FromRows([]string{"....", ".##.", "...."})
	r, _ := route.New(m, route.Rules{})
	_ = r.KeepIndex()
	if _, err := r.BuildIndex(context.Background(), route.IndexOptions{}); err != nil {
		log.Fatal(err)
	}
	_ = m.Set(image.Pt(1, 1), grid.Floor)
	_ = m.Set(image.Pt(2, 1), grid.Floor)
	p, _ := r.Find(image.Pt(0, 1), image.Pt(3, 1))
	fmt.Println(p.Cost(), r.Indexed())
	// Output: 3 true
}

func Example_hexes() {
	m, _ := grid.FromRows([]string{
		"....",
		".##.",
		"....",
	})
	m, _ = m.WithLayout(grid.HexOddR)
	_ = m.SetWall(image.Pt(1, 0), grid.East, grid.Fence)
	r, _ := route.New(m, route.Rules{})
	p, _ := r.Find(image.Pt(0, 0), image.Pt(3, 1))
	fmt.Println(p.Cost(), p.Cells())
	// Output: 5 [(0,0) (0,1) (1,2) (2,2) (3,2) (3,1)]
}

func Example_floors() {
	ground, _ := grid.FromRows([]string{"...", "..."})
	cellar, _ := grid.FromRows([]string{".."})
	m, _ := grid.JoinFloors(grid.Floorplan{Name: "ground", Map: ground}, grid.Floorplan{Name: "cellar", Map: cellar})
	top, _ := m.Point(grid.Place{Floor: "ground", At: image.Pt(2, 0)})
	foot, _ := m.Point(grid.Place{Floor: "cellar", At: image.Pt(0, 0)})
	_ = m.AddLink(grid.Link{From: top, To: foot, Cost: 1.5, Name: "stairs"})

	r, _ := route.New(m, route.Rules{})
	p, _ := r.Find(image.Pt(1, 0), foot.Add(image.Pt(1, 0)))
	for step := range p.Steps() {
		place, _ := m.Place(step.To)
		fmt.Printf("%v %v %q\n", place, step.Kind, step.Link.Name)
	}
	fmt.Println(p.Cost())
	// Output:
	// ground:2,0 walk ""
	// cellar:0,0 link "stairs"
	// cellar:1,0 walk ""
	// 4.5
}

func ExampleRouter_Connected() {
	m, err := grid.FromRows([]string{"...."})
	if err != nil {
		log.Fatal(err)
	}
	// A ledge that can be crossed only eastward.
	if err := m.SetWall(image.Pt(2, 0), grid.West, grid.Ledge); err != nil {
		log.Fatal(err)
	}
	router, err := route.New(m, route.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	top, bottom := image.Pt(0, 0), image.Pt(3, 0)
	fmt.Println(router.Connected(context.Background(), top, bottom))
	fmt.Println(router.Connected(context.Background(), bottom, top))
	fmt.Println(router.Region(top))
	fmt.Println(router.Region(bottom))
	// Output:
	// true <nil>
	// false <nil>
	// 0 true
	// 2 true
}
