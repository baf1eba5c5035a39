package playground

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile"
)

// A level of Tiled, in which the layer "hedges" has a tile in the middle of the top row.
const (
	garden = `<map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../tiles/plants.json"/>
		<layer name="hedges" width="3" height="2"><data encoding="csv">0,1,0,0,0,0</data></layer></map>`
	plants = `{"type": "tileset", "name": "plants", "tilewidth": 8, "tileheight": 8, "tilecount": 1, "image": "plants.pgm"}`
	art    = "P2 1 1 255 255\n"
)

func TestWhichFileOpens(t *testing.T) {
	const room = `<map width="2" height="1" tilewidth="8" tileheight="8"/>`
	const floors = "\ufeff" + `{"waysight": 2, "floors": [{"name": "cellar", "file": "cellar.tmx"}]}`
	for _, c := range []struct {
		files         []string
		want, problem string
	}{
		{[]string{"0_0.tmx", room, "2_0.tmx", room, "town.world", `{"patterns": [{"regexp": "(\\d)_(\\d)", "multiplierX": 16}]}`}, "[town.world] 6", ""},
		{[]string{"cellar.tmx", room, "z.json", floors}, "[z.json] 2", ""},
		{[]string{"garden.tmx", garden, "plants.json", plants, "plants.pgm", art}, "[garden.tmx] 3", ""},
		{[]string{"g/a/garden.tmx", garden, "g/tiles/plants.json", plants, "g/README.md", "x", "g/logo.pgm", art}, "[g/a/garden.tmx] 3", ""},
		{[]string{"g/a/garden.tmx", garden, "g/other/plants.tsx", "", "g/b/plants.json", "S.G"}, "[g/a/garden.tmx g/b/plants.json] 3", "drop it too"},
		{[]string{"garden.tmx", garden, "plants.pgm", art}, "[garden.tmx plants.pgm] <nil>", "drop it too"},
		{[]string{"a.txt", "...\n..\n", "b.txt", "S.G."}, "[a.txt b.txt] 4", "a.txt:2"},
		{[]string{"Options.Solid.csv", "0,7\n"}, "[Options.Solid.csv] <nil>",
			"Options.Solid.csv:1:3: the value 7 is neither 0, floor, nor 1, rock: list the rock values with “Solid values”,"},
	} {
		_, head := exchange(t, newHandler(t, "yard.txt"), "POST", "/api/open", dropping(c.files...))
		board, _ := head["board"].(map[string]any)
		got, problems := fmt.Sprint(head["maps"], board["width"]), fmt.Sprint(head["problems"])
		if got != c.want || !strings.Contains(problems, c.problem) || (c.problem == "") != (head["problems"] == nil) {
			t.Errorf("got %s and %s, want %s and %q", got, problems, c.want, c.problem)
		}
	}
}

func TestAMistypedLayerIsTheMapsFault(t *testing.T) {
	const level = `{"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "plants.json"}], "layers": []}`
	sent := dropping("plants.json", plants, "yard.json", level)
	sent.head.(map[string]any)["options"] = map[string][]string{"solid-layer": {"hedgs"}}
	_, head := exchange(t, newHandler(t, "yard.txt"), "POST", "/api/open", sent)
	if got := fmt.Sprint(head["problems"]); !strings.HasPrefix(got, `[yard.json: there is no layer "hedgs": “Solid layers”`) || strings.Contains(got, "plants") {
		t.Errorf("got %s", got)
	}
}

func TestEachOptionIsOfferedJustWhereItApplies(t *testing.T) {
	values := map[string]string{"layout": "hex-odd-r", "legend": "~=3", "values": "cost", "format": "text"}
	for _, format := range mapfile.Formats() {
		fields := fieldsFor(&mapfile.File{Format: format})
		for _, reader := range option.Readers {
			flag, value := option.Flag(reader.Name), "1"
			if own, ok := values[flag]; ok {
				value = own
			}
			o, err := parseFields(map[string][]string{flag: {value}})
			if err != nil {
				t.Fatal(err)
			}
			o.Format = format
			_, err = mapfile.Read(strings.NewReader("?"), "m", o)
			refused := err != nil && strings.Contains(err.Error(), "but this one's format is")
			if offered := slices.ContainsFunc(fields, func(f field) bool { return f.Flag == flag }); offered == refused {
				t.Errorf("%s for %s: offered is %v, and reading gives %v", flag, format, offered, err)
			}
		}
	}
}
