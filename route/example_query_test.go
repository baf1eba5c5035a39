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

// A unit goes to a cell of a field that nobody has harvested.
func ExampleQuery_area() {
	m, _ := grid.New(6, 3)
	r, _ := route.New(m, route.Rules{})
	harvested := map[image.Point]bool{{3, 1}: true, {3, 2}: true}
	var p route.Path
	if err := r.Search(context.Background(), route.Query{
		ToArea: []image.Rectangle{image.Rect(3, 1, 6, 3)},
		Where:  func(p image.Point) bool { return !harvested[p] },
	}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.End(), p.Cost())
	// Output: (4,1) 5
}

// A unit gets as far as this turn's four points allow.
func ExampleQuery_maxCost() {
	m, _ := grid.FromRows([]string{"..3...."})
	r, _ := route.New(m, route.Rules{})
	var p route.Path
	if err := r.Search(context.Background(), route.Query{To: []image.Point{{6, 0}}, MaxCost: new(4.0), Nearest: true}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Cells(), p.Reached())
	// Output: [(0,0) (1,0) (2,0)] false
}

// A unit walks out from under a building that was put on it.
func ExampleQuery_escape() {
	m, _ := grid.FromRows([]string{"###.."})
	r, _ := route.New(m, route.Rules{})
	var p route.Path
	if err := r.Search(context.Background(), route.Query{From: image.Pt(1, 0), To: []image.Point{{4, 0}}, Escape: true}, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Cells())
	// Output: [(1,0) (2,0) (3,0) (4,0)]
}
