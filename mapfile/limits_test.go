package mapfile_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/plaintext"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/internal/input"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestPastALimit(t *testing.T) {
	const large = `<map width="8192" height="8192" tilewidth="8" tileheight="8">`
	many := func(item string, n int) string { return strings.Repeat(item+",", n) + item }
	for want, r := range map[string]io.Reader{
		"the stream is":   endless{},
		"number of goals": strings.NewReader(`{"waysight": 1, "rows": ["."], "goals": [` + many("[0,0]", input.MaxGoals) + "]}"),
		"number of rows":  strings.NewReader(`{"waysight": 1, "rows": [` + many(`"."`, grid.MaxSide) + "]}"),
		"other parts":     strings.NewReader(`{"levels": [` + many("{}", input.MaxItems) + "]}"),
		"the polygon is":  strings.NewReader(`{"layers": [{"objects": [{"polygon": [` + many("{}", input.MaxItems) + "]}]}]}"),
		"all that they inherit": strings.NewReader(`<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1"><tile id="0" class="` +
			strings.Repeat("a", 1<<20) + `"/></tileset><objectgroup>` + strings.Repeat(`<object gid="1"/>`, 300) + "</objectgroup></map>"),
		"the limit is 4 MiB":  strings.NewReader("<map" + strings.Repeat(` a=""`, 1<<20) + "/>"),
		"area of all layers":  strings.NewReader(large + strings.Repeat("<layer/>", 17) + "</map>"),
		"a map of 20001×9001": strings.NewReader(many("0", 20000) + strings.Repeat("\n0", 9000)),
	} {
		_, err := mapfile.Read(r, "m", mapfile.Options{})
		if maptest.WantError(t, err, want); !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%v is not grid.ErrTooLarge", err)
		}
	}
}

func TestFloorsShareTheEditorsLimits(t *testing.T) {
	const most = input.MaxItems * 2 / 3
	for _, file := range []string{
		tmx(tmxWalls + strings.Repeat("<group/>", most)),
		strings.TrimSuffix(samples[11].content, "]}") + strings.Repeat(",{}", most) + "]}",
	} {
		_, err := openHouse(house("", "a", `"file": "f"`, "b", `"file": "f"`), "f", file)
		maptest.WantError(t, err, `floor "b": f:`)
		maptest.WantError(t, err, "other parts is too large")
	}
}

func TestEscapedRowsPastALimit(t *testing.T) {
	refuse := func(want, rows string) {
		_, err := mapfile.Read(strings.NewReader(`{"waysight": 1, "rows": [`+rows+"]}"), "m", mapfile.Options{})
		if maptest.WantError(t, err, want); !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%v is not grid.ErrTooLarge", err)
		}
	}
	row := `"` + strings.Repeat(".", grid.MaxSide) + `",`
	refuse("the limit is 134217728 cells", strings.Repeat(row, grid.MaxCells/grid.MaxSide)+`"\u002e"`)
	refuse("with escapes in it", `"`+strings.Repeat(`\\`, plaintext.MaxConverted/2)+`"`)
}

func TestStreamOfManyPieces(t *testing.T) {
	content := strings.Repeat("0,1,0\n", 5000)
	f, err := mapfile.Read(iotest.HalfReader(strings.NewReader(content)), "m", mapfile.Options{})
	maptest.WantCells(t, f.Map, err, strings.Repeat(".#./", 4999)+".#.")
}
