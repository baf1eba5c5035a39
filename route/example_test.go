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

// The line keeps the whole unit off the rock.
func ExampleQuery_anyAngle() {
	m, _ := grid.FromRows([]string{
		".......",
		"...#...",
		"...#...",
	})
	r, _ := route.New(m, route.Rules{})
	var p route.Path
	if err := r.Search(context.Background(), route.Query{From: image.Pt(0, 1), To: []image.Point{{6, 1}}, AnyAngle: true}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v %.3f %v\n", slices.Collect(p.Waypoints()), p.WaypointLength(), p.Exact())
	// Output: [(0,1) (2,0) (4,0) (6,1)] 6.472 true
}

// An archer walks to within three cells of a tower, which is itself blocked.
func ExampleQuery_within() {
	m, _ := grid.FromRows([]string{".......#"})
	r, _ := route.New(m, route.Rules{})
	var p route.Path
	if err := r.Search(context.Background(), route.Query{To: []image.Point{{7, 0}}, Within: new(3.0)}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Cells())
	// Output: [(0,0) (1,0) (2,0) (3,0) (4,0)]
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
