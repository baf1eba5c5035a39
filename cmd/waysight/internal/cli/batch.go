package cli

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/batch"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/wording"
)

func newBatchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "batch MAP",
		Short: "Answer a stream of JSON queries and edits",
		Long: fmt.Sprintf(`Read a JSON object from each line of standard input, and write its answer as
a line, in order and as soon as it is ready. All cores are used.

"op" is a query: path (the default), field, view, guard, agents, connected or
info; or an edit: set_cell, set_wall, set_link, define or set_overlay. "id" is
echoed. A query's other keys are its command's flags, with _ for -; rules that
it leaves out are those given here. An edit applies to the lines after it. A
point is [x,y], or on a floor ["cellar",x,y].

Two more edits keep a crowd that never collides: set_agent adds an agent or
gives it a goal, and tick moves all of them one step.

A bad line, or one of over %d MiB, is answered with {"status":"error",…}. The
rest go on, and the exit status is 2.`, batch.MaxLine>>20),
		Example: `  waysight batch examples/maps/farm.json --moves 8 <<'END'
  {"id": 1, "from": [2,1], "to": [16,4]}
  {"op": "set_cell", "at": [11,6], "terrain": "water"}
  {"op": "set_wall", "at": [3,3], "side": "south", "height": 2}
  {"op": "set_link", "from": [2,1], "to": [16,5], "cost": 3, "name": "tunnel"}
  {"id": 2, "op": "view", "from": [2,1], "radius": 5}
  END`,
		Args: takesMap,
	}
	base := &answer.Request{Op: answer.Path}
	addOptions(cmd, base, rulesAnd("world"))
	index, maps := addIndexFlag(cmd), addMapFlags(cmd)
	cmd.Flags().Bool("json", false, "")
	_ = cmd.Flags().MarkHidden("json") // harmless: the output is JSON anyway
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == standardStream || index.name == standardStream {
			return errors.New("batch reads its lines from standard input, so a map or an index must be a file")
		}
		maps.options.LiveInflation = true
		session, err := maps.session(args[0], base)
		if err != nil {
			return err
		}
		return runBatch(cmd, index, batch.Batch{Session: session, Base: base, Workers: runtime.GOMAXPROCS(0)})
	}
	return cmd
}

func runBatch(cmd *cobra.Command, index *indexFlag, b batch.Batch) error {
	router, err := b.Session.Router()
	if err != nil {
		return err
	}
	if err := index.useIn(router); err != nil {
		return err
	}
	b.Session.BeforeEdit = sync.OnceValue(router.KeepIndex) // which takes time that only edits repay
	bad, err := b.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
	if err == nil && bad > 0 {
		return fmt.Errorf("%s could not be answered", wording.Count(bad, "line"))
	}
	return err
}
