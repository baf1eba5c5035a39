package cli

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/puzzle"
)

func newHillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hill [FILE] --from X,Y --to X,Y",
		Short: "Count the cells that A* expands on a hill",
		Long: `Read rows of altitudes from 1 to 9, on which a step costs 1 downhill, 2 on the
level and 3 uphill. Print how many cells A* expands with the Manhattan distance
as its estimate, counting the start, the goal and all that tie with the goal.`,
		Example: `  waysight puzzle hill examples/puzzles/hill.txt --from 1,2 --to 7,2 --show`,
		Args:    takesPuzzleFile,
	}
	var from, to cellFlag
	flags := newFlags()
	flags.Var(&from, "from", "the start")
	flags.Var(&to, "to", "the goal")
	addFlags(cmd, mainFlags, flags)
	d := addPuzzleDisplayFlags(cmd, "draw the expanded cells, or with --json list them")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if from.cell == nil || to.cell == nil {
			return usageError(cmd, errors.New("hill needs --from and --to"))
		}
		rows, err := readPuzzle(cmd, args, puzzle.ReadHill)
		if err != nil {
			return err
		}
		a, err := puzzle.Hill(cmd.Context(), rows, *from.cell, *to.cell)
		if err != nil {
			return err
		}
		scene := routeScene(a.Map, a.Path)
		scene.Expanded = a.Expanded
		return d.present(a.Count, scene, struct {
			Answer int      `json:"answer"`
			Cost   int      `json:"cost"`
			Path   [][2]int `json:"path"`
		}{a.Count, int(a.Path.Cost()), jsonCells(scene.Path)}, "expanded", a.Expanded)
	}
	return cmd
}

// cellFlag is one cell, or nil until it is given.
type cellFlag struct{ cell *image.Point }

func (f *cellFlag) Set(text string) error {
	xText, yText, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(xText))
	y, errY := strconv.Atoi(strings.TrimSpace(yText))
	switch {
	case errX != nil || errY != nil:
		return errors.New("want two whole numbers, X,Y")
	case f.cell != nil && *f.cell != image.Pt(x, y):
		return fmt.Errorf("it is also given as %q", f)
	}
	f.cell = &image.Point{x, y}
	return nil
}

func (f *cellFlag) String() string {
	if f.cell == nil {
		return ""
	}
	return fmt.Sprintf("%d,%d", f.cell.X, f.cell.Y)
}

func (*cellFlag) Type() string { return "X,Y" }
