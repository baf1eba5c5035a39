package wording

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

var layer = Either("Options.Layer", "--layer")

func TestOnlyTheOptionIsReworded(t *testing.T) {
	m := Sprintf("there is no layer %q: %v is one of %s", "Options.Layer", layer, "--layer")
	err := errors.Join(errors.New("first"), fmt.Errorf("%s: %w", "Options.Layer.ldtk", m))
	const start = "first\nOptions.Layer.ldtk: there is no layer \"Options.Layer\": "
	if got := err.Error(); got != start+"Options.Layer is one of --layer" {
		t.Errorf("in Go: %s", got)
	}
	if got := ForCommand(err); got != start+"--layer is one of --layer" {
		t.Errorf("for the command: %s", got)
	}
	if got := ForCommand(errors.New("Options.Layer")); got != "Options.Layer" {
		t.Errorf("a plain error became %s", got)
	}
}

func TestRecallRewordsOnlyWhatWasRecorded(t *testing.T) {
	var file struct{ Log }
	notes := []string{`rock comes from the layer "Options.Layer"`, Record(&file.Log, Sprintf("%v chooses another", layer))}
	if got := Recall(&file, notes); !slices.Equal(got, []string{notes[0], "--layer chooses another"}) || notes[1] != "Options.Layer chooses another" {
		t.Errorf("%q became %q", notes, got)
	}
}
