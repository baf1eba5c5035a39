package search

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/waysight/waysight/internal/testkit/tabletest"
)

// exhaust expands cell 1,0 until m refuses, and returns how often it could.
func exhaust(m *Meter) (n int) {
	s := tabletest.Draw(tabletest.Four, ". .")
	for m.Table = s.Table; n < 100*checkInterval && m.Expand(s.At(1, 0)); {
		n++
	}
	return n
}

func TestMeterAllowsExactlyItsBudget(t *testing.T) {
	for _, budget := range []int{0, 1, checkInterval, checkInterval + 1, checkInterval + 2, 5000} {
		var watched []image.Point
		for _, watch := range []func(image.Point){nil, func(p image.Point) { watched = append(watched, p) }} {
			m := Meter{Budget: budget, Watch: watch}
			if n := exhaust(&m); n != budget || m.Expanded != budget || !m.Exhausted || m.Cancelled {
				t.Errorf("a budget of %d allowed %d expansions: %+v", budget, n, m)
			}
		}
		if !slices.Equal(watched, slices.Repeat([]image.Point{{1, 0}}, budget)) {
			t.Errorf("a budget of %d showed %v", budget, watched)
		}
	}
}

func TestMeterSoonNoticesCancellation(t *testing.T) {
	done := make(chan struct{})
	m := Meter{Budget: math.MaxInt, Done: done}
	m.Expand(0)
	close(done)
	if n := exhaust(&m); n > checkInterval || !m.Cancelled || m.Exhausted || m.ExpandMany(1) || m.Scan(1) {
		t.Errorf("went on for %d expansions: %+v", n, m)
	}
}

func TestMeterProbesAtFixedCounts(t *testing.T) {
	want := []int{16, 32, 64, 128, 256, 512, 1024, 2048, 3072}
	for _, m := range []Meter{{Budget: math.MaxInt}, {Budget: 3072}, {Budget: 5000, Expanded: 7, Watch: func(image.Point) {}}} {
		var asked []int
		m.Probe(func(expanded int) bool {
			asked = append(asked, expanded)
			return expanded > 3000
		})
		if n := exhaust(&m); n != 3072 || !slices.Equal(asked, want) || m.Stopped() {
			t.Errorf("asked at %v and ended at %d, want %v: %+v", asked, n, want, m)
		}
	}
}

func TestMeterChargesBatchesAndScans(t *testing.T) {
	m := Meter{Budget: 10}
	if !m.ExpandMany(6) || m.ExpandMany(5) || !m.ExpandMany(4) || m.Expanded != 10 || m.Stopped() {
		t.Errorf("batches of 6, 5 and 4 left %+v", m)
	}
	if !m.Scan(1000) || m.Scan(1<<20) || !m.Exhausted || m.Expanded != 10 {
		t.Errorf("a short scan and a long one left %+v", m)
	}
}
