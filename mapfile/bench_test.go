package mapfile_test

import (
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/inflate"
)

// sides are 1024, one with ten times the cells, and the largest that users bring.
var sides = []int{1024, 3238, 8192}

// scene is a map of random rock, or for a maze of random walls, one a cell.
func scene(side int, walls bool) *grid.Map {
	rng := rand.New(rand.NewPCG(5, 5))
	if !walls {
		return maptest.Random(rng, side, side, grid.Floor, grid.Rock)
	}
	m := maptest.Must(grid.New(side, side))
	for i := range side * side {
		maptest.Check(m.SetWall(image.Pt(i%side, i/side), grid.East+grid.Dir(rng.IntN(2)), grid.Wall{}))
	}
	return m
}

func encoded(format mapfile.Format, walls bool) func(int) string {
	return func(side int) string {
		var file strings.Builder
		maptest.Check(mapfile.Write(&file, scene(side, walls), mapfile.SaveOptions{Format: format, Force: true}))
		return file.String()
	}
}

// spelled returns a file of random cells, with the side in its header for "N".
func spelled(header, floor, rock, separator, lineEnd, footer string) func(int) string {
	return func(side int) string {
		rng := rand.New(rand.NewPCG(5, 5))
		var file strings.Builder
		file.WriteString(strings.ReplaceAll(header, "N", strconv.Itoa(side)))
		for i := range side * side {
			if i%side > 0 {
				file.WriteString(separator)
			} else if i > 0 {
				file.WriteString(lineEnd)
			}
			file.WriteString([]string{floor, rock}[rng.IntN(2)])
		}
		return file.String() + footer
	}
}

const tmxHeader = `<map width="N" height="N" tilewidth="8" tileheight="8"><layer name="walls">`

func packedTMX(side int) string {
	var data strings.Builder
	text := base64.NewEncoder(base64.StdEncoding, &data)
	packer := maptest.Must(zlib.NewWriterLevel(text, zlib.BestSpeed))
	maptest.Must(io.WriteString(packer, spelled("", "\x00\x00\x00\x00", "\x01\x00\x00\x00", "", "", "")(side)))
	maptest.Check(errors.Join(packer.Close(), text.Close()))
	return strings.ReplaceAll(tmxHeader, "N", strconv.Itoa(side)) + `<data encoding="base64" compression="zlib">` + data.String() + "</data></layer></map>"
}

func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct {
		name string
		make func(side int) string
	}{
		{"native", encoded(mapfile.Native, false)},
		{"native-walls", encoded(mapfile.Native, true)},
		{"text", encoded(mapfile.Text, false)},
		{"movingai", encoded(mapfile.MovingAI, false)},
		{"maze", encoded(mapfile.Maze, true)},
		{"png", encoded(mapfile.PNG, false)},
		{"pgm", spelled("P5 N N 255\n", "\xfe", "\x00", "", "", "")},
		{"pgm-text", spelled("P2 N N 255\n", "254", "0", " ", "\n", "")},
		{"csv", spelled("", "0", "1", ",", "\n", "")},
		{"json-array", spelled("[[", "0", "1", ",", "],\n[", "]]")},
		{"tiled-csv", spelled(tmxHeader+`<data encoding="csv">`, "0", "1", ",", ",\n", "</data></layer></map>")},
		{"tiled-zlib", packedTMX},
		{"tiled-json", spelled(`{"width":N,"height":N,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer","name":"walls","data":[`, "0", "1", ",", ",", "]}]}")},
		{"ldtk", spelled(`{"levels":[{"layerInstances":[{"__type":"IntGrid","__cWid":N,"__cHei":N,"__gridSize":8,"intGridCsv":[`, "0", "1", ",", ",\n", "]}]}]}")},
	} {
		for _, side := range sides {
			if (c.name == "native-walls" || c.name == "maze") && side == 8192 {
				continue // its file would be past the limit
			}
			b.Run(fmt.Sprintf("%s/%d", c.name, side), func(b *testing.B) {
				name := filepath.Join(b.TempDir(), "map")
				maptest.Check(os.WriteFile(name, []byte(c.make(side)), 0o600))
				b.SetBytes(maptest.Must(os.Stat(name)).Size())
				b.ReportAllocs()
				for b.Loop() {
					maptest.Must(mapfile.Load(name))
				}
			})
		}
	}
}

func BenchmarkInflate(b *testing.B) {
	for _, side := range sides {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			rng, m := rand.New(rand.NewPCG(5, 5)), maptest.Must(grid.New(side, side))
			for range side * side / 500 {
				maptest.Check(m.Set(maptest.Point(rng, m), grid.Rock))
			}
			for b.Loop() {
				maptest.Check(inflate.Apply(m.Clone(), inflate.Options{Radius: 4, Clearance: 12}))
			}
		})
	}
}
