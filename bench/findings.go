package main

import (
	"fmt"
	"maps"
	"slices"
)

// finding is the worst that any map did by some measure.
type finding struct {
	value float64
	where string
}

// findings holds one for each measure.
type findings map[string]finding

func (f findings) note(measure string, l level, value float64, worse func(a, b float64) float64) {
	if old, ok := f[measure]; !ok || worse(value, old.value) == value {
		f[measure] = finding{value, l.family + " " + l.name}
	}
}

func (f findings) print() {
	fmt.Println()
	for _, measure := range slices.Sorted(maps.Keys(f)) {
		fmt.Printf("%s: %s (%s)\n", measure, figure(f[measure].value), f[measure].where)
	}
}
