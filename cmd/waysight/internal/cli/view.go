package cli

import (
	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
)

func newViewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "view MAP",
		Short: "Show what can be seen from a cell",
		Long: `Show the cells and walls that can be seen from a cell, or with --to, say
whether one cell can. The exit status is 0 either way. --trace adds the line of
a shot at that cell, and what it hits first.`,
		Example: `  waysight view examples/maps/vault.txt --from 15,4 --radius 8
  waysight view examples/maps/vault.txt --from 15,4 --facing 180 --angle 90 -o cone.svg
  waysight view examples/maps/vault.txt --from 3,2 --to 15,4 --trace --json`,
	}
	newQuery(cmd, answer.View)
	cmd.Flag("from").Usage = "the viewer: a cell, FLOOR:X,Y or an object's name (default: the map's S)"
	return cmd
}
