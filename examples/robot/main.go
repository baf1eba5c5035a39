// Robot plans the shortest drive across a ROS map, in metres, and prints the waypoints.
package main

import (
	"context"
	"embed"
	"fmt"
	"image"
	"log"

	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/route"
)

//go:embed office.yaml office.pgm
var assets embed.FS

// No rock may be this many metres from the robot's centre.
const radius = 0.15

func main() {
	if err := drive(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func drive(ctx context.Context) error {
	file, err := mapfile.OpenFS(assets, "office.yaml", mapfile.Options{World: true, Inflate: radius})
	if err != nil {
		return err
	}
	for _, warning := range file.Warnings {
		log.Print(warning)
	}
	office := file.Map
	router, err := route.New(office, route.Rules{})
	if err != nil {
		return err
	}
	var path route.Path
	query := route.Query{From: office.CellAt(0.5, 0.5), To: []image.Point{office.CellAt(3.5, 1.5)}, AnyAngle: true}
	if err := router.Search(ctx, query, &path); err != nil {
		return err
	}
	for cell := range path.Waypoints() {
		x, y := office.Center(cell)
		fmt.Printf("%.2f, %.2f\n", x, y)
	}
	frame, _ := office.Frame()
	fmt.Printf("%.2f m in all\n", path.WaypointLength()*frame.CellWidth) // a ROS map's cells are square
	return nil
}
