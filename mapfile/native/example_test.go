package native_test

import (
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/native"
)

func ExampleLoad() {
	files := fstest.MapFS{"level.json": {Data: []byte(`{"waysight": 1, "rows": [".~"], "terrains": {"~": {"name": "water", "cost": 4}}}`)}}
	m, err := native.Load(files, "level.json")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(image.Pt(1, 0)).Name)
	// Output: water
}
