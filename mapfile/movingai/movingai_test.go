package movingai_test

import (
	"image"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/movingai"
)

const header = "type octile\nheight 2\nwidth 4\nmap\n"

func load(content string) (*grid.Map, error) {
	return movingai.Load(maptest.FS("m.map", content), "m.map")
}

func loadScenario(content string) (*movingai.Scenario, error) {
	return movingai.LoadScenario(maptest.FS("s/m.scen", content, "s/my map.map", header, "s/sub/other.map", header), "s/m.scen")
}

func TestCharacters(t *testing.T) {
	m, err := load(header + ".GS.\n@OTW\n")
	maptest.WantCells(t, m, err, "..../###x")
	if _, marked := m.Start(); marked || len(m.Goals()) > 0 {
		t.Error("S and G were taken as marks")
	}
}

func TestBadMaps(t *testing.T) {
	for content, want := range map[string]string{
		header + "....\n":                              "ends after 1 rows",
		header + "....\n...\n":                         "6:4: the row has 3 cells",
		header + "....\n....\n....":                    "7:1: the header gives a height of 2, but there are more rows",
		header + "....\n.é..":                          "6:2: unknown character 'é'",
		"type hex\nheight 1\nwidth 1\nmap\n.":          `"hex" are not supported`,
		"type octile\nheight 1\nmap\n.":                "needs a height and a width",
		"height 1\nheight 1\nmap\n.":                   "given twice",
		"height x\nwidth 1\nmap\n.":                    "1:8: the height",
		"height -1\nwidth 1\nmap\n.":                   "no cells",
		"height 999999\nwidth 999999\nmap\n.":          "too large",
		"height 99999999999999999999\nwidth 1\nmap\n.": "too large",
		"height 8192\nwidth 8192\nmap\n.":              "the row has 1 cells",
		"height 1\nwidth 1\n.":                         "expected type, height, width or map",
	} {
		_, err := load(content)
		maptest.WantError(t, err, want)
	}
}

func TestScenario(t *testing.T) {
	s, err := loadScenario("\nversion 1.0\r\n3\tC:\\old maps\\my map.map\t4\t2\t0\t1\t3\t0\t3.41421\r\n\n0 sub/other.map 4 2 0 0 1 1 0\n0 lost.map 4 2 0 0 0 0 0")
	if err != nil {
		t.Fatal(err)
	}
	want := movingai.Query{Line: 3, Bucket: 3, Map: `C:\old maps\my map.map`, Width: 4, Height: 2, From: image.Pt(0, 1), To: image.Pt(3, 0), Length: 3.41421}
	if len(s.Queries) != 3 || s.Queries[0] != want {
		t.Fatalf("got %+v", s.Queries)
	}
	for i, want := range []string{"s/my map.map", "s/sub/other.map"} {
		if got, err := s.MapPath(s.Queries[i]); got != want {
			t.Errorf("got the map %q, %v; want %q", got, err, want)
		}
	}
	_, err = s.MapPath(s.Queries[2])
	maptest.WantError(t, err, `s/m.scen:6: cannot find the map "lost.map"`)
}

func TestMatches(t *testing.T) {
	far := image.Pt(1, 0)
	for _, c := range []struct {
		q           movingai.Query
		cost        float64
		found, want bool
	}{
		{movingai.Query{To: far, Length: 1000}, 1000.0209, true, true},
		{movingai.Query{To: far, Length: 1000}, 999.9789, true, false},
		{movingai.Query{To: far, Length: 1000}, 1000, false, false},
		{movingai.Query{To: far}, 0, false, true},
		{movingai.Query{To: far}, 0, true, false},
		{movingai.Query{}, 0, true, true},
		{movingai.Query{}, 0, false, false},
	} {
		if c.q.Matches(c.cost, c.found) != c.want {
			t.Errorf("wrong for %+v", c)
		}
	}
}

func TestBadScenarios(t *testing.T) {
	for content, want := range map[string]string{
		"0 a.map 1 1 0 0 0 0 0":              `begins with "version 1"`,
		"version 2":                          "not supported",
		"version 1\n0 a.map 1 1 0 0 0 0":     "2:1: a query has 9 fields",
		"version 1\n0 a.map 1 1 -1 0 0 0 0":  "2:13: the start's x",
		"version 1\n0 a.map 1 1 0 0 0 0 NaN": "the length",
	} {
		_, err := loadScenario(content)
		maptest.WantError(t, err, want)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(header + ".GS.\n@OTW\n")
	f.Fuzz(func(t *testing.T, content string) {
		m, err := load(content)
		maptest.WantOutcome(t, m, err)
	})
}

func FuzzLoadScenario(f *testing.F) {
	f.Add("version 1\n0\tsub/other.map\t4\t2\t0\t1\t3\t0\t3.41421\n")
	f.Fuzz(func(t *testing.T, content string) {
		s, err := loadScenario(content)
		if err != nil {
			maptest.WantOutcome(t, nil, err)
			return
		}
		for _, q := range s.Queries {
			if !q.Matches(q.Length, q.Reachable()) {
				t.Errorf("%+v does not match itself", q)
			}
		}
	})
}
