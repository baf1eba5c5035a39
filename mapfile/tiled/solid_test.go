package tiled_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/tiled"
)

// props takes names and values by turns.
func props(pairs ...string) string {
	text := "<properties>"
	for pair := range slices.Chunk(pairs, 2) {
		text += `<property name="` + pair[0] + `" value="` + pair[1] + `"/>`
	}
	return text + "</properties>"
}

// with adds properties to a layer.
func with(layer string, pairs ...string) string {
	return strings.Replace(layer, ">", ">"+props(pairs...), 1)
}

// The ids in ruleset.
const (
	art = iota + 1
	wall
	door // whose properties say that it is not solid
	lake
	path
	filler
	boulder // with a shape
	keyed   // kind=wall
	blank   // kind=
	sensor  // with a shape that is not solid
	crate   // solid by class
	migrant // with the property on its group of shapes
)

var ruleset = `<tileset name="Town" tilewidth="16" tileheight="16" tilecount="20">` +
	`<tile id="1">` + props("collidable", "true") + `</tile><tile id="2">` + props("collides", "false") + `</tile>` +
	`<tile id="3">` + props("Passable", "0") + `</tile><tile id="4">` + props("walkable", "true", "cost", "2") + `</tile>` +
	`<tile id="5" type="filler"/><tile id="6" class="Stone"><objectgroup><object width="16" height="16"/></objectgroup></tile>` +
	`<tile id="7">` + props("kind", "Wall", "level", "2.0") + `</tile><tile id="8">` + props("kind", "") + `</tile>` +
	`<tile id="9"><objectgroup><object width="16" height="16" type="sensor">` + props("solid", "false", "trips", "true") + `</object></objectgroup></tile>` +
	`<tile id="10" type="solid"/><tile id="11"><objectgroup>` + props("solid", "true") + `</objectgroup></tile></tileset>`

func loadRules(layers string, opts tiled.Options) (string, diag.Report, error) {
	m, report, err := load(tmx(4, 1, layers), opts, "sets/t.tsx", ruleset,
		"maps/rock.tx", `<template><object class="solid" width="16" height="16"/></template>`,
		"maps/keyed.tx", `<template><object width="16" height="16">`+props("kind", "wall")+`</object></template>`,
		"maps/ghost.tx", `<template><tileset firstgid="1" source="../sets/t.tsx"/><object gid="7">`+props("collides", "false")+`</object></template>`)
	if err != nil {
		return "", report, err
	}
	return maptest.Draw(m), report, nil
}

func byProperty(rules ...string) tiled.Options { return tiled.Options{SolidProperties: rules} }

var solidCases = []struct {
	name, layers string
	opts         tiled.Options
	want         string
}{
	{"true and false names", layer("a", wall, door, lake, path), tiled.Options{}, "#.#2"},
	{"shapes and their groups", layer("a", boulder, sensor, migrant, art), tiled.Options{}, "#.#."},
	{"a shape's own property", layer("a", boulder, sensor, migrant, art), byProperty("trips"), ".#.."},
	{"an option reads walkable as any other", layer("a", wall, door, lake, path), byProperty("walkable"), "...#"},

	{"by value", layer("a", keyed, blank, art, wall), byProperty("KIND=wall"), "#..."},
	{"by the empty value", layer("a", keyed, blank, art, wall), byProperty("kind="), ".#.."},
	{"by a false value, or a number", layer("a", keyed, door, art, wall), byProperty("collides=false", "level=2"), "##.."},
	{"a value hides its template's", objects("a", `<object template="keyed.tx"/><object template="keyed.tx" x="16">`+props("kind", "rug")+`</object>`),
		byProperty("kind=wall"), "#..."},
	{"and leaves other rules alone", objects("a", `<object gid="2" y="16">`+props("kind", "rug")+`</object>`), byProperty("kind=wall", "collidable"), "#..."},

	{"a layer's property", with(layer("a", art, door, 0, art), "walkable", "false"), tiled.Options{}, "##.#"},
	{"a layer's class", `<objectgroup class="Collision"><object width="16" height="16"/></objectgroup>`, tiled.Options{}, "#..."},
	{"a group's, unless a nearer one differs", with(`<group>`+layer("a", art, 0, 0, 0)+with(layer("b", 0, art, 0, 0), "solid", "false")+
		with(objects("c", `<object x="32" width="16" height="16"/>`), "kind", "x")+`</group>`, "solid", "true"), tiled.Options{}, "#.#."},
	{"a layer's by value", with(layer("a", art, 0, 0, 0), "kind", "wall"), byProperty("kind=wall"), "#..."},
	{"a false layer", with(layer("collision", art, boulder, wall, 0), "collides", "false"), tiled.Options{}, ".##."},
	{"a layer's cost that is none", with(layer("a", art, path, 0, wall), "cost", "0"), tiled.Options{}, ".2.#"},
	{"a layer's cost", with(`<group>`+layer("a", art, path, 0, wall)+`</group>`, "cost", "3"), tiled.Options{}, "33.#"},

	{"walls as art", layer(" Walls", wall, art, door, boulder), tiled.Options{}, "#..#"},
	{"walls of tile objects", objects("walls", `<object gid="2" y="16"/><object gid="1" x="16" y="16"/><object x="32" width="16" height="16"/>`), tiled.Options{}, "#.#."},
	{"walls with no solid tile", layer("walls", art, door, 0, 0) + layer("a", 0, 0, 0, wall), tiled.Options{}, "##.#"},
	{"walls with a property", with(layer("walls", wall, art, 0, 0), "solid", "true"), tiled.Options{}, "##.."},
	{"walls by an option", layer("walls", wall, art, 0, 0), tiled.Options{SolidLayers: []string{"walls"}}, "##.."},
	{"collision is never art", layer("collision", wall, art, 0, 0), tiled.Options{}, "##.."},

	{"solid tiles replace the defaults", layer("walls", wall, filler, art, 15|flipX), tiled.Options{SolidTiles: []string{"Filler", "town:14"}}, ".#.#"},
	{"by the tileset's file", objects("a", `<object gid="1" y="16" width="32" height="16"/>`), tiled.Options{SolidTiles: []string{"t:0"}}, "##.."},
	{"open tiles keep them", layer("collision", filler, art, wall, boulder), tiled.Options{OpenTiles: []string{"filler", "Town:1", "stone"}}, ".#.."},
	{"open beats solid", layer("a", filler, art, 0, 0) + objects("b", `<object gid="6" x="32" y="16" type="solid"/>`),
		tiled.Options{SolidTiles: []string{"filler", "Town:0"}, SolidProperties: []string{"solid"}, OpenTiles: []string{"filler"}}, ".#.."},
	{"an open tile clears nothing", layer("a", wall, 0, 0, 0) + layer("b", filler, 0, 0, 0), tiled.Options{OpenTiles: []string{"filler"}}, "#..."},

	{"an object's false property", objects("walls", `<object gid="7" y="16">`+props("walkable", "true")+`</object><object template="ghost.tx" x="16" y="16"/>`+
		`<object x="32" width="16" height="16" type="solid">`+props("solid", "false")+`</object><object gid="7" x="48" y="16"/>`), tiled.Options{}, "...#"},
	{"an object's own class", objects("a", `<object template="rock.tx" type="rug"/><object template="rock.tx" x="16"/>`+
		`<object gid="11" x="32" y="16" class="rug"/><object gid="11" x="48" y="16"/>`), tiled.Options{}, ".#.#"},
}

func TestWhatIsSolid(t *testing.T) {
	for _, c := range solidCases {
		if got, _, err := loadRules(c.layers, c.opts); got != c.want {
			t.Errorf("%s: got %s, want %s: %v", c.name, got, c.want, err)
		}
	}
}

func TestDoubtfulGuesses(t *testing.T) {
	for layers, want := range map[string]string{
		layer("walls", art, door, 0, 0):                                   `every tile in "walls" blocks`,
		with(layer("a", wall, 0, 0, 0), "cost", "free"):                   `not applied: "cost=free"`,
		`<group offsetx="3">` + layer("a", boulder, 0, 0, 0) + `</group>`: "drawn at an offset",
		layer("Collision", wall, art, 0, 0):                               `every tile in "Collision" blocks`,
		with(layer("walls", art, 0, 0, wall), "walkable", "true"):         `"walls" is not solid, in spite of its name`,
		layer("collision", filler, filler, art, filler):                   "nearly all of the map is rock: name a filler tile with Options.OpenTiles",
	} {
		_, report, _ := loadRules(layers, tiled.Options{})
		maptest.WantMessage(t, report.Warnings, want)
	}
	_, report, _ := loadRules(layer("a", keyed, wall, 0, 0), byProperty("kind=rug", "collidable"))
	maptest.WantMessage(t, report.Warnings, `"kind=rug" matches nothing`)

	for layers, note := range map[string]string{
		layer("walls", wall, art, door, 0):   `in the layer "walls" only the tiles with a solid property block`,
		layer("collision", wall, lake, 0, 0): "rock comes from",
		layer("collision", art, 0, 0, 0):     "rock comes from",
	} {
		_, report, _ := loadRules(layers, tiled.Options{})
		if maptest.WantMessage(t, report.Notes, note); report.Warnings != nil {
			t.Errorf("%s: %q", layers, report.Warnings)
		}
	}
}

func TestUnknownTilesAreRefused(t *testing.T) {
	for want, opts := range map[string]tiled.Options{
		`no tile "tree": Options.SolidTiles takes a class ("Stone", "filler", "solid") or TILESET:ID (tilesets: "Town")`: {SolidTiles: []string{"tree"}},

		`no tile "Town:20": Options.OpenTiles`: {OpenTiles: []string{"Town:20"}},
		`no tile "City:1"`:                     {OpenTiles: []string{"City:1"}},
		`has the property "sort"`:              byProperty("sort=wall"),
	} {
		_, report, err := loadRules(layer("a", 0, 0, 0, 0), opts)
		if maptest.WantError(t, err, want); !errors.Is(err, diag.ErrNeedsOption) || len(report.Tilesets) != 1 {
			t.Errorf("%v: the report is %+v", err, report)
		}
	}
}
