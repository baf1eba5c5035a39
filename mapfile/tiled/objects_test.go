package tiled_test

import (
	"encoding/json"
	"fmt"
	"image"
	"log"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/tiled"
)

const things = `<object id="1" name="start" x="16" y="31"><point/></object>
<object id="2" name="room" type="zone" x="16" y="0" width="48" height="48"/>
<object id="3" gid="8" x="32" y="48" width="16" height="32"><properties><property name="kind" value="statue"/></properties></object>
<object id="4" template="chest.tx" x="48" y="0"><properties><property name="gold" type="int" value="5"/></properties></object>
<object id="5" name="patrol" x="56" y="8"><polyline points="0,0 0,32 -32,32"/></object>
<object id="6" name="lost" x="-20" y="3" width="2" height="2"/>`

func TestObjectsAreListed(t *testing.T) {
	_, report, err := load(tmx(4, 3, objects("things", things)), tiled.Options{}, "sets/t.tsx", ruleset,
		"maps/chest.tx", `<template><object name="loot" class="chest" width="16" height="16">`+props("gold", "1", "key", "red")+`</object></template>`)
	maptest.Check(err)
	want := diag.Objects{
		{ID: "1", Name: "start", Cell: image.Pt(1, 1), Cells: image.Rect(1, 1, 2, 2)},
		{ID: "2", Name: "room", Class: "zone", Cell: image.Pt(2, 1), Cells: image.Rect(1, 0, 4, 3)},
		{ID: "3", Cell: image.Pt(2, 2), Cells: image.Rect(2, 1, 3, 3), Properties: map[string]any{"kind": "statue", "level": "2.0"}},
		{ID: "4", Name: "loot", Class: "chest", Cell: image.Pt(3, 0), Cells: image.Rect(3, 0, 4, 1), Properties: map[string]any{"gold": 5.0, "key": "red"}},
		{ID: "5", Name: "patrol", Cell: image.Pt(3, 0), Cells: image.Rect(1, 0, 4, 2)},
		{ID: "6", Name: "lost", Cell: image.Pt(-2, 0), Cells: image.Rect(-2, 0, -1, 1)},
	}
	if diff := cmp.Diff(want, report.Objects); diff != "" {
		t.Error(diff)
	}
}

func TestPropertiesKeepTheirTypes(t *testing.T) {
	const want = `{"at":{"deep":{"on":true},"x":1.5},"digits":"7","loot":[2,["a"]],"off":false,"says":"a \u003c b\nc","target":12}`
	for _, content := range []string{
		tmx(1, 1, objects("a", `<object><properties><property name="off" type="bool" value="false"/><property name="digits" value="7"/>
			<property name="target" type="object" value="12"/><property name="says">a &lt; b`+"\n"+`c</property>
			<property name="at" type="class"><properties><property name="x" type="float" value="1.5"/>
				<property name="deep" type="class"><properties><property name="on" type="bool" value="true"/></properties></property></properties></property>
			<property name="loot" type="list"><item type="int" value="2"/><item type="list"><item value="a"/></item></property></properties></object>`)),
		`{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [{"properties": [
			{"name": "off", "type": "bool", "value": false}, {"name": "digits", "type": "string", "value": "7"},
			{"name": "target", "type": "object", "value": 12}, {"name": "says", "value": "a < b\nc"},
			{"name": "at", "type": "class", "value": {"x": 1.5, "deep": {"on": true}}},
			{"name": "loot", "type": "list", "value": [{"type": "int", "value": 2}, {"type": "list", "value": [{"type": "string", "value": "a"}]}]}]}]}]}`,
	} {
		_, report, err := load(content, tiled.Options{})
		maptest.Check(err)
		if got := string(maptest.Must(json.Marshal(report.Objects[0].Properties))); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func ExampleLoad_objects() {
	files := fstest.MapFS{"level.tmx": {Data: []byte(`
		<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
			<objectgroup>
				<object type="chest" x="32" y="16" width="16" height="16">
					<properties><property name="gold" type="int" value="50"/></properties>
				</object>
			</objectgroup>
		</map>`)}}
	_, report, err := tiled.Load(files, "level.tmx", tiled.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, chest := range report.Objects.Find("chest") {
		fmt.Println(chest.Cell, chest.Properties["gold"])
	}
	// Output: (2,1) 50
}
