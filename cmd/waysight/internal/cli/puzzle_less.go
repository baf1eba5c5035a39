package cli

import (
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/puzzle"
	"github.com/waysight/waysight/route"
)

func newLessCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "less [FILE]",
		Short: "Cross a walled board in the fewest moves",
		Long: `Cross a board of the game Less, from the bottom left square to the top right.
For each board, print the fewest simple moves (infinity if there is no way), and
the fewest moves when a jump counts 2, or 3 over a double wall.

leftWall[i][j] and bottomWall[i][j] are the walls of the square in column i and
row j, counted from the bottom. Entries on the border, leftWall[0][j] and
bottomWall[i][0], change nothing. The input is one of:

  JSON     {"n": 3, "leftWall": [[…]], "bottomWall": [[…]]}, with entries true,
           false, 0, 1 or 2, and arrays of n×n or (n-1)×(n-1)
  numbers  the count of boards; then for each its n, the (n-1)² entries of
           leftWall with i outermost, and those of bottomWall
  CodeCup  one run of 112 digits, for a board of 8×8`,
		Example: `  waysight puzzle less examples/puzzles/less.json --show
  echo 1  3  0 0 1 1  0 1 0 0 | waysight puzzle less --json`,
		Args: takesPuzzleFile,
	}
	d := addPuzzleDisplayFlags(cmd, "draw both routes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		boards, err := readPuzzle(cmd, args, puzzle.ReadLess)
		if err != nil {
			return err
		}
		if d.picture != "" && len(boards) != 1 {
			return fmt.Errorf("-o draws one board, but the input has %d", len(boards))
		}
		report := lessReport{Answer: []lessMoves{}, Routes: []lessRoutes{}}
		for _, board := range boards {
			a, err := puzzle.Less(cmd.Context(), board)
			if err == nil && d.picture != "" {
				err = d.paint(bothRoutes(a))
			}
			if err != nil {
				return err
			}
			if *d.json {
				report.add(a)
			} else if err := printLess(d, a); err != nil {
				return err
			}
		}
		if *d.json {
			return printJSON(cmd, report)
		}
		return nil
	}
	return cmd
}

type lessReport struct {
	Answer []lessMoves  `json:"answer"`
	Routes []lessRoutes `json:"routes"`
}

type lessMoves struct {
	Simple    *int `json:"simple"`
	WithJumps int  `json:"with_jumps"`
}

type lessRoutes struct {
	Simple    [][2]int    `json:"simple"`
	WithJumps [][2]int    `json:"with_jumps"`
	Jumps     [][2][2]int `json:"jumps"`
}

func (r *lessReport) add(a *puzzle.LessAnswer) {
	moves := lessMoves{WithJumps: int(a.WithJumps.Cost())}
	routes := lessRoutes{WithJumps: jsonCells(a.WithJumps.Cells()), Jumps: [][2][2]int{}}
	if a.Simple != nil {
		moves.Simple, routes.Simple = new(int(a.Simple.Cost())), jsonCells(a.Simple.Cells())
	}
	for step := range a.WithJumps.Steps() {
		if step.Kind == route.Jump {
			routes.Jumps = append(routes.Jumps, [2][2]int{jsonCell(step.From), jsonCell(step.To)})
		}
	}
	r.Answer, r.Routes = append(r.Answer, moves), append(r.Routes, routes)
}

func printLess(d *puzzleDisplay, a *puzzle.LessAnswer) error {
	out, simple := d.cmd.OutOrStdout(), "infinity"
	if a.Simple != nil {
		simple = fmt.Sprint(int(a.Simple.Cost()))
	}
	if _, err := fmt.Fprintln(out, simple, int(a.WithJumps.Cost())); err != nil || !d.asked {
		return err
	}
	if a.Simple != nil {
		fmt.Fprintln(out, "Simple moves:")
		if err := d.draw(routeScene(a.Map, a.Simple)); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, "With jumps:")
	return d.draw(routeScene(a.Map, a.WithJumps))
}

// bothRoutes draws the route with jumps as a line, and lights the simple one.
func bothRoutes(a *puzzle.LessAnswer) *render.Scene {
	scene := routeScene(a.Map, a.WithJumps)
	if a.Simple != nil {
		on := map[image.Point]bool{}
		for _, p := range a.Simple.Cells() {
			on[p] = true
		}
		scene.Lit, scene.LitLabel, scene.UnlitLabel = func(p image.Point) bool { return on[p] }, "route without jumps", "other squares"
	}
	return scene
}
