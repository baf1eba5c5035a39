package cli

import (
	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
)

func newGuardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "guard MAP --piece NAME",
		Short: "Place guards where they cover the most",
		Long: `Put a new guard on the safe cell that leaves the fewest cells safe. A cell is
safe if it is neither blocked nor opaque, and no guard covers it.

--count repeats the move. That is greedy: each move is the best one, but
together they may not be the best set.`,
		Example: `  waysight guard examples/maps/vault.txt --piece eye --count 3
  waysight guard examples/maps/vault.txt --piece rook --at 3,4 --json`,
	}
	newQuery(cmd, answer.Guard)
	return cmd
}
