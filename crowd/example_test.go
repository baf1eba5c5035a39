package crowd_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// Two agents trade the ends of a corridor, so one must step into the siding.
func ExampleSolve() {
	m, _ := grid.FromRows([]string{
		".....",
		"#.###",
	})
	r, _ := route.New(m, route.Rules{})
	plan, err := crowd.Solve(context.Background(), r, []crowd.Agent{
		{From: image.Pt(0, 0), To: image.Pt(4, 0)},
		{From: image.Pt(4, 0), To: image.Pt(0, 0)},
	}, crowd.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Cost, plan.LowerBound, plan.Makespan)
	fmt.Println(plan.Paths[1])
	// Output:
	// 11 8 7
	// [(4,0) (3,0) (2,0) (1,0) (0,0)]
}

func ExampleCheck() {
	m, _ := grid.New(2, 2)
	r, _ := route.New(m, route.Rules{})
	agents := []crowd.Agent{
		{From: image.Pt(0, 0), To: image.Pt(1, 0)},
		{From: image.Pt(1, 0), To: image.Pt(0, 0)},
	}
	fmt.Println(crowd.Check(r, agents, [][]image.Point{
		{{0, 0}, {1, 0}},
		{{1, 0}, {1, 1}, {0, 1}, {0, 0}},
	}))

	_, err := crowd.Check(r, agents, [][]image.Point{
		{{0, 0}, {1, 0}},
		{{1, 0}, {0, 0}},
	})
	fmt.Println(err)
	// Output:
	// 4 <nil>
	// agent 1: at tick 1, it collides with agent 0 at 0,0
}

func ExampleCrowd() {
	m, _ := grid.New(5, 1)
	r, _ := route.New(m, route.Rules{})
	c, _ := crowd.New(r)
	robot, _ := c.Add(image.Pt(0, 0))
	idler, _ := c.Add(image.Pt(2, 0)) // has no goal, but gives way
	_ = robot.SetGoal(image.Pt(3, 0))

	robot.Hold() // for the first tick
	for !robot.Arrived() {
		if err := c.Tick(); err != nil {
			log.Fatal(err)
		}
		fmt.Println(robot.At(), idler.At())
	}
	// Output:
	// (0,0) (2,0)
	// (1,0) (2,0)
	// (2,0) (3,0)
	// (3,0) (4,0)
}
