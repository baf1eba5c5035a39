package input_test

import (
	"errors"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func TestFilesAtAnyDepthShareOneBudget(t *testing.T) {
	root := maptest.Must(input.Open(maptest.FS("root", ".", "floor", "1234", "tileset", "12"), "root"))
	maptest.Check(root.Budget().Bytes(input.MaxFileSize - 7))
	floor := maptest.Must(root.Follow(0, "file", "floor"))
	maptest.Must(floor.Follow(0, "tileset", "tileset"))
	_, err := floor.Follow(0, "tileset", "tileset")
	if maptest.WantError(t, err, "floor:1:1: the size of all files"); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("%v is not grid.ErrTooLarge", err)
	}
}
