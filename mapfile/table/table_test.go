package table_test

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/table"
)

func load(content string, opts table.Options) (*grid.Map, diag.Report, error) {
	return table.Load(maptest.FS("m.csv", content), "m.csv", opts)
}

var spellings = []string{
	"1,2.5,0\n3,-1,1", "1, 2.5, 0,\n3, -1, 1,\n,,,\n", "1;2,5;0\n3;-1;1", "1\t2,5\t0\n3\t-1\t1", "1,\t2.5,\t0\n3,\t-1,\t1",
	"  1  2.5 0\n  3 -1   1", "1.0e+00 2.5e+00 0.0e+00\n3e0 -1e0 +1", `"1","2.5","0"` + "\n" + `"3","-1","1"`,
	"sep=;\n;;\n1;2,5;0\n3;-1;1", " [[1, 2.5, 0],\n [3, -1, 1]]",
}

func TestSpellings(t *testing.T) {
	for _, content := range spellings {
		m, _, err := load(content, table.Options{Costs: true})
		maptest.WantCells(t, m, err, ".+#/3#.")
		if got := m.At(image.Pt(1, 0)); got.Cost != 2.5 || got.Name != "2.5" || len(m.Terrains()) != 4 {
			t.Errorf("%q: got %+v of %v", content, got, m.Terrains())
		}
	}
}

func TestAMarkThatMayMarkThousands(t *testing.T) {
	m, report, err := load("1\t2,5\n3\t1,000", table.Options{Costs: true})
	maptest.WantCells(t, m, err, ".+/3.")
	maptest.WantMessage(t, report.Warnings, `m.csv:2:3: "1,000" is read as 1, with a decimal comma: if it means 1000, save`)

	_, report, _ = load(`"12,500"`+"\t 1,000\t999,001", table.Options{Solid: []float64{1}})
	maptest.WantMessage(t, report.Warnings, `m.csv:1:1: "12,500" is read as 12.5, with a decimal comma (the first of 3 such values): if it means 12500`)

	for content, want := range map[string]string{"2,5\t1.000": "point", "2;1.000": "point", "2.5;1,000": "comma"} {
		_, report, _ = load(content, table.Options{Costs: true})
		maptest.WantMessage(t, report.Warnings, "is read as 1, with a decimal "+want+": if it means 1000")
	}

	for _, content := range append([]string{"0,125\t1,25\t1,0000", "2\t1.000", "2.5;1.125", "1;1,000", "1,000"}, spellings...) {
		if _, report, err := load(content, table.Options{Costs: true}); err != nil || len(report.Warnings) > 0 {
			t.Errorf("%q: %v, with the warnings %q", content, err, report.Warnings)
		}
	}
}

func TestMeanings(t *testing.T) {
	m, report, err := load("0,1\n1,0", table.Options{})
	maptest.WantCells(t, m, err, ".#/#.")
	maptest.WantMessage(t, report.Notes, "0 is read as floor")

	m, report, err = load("-1,0,1,5000", table.Options{Solid: []float64{0, 5000, 7}})
	maptest.WantCells(t, m, err, ".#.#")
	maptest.WantMessage(t, report.Warnings, "value 7")

	m, _, err = load("2,9999", table.Options{Solid: []float64{9999}, Costs: true})
	maptest.WantCells(t, m, err, "2#")
}

func TestOtherValuesAreListed(t *testing.T) {
	_, report, err := load("0,-1\n4,4", table.Options{})
	maptest.WantError(t, err, "m.csv:1:3: the value -1")
	want := []diag.Value{{Value: -1, Cells: 1}, {Value: 0, Cells: 1}, {Value: 4, Cells: 2}}
	if !errors.Is(err, diag.ErrNeedsOption) || !slices.Equal(report.Values, want) {
		t.Errorf("got %v and %v", err, report.Values)
	}
}

func TestBadFiles(t *testing.T) {
	var manyCosts strings.Builder
	for cost := range 300 {
		fmt.Fprint(&manyCosts, cost, " ")
	}
	for content, want := range map[string]string{
		"1,1\n1":                             "2:1: the row has 1 values, but the first has 2",
		"1,,1":                               "1:3: an empty value",
		"a,b\n1,1":                           `1:1: "a" is not a number`,
		"1,1\n\n1,1":                         "2:1: a blank line",
		"1,5 2,5":                            `"5 2" is not a number`,
		"1;1\n1,1":                           "the row has 1 values",
		"1,NaN":                              "not a number",
		"1,0x1p1":                            "not a number",
		"1,1001":                             "1:3: cost 1001 is not between",
		",,":                                 "no cells",
		"[]":                                 "no cells",
		"[[]]":                               "no cells",
		"[1, 0]":                             "expected an array",
		"[[1], [1,1]]":                       "1:7: the row has 2 values",
		"[[1, null]]":                        "not null",
		manyCosts.String():                   "too large",
		strings.Repeat("1,", grid.MaxSide+1): "too large",
	} {
		_, _, err := load(content, table.Options{Costs: true})
		maptest.WantError(t, err, want)
	}
}

func FuzzLoad(f *testing.F) {
	for _, content := range spellings {
		f.Add(content, true)
	}
	f.Add("1\t1,000", true)
	f.Fuzz(func(t *testing.T, content string, costs bool) {
		m, _, err := load(content, table.Options{Costs: costs})
		maptest.WantOutcome(t, m, err)
	})
}
