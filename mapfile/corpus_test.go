package mapfile_test

import (
	"path/filepath"
	"testing"

	"github.com/waysight/waysight/internal/testenv"
	"github.com/waysight/waysight/mapfile"
)

func TestCorpusScenarios(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "corpus", "movingai"), "*", "*.scen"))
	if len(names) == 0 {
		t.Fatal("no scenarios")
	}
	for _, name := range names {
		s, err := mapfile.OpenScenario(name)
		if err != nil {
			t.Fatal(err)
		}
		path, err := s.MapPath(s.Queries[0])
		if err != nil {
			t.Fatal(err)
		}
		m, err := mapfile.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range s.Queries {
			if q.Width != m.Width() || q.Height != m.Height() || q.Reachable() && (m.At(q.From).Blocked || m.At(q.To).Blocked) {
				t.Fatalf("%s: %+v does not fit its map", name, q)
			}
		}
	}
}
