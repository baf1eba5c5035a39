// Package cli is the waysight command: a file for each subcommand, and the
// flags and output that they share.
//
// A subcommand writes results to cmd.OutOrStdout and all else to
// cmd.ErrOrStderr. It returns an error for bad usage or input, and an
// exitStatus when it has said all there is to say.
package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newRoot(version string) *cobra.Command {
	root := &cobra.Command{
		Use:   "waysight",
		Short: "Paths and lines of sight on grid maps",
		Long: `waysight finds cheapest paths and lines of sight on grid maps.

MAP is a native, text, CSV, picture, Moving AI, maze, Tiled, LDtk or ROS file,
or - for standard input. A point is X,Y, with 0,0 at the top left, or the name
or class of a Tiled object or an LDtk entity. On hexes X,Y is a column and a row,
and on a map with floors, FLOOR:X,Y is that cell of that floor.

Exit status: 0 answered, 1 no path, no plan or a scenario's mismatch, 2 bad
usage or input, 3 gave up.`,
		Example: `  waysight path examples/maps/farm.json --moves 8
  waysight view level.tmx --from 4,7 --radius 8 -o view.png
  waysight serve`,
		Version:       cmp.Or(version, builtVersion()),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("waysight {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(
		newPathCommand(),
		newFieldCommand(),
		newViewCommand(),
		newGuardCommand(),
		newAgentsCommand(),
		newServeCommand(),
		newBatchCommand(),
		newIndexCommand(),
		newScenCommand(),
		newInfoCommand(),
		newConvertCommand(),
		newPuzzleCommand(),
	)
	return root
}

// The commands are listed as above, the commonest first.
func init() { cobra.EnableCommandSorting = false }

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nSee '%s --help'.", err, cmd.CommandPath()) //nolint:staticcheck // the hint is a sentence
}

// takes checks that there are from least to most arguments, which are called what.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, fmt.Errorf("%s needs %s", cmd.Name(), what))
		case len(args) > most:
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

var takesMap = takes(1, 1, "a MAP file")
