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

func ExampleLoadScenario() {
	files := fstest.MapFS{
		"arena.map":  {Data: []byte("type octile\nheight 1\nwidth 3\nmap\n...\n")},
		"arena.scen": {Data: []byte("version 1\n0\tmaps/arena.map\t3\t1\t0\t0\t2\t0\t2\n")},
	}
	scenario, err := movingai.LoadScenario(files, "arena.scen")
	if err != nil {
		log.Fatal(err)
	}
	q := scenario.Queries[0]
	name, err := scenario.MapPath(q)
	fmt.Println(name, q.From, q.To, q.Matches(2, true), err)
	// Output: arena.map (0,0) (2,0) true <nil>
}
