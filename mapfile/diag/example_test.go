package diag_test

import (
	"fmt"
	"image"

	"github.com/waysight/waysight/mapfile/diag"
)

func ExampleObjects_Find() {
	objects := diag.Objects{ // as in a reader's Report
		{Name: "boss", Class: "Enemy", Cell: image.Pt(9, 2)},
		{Class: "Enemy", Cell: image.Pt(4, 4)},
	}
	fmt.Println(objects.Find("boss")[0].Cell, len(objects.Find("enemy")), len(objects.Find("chest")))
	// Output: (9,2) 2 0
}
