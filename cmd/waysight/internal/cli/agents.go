package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/answer"
)

var planEndings = []string{".svg", ".gif", ".txt"}

type agentsCommand struct {
	*query
	scenario *scenarioFlags
}

func newAgentsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "agents MAP (--from X,Y --to X,Y)… | --scen FILE",
		Short: "Plan for many agents that never collide",
		Long: `Plan every agent's way to its goal, tick by tick, so that no two collide. The
first plan comes quickly, and is then made cheaper. Ctrl-C takes the best so far.

Without --seconds the work is counted, not timed, and every run gives the same
plan. Agents are numbered from 0, in the order given. They cannot have
--turn-cost, or --size above 1.

Exit status: 0 with a plan, 1 if there is none, and 3 if the search gave up.`,
		Example: `  waysight agents examples/maps/farm.json --from 10,6 --to 13,6 --from 13,6 --to 10,6
  waysight agents depot.json --scen depot.scen -o plan.svg
  waysight agents warehouse.map --scen warehouse.scen --count 1000 --seconds 5 --json`,
	}
	c := agentsCommand{newQuery(cmd, answer.Agents), addScenarioFlags(cmd)}
	cmd.Flag("output").Usage = "also write `FILE`: a moving picture, .svg or .gif, or a .txt for mapf-visualizer"
	cmd.RunE = c.run
	return cmd
}

func (c agentsCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(c.scenario.check(args[0]), c.display.check()); err != nil {
		return err
	}
	session, err := c.open(args[0])
	if err != nil {
		return err
	}
	if c.request.Scenario, err = c.scenario.read(session, args[0]); err != nil {
		return err
	}
	planning, enough := context.WithCancel(cmd.Context())
	defer enough()
	progress := newPlanProgress(cmd.ErrOrStderr())
	defer progress.erase()
	c.request.OnProgress = func(p crowd.Progress) {
		divertInterrupt(cmd.Context(), &enough)
		progress.show(p)
	}
	return session.Answer(planning, &c.request, new(answer.Scratch), func(a answer.Answer) error {
		progress.erase()
		divertInterrupt(cmd.Context(), nil)
		if a.Status() != answer.Found && c.display.ending() == ".txt" { // which would pass for a plan of no ticks
			say(cmd.ErrOrStderr(), "%s is not written, since there is no plan", c.display.picture)
			c.display.picture = ""
		}
		return c.show(cmd, a)
	})
}
