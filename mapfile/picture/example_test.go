package picture_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/picture"
)

func ExampleLoad() {
	files := fstest.MapFS{"plan.pgm": {Data: []byte("P2 3 1 255\n0 150 255\n")}}
	m, _, err := picture.Load(files, "plan.pgm", picture.Options{Threshold: new(200)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Count("rock"))
	// Output: 2
}
