package cli

import (
	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
)

func newFieldCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "field MAP",
		Short: "Give every cell's cost from sources, or to goals",
		Long: `Give every cell's least cost from any --from cell, or to any --to cell.

With --max-cost that is a unit's range. With --to, each cell also gets its next
step, unless turns cost something. With neither flag, costs are from the map's
start, or if it has none, to its goals. X,Y=C gives a source or a goal a cost of
its own, which may be negative.`,
		Example: `  waysight field examples/maps/farm.json --from 6,3 --max-cost 6
  waysight field examples/maps/island.json --to 56,9 --moves 8 -o flow.png`,
	}
	newQuery(cmd, answer.Field)
	return cmd
}
