package maze_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/maze"
)

func ExampleLoad() {
	files := fstest.MapFS{"maze.txt": {Data: []byte("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n")}}
	m, _, err := maze.Load(files, "maze.txt")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.WallCount(), m.Goals())
	// Output: 9 [(1,0)]
}
