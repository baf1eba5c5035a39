package tiled_test

import (
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/tiled"
)

func TestTilesLieWhereTiledDrawsThem(t *testing.T) {
	const shaped = `<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>`
	for _, c := range []struct{ name, attrs, content, layers, want string }{
		{"an offset grows with its object", `tilewidth="16" tileheight="16"`, `<tileoffset x="8" y="-16"/>`,
			objects("walls", `<object gid="1" y="48" width="32" height="16"/>`), "..../.##./...."},
		{"and is not flipped", `tilewidth="16" tileheight="16"`, `<tileoffset x="16"/>`,
			objects("walls", `<object gid="2147483649" x="16" y="16"/>`), "..#./..../...."},
		{"or with a tile drawn at the grid's size", `tilewidth="8" tileheight="8" tilerendersize="grid"`, `<tileoffset x="16" y="8"/>` + shaped,
			layer("a", 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), "..../..#./...."},
		{"a tile keeps its aspect", `tilewidth="8" tileheight="8" fillmode="preserve-aspect-fit"`, shaped,
			objects("a", `<object gid="1" y="32" width="64" height="32"/>`), ".##./.##./...."},
		{"half a size", `tilewidth="16" tileheight="32"`, "", objects("walls", `<object gid="1" y="32" width="48"/>`), "###./###./...."},
		{"an object turned by its flag", `tilewidth="16" tileheight="48"`, "", objects("walls", `<object gid="536870913" y="48"/>`), "..../..../###."},
		{"aligned", `tilewidth="32" tileheight="16" objectalignment="topright"`, "", objects("walls", `<object gid="1" x="48" y="16"/>`), "..../.##./...."},
	} {
		m, _, err := load(tmx(4, 3, c.layers), tiled.Options{}, "sets/t.tsx", "<tileset "+c.attrs+">"+c.content+"</tileset>")
		if maptest.Check(err); maptest.Draw(m) != c.want {
			t.Errorf("%s: got %s, want %s", c.name, maptest.Draw(m), c.want)
		}
	}
}

func TestShapesOnAnIsometricGrid(t *testing.T) {
	for _, c := range []struct {
		object string
		id     uint32
		want   string
	}{
		{`width="16" height="16"`, 1, ".../.#./..."},
		{`x="-16" width="48" height="16"`, 1, ".../###/..."},
		{`x="-16" width="48" height="16"`, 1 | flipX, ".#./.#./.#."},
		{`x="16" y="16" width="16" height="16" rotation="180"`, 1, ".../.#./..."},
	} {
		content := strings.NewReplacer("orthogonal", "isometric", `tilewidth="16"`, `tilewidth="32"`).Replace(tmx(3, 3, layer("a", 0, 0, 0, 0, c.id, 0, 0, 0, 0)))
		m, _, err := load(content, tiled.Options{}, "sets/t.tsx", `<tileset tilewidth="32" tileheight="80"><grid orientation="isometric" width="32" height="16"/>`+
			`<tile id="0"><objectgroup><object `+c.object+`/></objectgroup></tile></tileset>`)
		maptest.WantCells(t, m, err, c.want)
	}
}

func TestObliqueMapsShearShapesButNotImages(t *testing.T) {
	for layers, want := range map[string]string{
		objects("walls", `<object x="16" width="16" height="48"/>`):               ".#../.#../.#..",
		objects("walls", `<object gid="1" x="0" y="48" width="16" height="48"/>`): "..##/.##./##..", // centres lie on both edges
	} {
		m, _, err := load(strings.Replace(tmx(4, 3, layers), `"orthogonal"`, `"oblique" skewx="16"`, 1), tiled.Options{})
		maptest.WantCells(t, m, err, want)
	}
}

func TestLayersOfTheirOwnSize(t *testing.T) {
	for attrs, want := range map[string]string{
		`width="2" height="2"`:              "#../##./...",
		`width="4" height="1" y="2"`:        ".../.../#.#",
		`width="2" height="2" x="2" y="-1"`: "..#/.../...",
		`width="2" height="2" x="-1" y="1"`: ".../.../#..",
		`width="2" height="2" x="7" y="7"`:  ".../.../...",
	} {
		m, _, err := load(tmx(3, 3, strings.Replace(layer("walls", 1, 0, 1, 1), "<layer", "<layer "+attrs, 1)), tiled.Options{})
		maptest.WantCells(t, m, err, want)
	}
	m, _, err := load(`{"infinite": true, "width": 9, "height": 9, "tilewidth": 16, "tileheight": 16, "layers": [
		{"type": "tilelayer", "name": "walls", "startx": -2, "starty": 0, "width": 2, "height": 1, "data": [1, 0]},
		{"type": "tilelayer", "name": "walls", "x": 1, "chunks": [{"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}]}]}`, tiled.Options{})
	maptest.WantCells(t, m, err, "#..#")
}

func TestAnObjectOverridesItsTemplateAsAWhole(t *testing.T) {
	for object, want := range map[string]string{
		`/>`:                             "#../##./###",
		`width="16" height="16"/>`:       "#../##./###",
		`><ellipse/></object>`:           "##./##./...",
		`width="48"><ellipse/></object>`: "##./##./...",
		`width="48" height="16"><ellipse/></object>`:             "###/.../...",
		`><polyline points="0,0 48,0 48,16 0,16 0,0"/></object>`: "###/.../...",
	} {
		m, _, err := load(tmx(3, 3, objects("walls", `<object template="slope.tx" `+object)), tiled.Options{},
			"maps/slope.tx", `<template><object width="32" height="32"><polygon points="0,0 48,48 0,48"/></object></template>`)
		maptest.WantCells(t, m, err, want)
	}
}

func TestCollisionShapesFromTemplates(t *testing.T) {
	// The template names the tileset that uses it.
	m, _, err := load(tmx(3, 1, layer("a", 1, 2, 0)), tiled.Options{},
		"sets/t.tsx", `<tileset><tile id="0"><objectgroup><object template="box.tx"/></objectgroup></tile>`+
			`<tile id="1"><objectgroup><object template="box.tx">`+props("solid", "false")+`</object></objectgroup></tile></tileset>`,
		"sets/box.tx", `<template><tileset firstgid="1" source="t.tsx"/><object width="16" height="16"/></template>`)
	maptest.WantCells(t, m, err, "#..")
}
