package mapfile_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile"
)

func TestEveryFlagSetsItsField(t *testing.T) {
	values := map[string]string{"format": "png", "layout": "hex-odd-r", "legend": "~=2", "values": "cost"}
	var all mapfile.Options
	for _, r := range option.Readers {
		flag, field := option.Flag(r.Name), strings.TrimPrefix(r.Name.Error(), "Options.")
		if r.Name == option.Layer {
			field = "Layers"
		}
		value, ok := values[flag]
		if !ok {
			value = "1"
		}
		isZero := reflect.ValueOf(&all).Elem().FieldByName(field).IsZero
		if before, err := isZero(), all.Set(flag, value); err != nil || !before || isZero() {
			t.Errorf("--%s does not set %s alone: %v", flag, field, err)
		}
	}
	for field, value := range reflect.ValueOf(all).Fields() {
		if value.IsZero() && field.Name != "Layer" && field.Name != "LiveInflation" {
			t.Errorf("no flag sets %s", field.Name)
		}
	}
	for _, bad := range [][2]string{{"colour", "1"}, {"layout", "hex"}, {"values", "height"}, {"invert", "perhaps"}, {"inflate", "far"}, {"legend", "~"}} {
		var o mapfile.Options
		if o.Set(bad[0], bad[1]) == nil || !reflect.DeepEqual(o, mapfile.Options{}) {
			t.Errorf("took %q, or changed to %+v", bad, o)
		}
	}
}

func TestLayoutIsForPlainGrids(t *testing.T) {
	for _, sample := range samples {
		for _, layout := range maptest.Hexes {
			f, err := open("m", sample.content, mapfile.Options{Layout: layout})
			switch sample.format {
			case mapfile.Text, mapfile.CSV, mapfile.PGM, mapfile.MovingAI:
				if maptest.WantCells(t, f.Map, err, ".#/.."); f.Map.Layout() != layout {
					t.Errorf("%s: %v, want %v", sample.format, f.Map.Layout(), layout)
				}
			default:
				maptest.WantError(t, err, "Options.Layout is for")
			}
		}
	}
	for want, opts := range map[string]mapfile.Options{
		"layout 9 is not": {Layout: 9},
		"Options.Inflate cannot be used on a hex map":   {Layout: grid.HexOddR, Inflate: 1},
		"Options.Clearance cannot be used on a hex map": {Layout: grid.HexOddR, Clearance: 1},
	} {
		_, err := open("m", ".", opts)
		maptest.WantError(t, err, want)
	}
}
