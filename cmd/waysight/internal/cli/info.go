package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/mapfile/diag"
)

func newInfoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "info MAP",
		Short: "Describe a map, and what its file offers to choose from",
		Long: `Describe a map: its size, layout, terrains, links, floors, marks, frame and
objects, and the levels, layers, tilesets, properties, values and entities that
the flags below choose among.

If the file can't be read without one of those flags, info still lists the
choices, and exits with status 2.`,
		Example: `  waysight info examples/maps/farm.json
  waysight info world.ldtk --level Cave --json`,
		Args: takesMap,
	}
	asJSON, maps := addJSONFlag(cmd), addMapFlags(cmd)
	maps.addWorldFlag()
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		f, readErr := maps.open(args[0])
		if readErr != nil && !errors.Is(readErr, diag.ErrNeedsOption) {
			return readErr
		}
		maps.passOn(f)
		if *asJSON {
			return errors.Join(printJSON(cmd, answer.Describe(string(f.Format), f.Map, f.Report)), readErr)
		}
		return errors.Join(printInfo(cmd.OutOrStdout(), f), readErr)
	}
	return cmd
}
