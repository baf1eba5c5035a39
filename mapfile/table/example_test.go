package table_test

import (
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/mapfile/table"
)

func ExampleLoad() {
	files := fstest.MapFS{"costs.csv": {Data: []byte("1,2.5\n0,1\n")}}
	m, _, err := table.Load(files, "costs.csv", table.Options{Costs: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.At(image.Pt(1, 0)).Cost, m.At(image.Pt(0, 1)).Name)
	// Output: 2.5 rock
}
