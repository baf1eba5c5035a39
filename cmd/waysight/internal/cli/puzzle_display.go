package cli

import (
	"errors"
	"fmt"
	"image"
	"iter"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/cmd/waysight/internal/scenes"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// A puzzleDisplay draws in the terminal only when asked to.
type puzzleDisplay struct {
	*display
	asked bool
}

func addPuzzleDisplayFlags(cmd *cobra.Command, showUsage string) *puzzleDisplay {
	d := &puzzleDisplay{}
	flags := newFlags()
	flags.BoolVar(&d.asked, "show", false, showUsage)
	addFlags(cmd, outputFlags, flags)
	d.display = addDisplayFlags(cmd, stillEndings)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("columns") && !d.asked {
			return errors.New("--columns has no effect without --show")
		}
		return d.check()
	}
	return d
}

// present gives an answer that is a number and a scene. In JSON, --show adds the
// cells that highlighted holds, under a key.
func (d *puzzleDisplay) present(answer int, scene *render.Scene, object any, key string, highlighted func(image.Point) bool) error {
	if err := d.paint(scene); err != nil {
		return err
	}
	switch {
	case *d.json && d.asked:
		return printJSONWithList(d.cmd, object, key, cellsWhere(scene.Map.Bounds(), highlighted))
	case *d.json:
		return printJSON(d.cmd, object)
	}
	if _, err := fmt.Fprintln(d.cmd.OutOrStdout(), answer); err != nil || !d.asked {
		return err
	}
	return d.draw(scene)
}

// cellsWhere yields the coordinates of some cells, in one slice that it reuses.
func cellsWhere(r image.Rectangle, keep func(image.Point) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var xy [2]int
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if xy = [2]int{x, y}; keep(image.Pt(x, y)) && !yield(xy[:]) {
					return
				}
			}
		}
	}
}

func routeScene(m *grid.Map, p *route.Path) *render.Scene {
	return &render.Scene{Map: m, Path: p.Cells(), Jumps: scenes.JumpSteps(p), Starts: []image.Point{p.Start()}, Goals: []image.Point{p.End()}}
}
