package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/tiled"
)

func pack(compression string, ids ...uint32) string {
	var packed bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &packed)
	w := encoder
	switch compression {
	case "gzip":
		w = gzip.NewWriter(encoder)
	case "zlib":
		w = zlib.NewWriter(encoder)
	case "zstd":
		w = maptest.Must(zstd.NewWriter(encoder))
	}
	maptest.Check(errors.Join(binary.Write(w, binary.LittleEndian, ids), w.Close(), encoder.Close()))
	return packed.String()
}

func packedLayer(compression, data string) string {
	return fmt.Sprintf("<layer><data encoding=\"base64\" compression=%q>\n   %s\n  </data></layer>", compression, data)
}

var compressions = []string{"", "gzip", "zlib", "zstd"}

// twins are one map in every encoding and both syntaxes.
func twins() []string {
	tmj := func(tileset, data string) string {
		return `{"layers": [{"layers": [{` + data + `, "type": "tilelayer"}], "type": "group"}], "height": 1, "width": 3,
			"tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, ` + tileset + `}]}`
	}
	const external, array = `"source": "..\/sets\/t.tsx"`, `"data": [2147483650, 5, 0]`
	files := []string{
		tmx(3, 1, layer("a", 2|flipX, 5, 0)),
		tmx(3, 1, `<layer><data encoding="csv"><![CDATA[2,5,0]]></data></layer>`),
		tmx(3, 1, `<layer><data><tile gid="2147483650"/> <tile gid="5"></tile> <tile/></data></layer>`),
		tmj(external, array),
		tmj(external, `"chunks": [{"x": 0, "y": 0, "width": 3, "height": 1, `+array+`}]`),
		tmj(`"tileproperties": {"1": {"solid": true}, "4": {"cost": "3"}}, "tiles": {"1": {"type": "x"}}`, array),
		tmj(`"tiles": [{"id": 4, "properties": [{"name": "cost", "type": "int", "value": 3}]}, {"id": 1, "objectgroup": {"objects":
			[{"x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 8, "y": 16}]}]}}]`, array),
	}
	for _, compression := range compressions {
		data := pack(compression, 2|flipX, 5, 0)
		files = append(files, tmx(3, 1, packedLayer(compression, data), packedLayer(compression, data[:6]+"\n\t"+data[6:])),
			tmj(external, fmt.Sprintf(`"data": %q, "encoding": "base64", "compression": %q`, data, compression)))
	}
	return files
}

func TestTwins(t *testing.T) {
	first, _, _ := load(twins()[0], tiled.Options{})
	for _, content := range twins() {
		m, _, err := load(content, tiled.Options{})
		maptest.WantCells(t, m, err, "#3.")
		maptest.WantSame(t, m, first)
	}
}

func TestDataKeepsToItsSize(t *testing.T) {
	for _, compression := range compressions {
		whole := pack(compression, 1, 2, 3)
		for data, want := range map[string]string{
			pack(compression, make([]uint32, 1<<18)...): "more tiles than its size",
			pack(compression, 1, 2):                     "has 2 tiles",
			whole[:len(whole)-4]:                        "damaged",
		} {
			_, _, err := load(tmx(3, 1, packedLayer(compression, data)), tiled.Options{})
			maptest.WantError(t, err, want)
		}
	}
}
