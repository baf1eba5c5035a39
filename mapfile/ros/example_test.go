package ros_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/ros"
)

func ExampleLoad() {
	files := fstest.MapFS{
		"hall.yaml": {Data: []byte("image: hall.pgm\nresolution: 0.5\norigin: [-1, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n")},
		"hall.pgm":  {Data: []byte("P2 3 1 255\n0 254 205\n")},
	}
	m, _, err := ros.Load(files, "hall.yaml", ros.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(m.CellAt(0.25, 0.25)).Name)
	// Output: unknown
}
