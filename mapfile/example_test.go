package mapfile_test

import (
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/waysight/waysight/examples/maps"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
)

func ExampleLoad() {
	m, err := mapfile.Load("native/testdata/version1.json")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Width(), m.Height(), m.At(image.Pt(3, 0)).Name)
	// Output: 5 3 deep water
}

func ExampleOpen() {
	f, err := mapfile.Open("../examples/maps/vault.txt", mapfile.Options{Inflate: 0.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Format, f.Map.At(image.Pt(1, 1)).Name, len(f.Warnings))
	// Output: text inflated 0
}

func ExampleOpenFS() {
	f, err := mapfile.OpenFS(maps.FS, "maze.txt", mapfile.Options{}) // an embed.FS
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Format, f.Map.Bounds(), f.Map.Goals())
	// Output: maze (0,0)-(12,8) [(11,0)]
}

func ExampleSave() {
	dir, err := os.MkdirTemp("", "maps")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	m, _ := grid.FromRows([]string{"S#", ".G"})
	name := filepath.Join(dir, "level.png")
	err = mapfile.Save(name, m, mapfile.SaveOptions{})
	if loss, ok := errors.AsType[*mapfile.LossError](err); ok {
		fmt.Println("losing", strings.Join(loss.Lost, " and "))
		err = mapfile.Save(name, m, mapfile.SaveOptions{Force: true})
	}
	fmt.Println(err)
	// Output:
	// losing the start and 1 goal
	// <nil>
}

func ExampleRead() {
	const table = "0,0,2\n0,1,2\n"
	f, err := mapfile.Read(strings.NewReader(table), "level.csv", mapfile.Options{})
	if errors.Is(err, diag.ErrNeedsOption) {
		fmt.Println(f.Format, "with", len(f.Values), "values")
		f, err = mapfile.Read(strings.NewReader(table), "level.csv", mapfile.Options{Solid: []string{"1", "2"}})
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Map.Count("rock"), "cells of rock")
	// Output:
	// csv with 3 values
	// 3 cells of rock
}

func ExampleWrite() {
	m, _ := grid.FromRows([]string{"S.", ".G"})
	_ = m.SetWall(image.Pt(0, 0), grid.East, grid.Wall{})
	fmt.Println(mapfile.Write(os.Stdout, m, mapfile.SaveOptions{Format: mapfile.Text}))
	if err := mapfile.Write(os.Stdout, m, mapfile.SaveOptions{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// the text format would lose 1 wall: write a native .json file, or use SaveOptions.Force
	// {
	//   "waysight": 1,
	//   "rows": [
	//     "..",
	//     ".."
	//   ],
	//   "start": [0, 0],
	//   "goals": [[1, 1]],
	//   "walls": [
	//     {"at": [0, 0], "side": "east"}
	//   ]
	// }
}

// A program can take the same settings as the command, from its own flags or a file.
func ExampleOptions_Set() {
	var opts mapfile.Options
	if err := errors.Join(opts.Set("layout", "hex-odd-r"), opts.Set("solid", "1,2")); err != nil {
		log.Fatal(err)
	}
	f, err := mapfile.Read(strings.NewReader("0,0,2\n0,1,2\n"), "level.csv", opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.Map.Layout(), f.Map.Count("rock"))
	// Output: hex-odd-r 3
}

func ExampleOptions_liveInflation() {
	f, err := mapfile.Read(strings.NewReader(".....\n"), "hall.txt", mapfile.Options{Inflate: 1, LiveInflation: true})
	if err != nil {
		log.Fatal(err)
	}
	if err := f.Inflation.Set(image.Pt(2, 0), grid.Rock); err != nil { // not f.Map.Set
		log.Fatal(err)
	}
	beside := image.Pt(3, 0)
	fmt.Println(f.Map.At(beside).Name, "over", f.Inflation.At(beside).Name)
	// Output: inflated over floor
}
