package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/movingai"
)

// scenarioFlags take a plan's agents from a file.
type scenarioFlags struct {
	cmd   *cobra.Command
	file  string
	count int
}

func addScenarioFlags(cmd *cobra.Command) *scenarioFlags {
	f := &scenarioFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.file, "scen", "", "take an agent from each query of the Moving AI scenario `FILE`")
	cmd.Flags().IntVar(&f.count, "count", 0, "take only the first `N` of those")
	return f
}

func (f *scenarioFlags) check(mapName string) error {
	switch given := f.cmd.Flags().Changed; {
	case given("count") && !given("scen"):
		return errors.New("--count needs --scen")
	case !given("scen") && !given("from") && !given("to"):
		return usageError(f.cmd, errors.New("agents needs --from X,Y and --to X,Y for each agent, or --scen FILE"))
	case given("scen") && given("from"):
		return errors.New("--scen cannot go with --from")
	case given("scen") && given("to"):
		return errors.New("--scen cannot go with --to")
	case given("scen") && f.file == "":
		return errors.New("--scen needs the name of a file")
	case given("count") && f.count < 1:
		return fmt.Errorf("--count %d is not 1 or more", f.count)
	case f.file == standardStream && mapName == standardStream:
		return errors.New("the map and --scen cannot both be standard input")
	}
	return protect(f.cmd, f.file, "the scenario")
}

// read returns nil if no scenario was given.
func (f *scenarioFlags) read(session *answer.Session, mapName string) (*answer.Scenario, error) {
	if f.file == "" {
		return nil, nil
	}
	queries, err := f.queries()
	if err != nil {
		return nil, err
	}
	s := &answer.Scenario{File: streamName(f.file)}
	return s, session.Read(func(m *grid.Map) error {
		for i, q := range queries {
			if err := checkMapSize(q, m, streamName(mapName)); err != nil {
				return fmt.Errorf("%s:%d: agent %d: %w", s.File, q.Line, i, err)
			}
			s.Agents, s.Lines = append(s.Agents, crowd.Agent{From: q.From, To: q.To}), append(s.Lines, q.Line)
		}
		return nil
	})
}

func (f *scenarioFlags) queries() ([]movingai.Query, error) {
	switch scenario, err := readScenario(f.cmd, f.file); {
	case err != nil:
		return nil, err
	case len(scenario.Queries) == 0:
		return nil, fmt.Errorf("%s has no queries to take agents from", streamName(f.file))
	case f.count > len(scenario.Queries):
		return nil, fmt.Errorf("--count %d is more than %s has: %s", f.count, streamName(f.file), wording.Count(len(scenario.Queries), "agent"))
	case f.count > 0:
		return scenario.Queries[:f.count], nil
	default:
		return scenario.Queries, nil
	}
}
