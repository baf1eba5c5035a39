package main

import (
	"fmt"
	"strings"
	"testing"
)

// A task takes a lone robot about 100 ticks, so 100 robots could do one a tick.
func TestTheWorkNeverDriesUp(t *testing.T) {
	w, err := newWarehouse(100)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := w.work(&out, 3*reportEvery); err != nil {
		t.Fatal(err)
	}
	before, reports := 0, 0
	for line := range strings.Lines(out.String()) {
		var now, done int
		var rate float64
		_, err := fmt.Sscanf(line, "tick %d: %d tasks done, %f a tick", &now, &done, &rate)
		if reports++; err != nil || now != reports*reportEvery || done-before < reportEvery/2 {
			t.Errorf("after %d tasks, %q: %v", before, line, err)
		}
		before = done
	}
	if reports != 3 {
		t.Errorf("it printed %q", out.String())
	}
}

func TestTooManyRobots(t *testing.T) {
	if _, err := newWarehouse(5000); err == nil || !strings.Contains(err.Error(), "room for 1 to 960 robots") {
		t.Errorf("got %v", err)
	}
}
