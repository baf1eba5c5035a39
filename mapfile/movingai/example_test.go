package movingai_test

import (
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/movingai"
)

func ExampleLoad() {
	files := fstest.MapFS{"arena.map": {Data: []byte("type octile\nheight 1\nwidth 3\nmap\n.T.\n")}}
	m, err := movingai.Load(files, "arena.map")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(image.Pt(1, 0)).Name)
	// Output: rock
}
