package cli

import (
	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
)

func newPathCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "path MAP",
		Short: "Find a cheapest path",
		Long: `Find a cheapest path, and draw it.

Exit status: 0 with a path (also the nearest), 1 if there is none, and 3 if
--max-expanded ran out first (also with a partial path).`,
		Example: `  waysight path examples/maps/farm.json
  waysight path level.tmx --from 1,1 --to 40,7 --any-angle -o path.png
  waysight path examples/maps/vault.txt --to 15,4 --within 6 --in-sight
  waysight path tower.json --from ground:2,1 --to cellar:5,3 --link lift=blocked
  waysight path depot.yaml --world --from 2,3 --to 20,9 --inflate 0.25 --json`,
	}
	q := newQuery(cmd, answer.Path)
	q.prepare = addIndexFlag(cmd).useInSession
	flags := newFlags()
	flags.BoolVar(&q.request.ListExpansions, "show-expanded", false, "draw the cells that the search expanded")
	addFlags(cmd, outputFlags, flags)
	return cmd
}
