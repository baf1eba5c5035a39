package text_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/text"
)

func ExampleLoad() {
	files := fstest.MapFS{"level.txt": {Data: []byte("S.~\n#.G\n")}}
	m, err := text.Load(files, "level.txt", text.Options{Legend: []grid.Terrain{{Char: '~', Name: "water", Blocked: true}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Count("water"), m.Goals())
	// Output: 1 [(2,1)]
}
