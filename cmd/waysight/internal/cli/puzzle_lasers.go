package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/puzzle"
)

func newLasersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lasers [FILE]",
		Short: "Count the lasers that light some points and no others",
		Long: `Read points X,Y,Z of a display with 1024 points a side. A point lights when the
three axis-parallel lasers through it are on. Print how many lasers light just
these points. If another point, a ghost, would light too, print -1 and then the
first ghost.`,
		Example: `  printf '5,0,0\n0,6,0\n' | waysight puzzle lasers
  waysight puzzle lasers points.txt --ghosts | head`,
		Args: takesPuzzleFile,
	}
	flags := newFlags()
	allGhosts := flags.Bool("ghosts", false, "list every ghost")
	addFlags(cmd, outputFlags, flags)
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		points, err := readPuzzle(cmd, args, puzzle.ReadLasers)
		if err != nil {
			return err
		}
		a, err := puzzle.Lasers(points)
		if err != nil {
			return err
		}
		return printLasers(cmd, a, *asJSON, *allGhosts)
	}
	return cmd
}

func printLasers(cmd *cobra.Command, a *puzzle.LasersAnswer, asJSON, allGhosts bool) error {
	ghosts := func(yield func([]int) bool) {
		var xyz [3]int
		for p := range a.Ghosts() {
			if xyz = [3]int{int(p.X), int(p.Y), int(p.Z)}; !yield(xyz[:]) || !allGhosts {
				return
			}
		}
	}
	if !asJSON {
		return streamPoints(cmd, ghosts, listStyle{head: fmt.Sprintln(a.Lasers), open: "ghost ", close: "\n"})
	}
	report := struct {
		Answer     int   `json:"answer"`
		Ghost      []int `json:"ghost"`
		GhostCount int   `json:"ghost_count"`
	}{Answer: a.Lasers, GhostCount: a.GhostCount}
	for report.Ghost = range ghosts {
		break
	}
	if allGhosts {
		return printJSONWithList(cmd, report, "ghosts", ghosts)
	}
	return printJSON(cmd, report)
}
