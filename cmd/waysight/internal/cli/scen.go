package cli

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/mapfile/movingai"
)

func newScenCommand() *cobra.Command {
	s := &scenarioRunner{request: answer.Request{Op: answer.Path}}
	cmd := &cobra.Command{
		Use:   "scen FILE.scen…",
		Short: "Check and time the queries of Moving AI scenarios",
		Long: `Run the queries of Moving AI scenario files, each once and on one thread, and
compare their costs with the published lengths. Any mismatch exits with 1.

The mean is the time that a search takes to return its path. All set-up after
reading the map is counted apart, as preparation.`,
		Example: `  waysight scen dao/*.scen
  waysight scen arena.map.scen --algo astar --limit 100 --json`,
		Args: takes(1, math.MaxInt, "a scenario file"),
		RunE: s.run,
	}
	s.cmd = cmd
	cmd.Flags().StringVar(&s.mapName, "map", "", "use this `MAP`, not the one that the file names")
	cmd.Flags().IntVar(&s.limit, "limit", 0, "take only `N` of each file's queries, evenly spaced")
	addOptions(cmd, &s.request, rulesAnd("algo"))
	cmd.Flag("moves").Usage = "4 forbids diagonal steps (default 8); not on hexes"
	s.index, s.json, s.maps = addIndexFlag(cmd), addJSONFlag(cmd), addMapFlags(cmd)
	return cmd
}

func (s *scenarioRunner) run(cmd *cobra.Command, files []string) error {
	if !cmd.Flags().Changed("limit") {
		s.limit = math.MaxInt
	} else if s.limit < 1 {
		return fmt.Errorf("--limit %d is not 1 or more", s.limit)
	}
	if err := s.request.Check(); err != nil {
		return err
	}
	warnOfRules(cmd, s.request.Rules())
	var t table
	var total tally
	t.row("scenario", "queries", "mismatches", "mean µs", "prepare s")
	for _, file := range files {
		result, err := s.runFile(file)
		if err != nil {
			return err
		}
		result.addRow(&t, filepath.Base(file))
		total.add(result)
	}
	if len(files) > 1 {
		total.addRow(&t, "all")
	}
	if err := s.print(&t, total); err != nil || total.mismatches == 0 {
		return err
	}
	return exitNoPath
}

func (s *scenarioRunner) print(t *table, total tally) error {
	if !*s.json {
		return t.print(s.cmd.OutOrStdout())
	}
	return printJSON(s.cmd, struct {
		Queries    int     `json:"queries"`
		Mismatches int     `json:"mismatches"`
		Mean       float64 `json:"mean_us"`
		Prepare    float64 `json:"prepare_s"`
	}{total.queries, total.mismatches, total.meanMicroseconds(), total.prepare.Seconds()})
}

func (s *scenarioRunner) read(file string) (*movingai.Scenario, error) {
	if file == standardStream && (s.mapName == "" || s.mapName == standardStream) {
		return nil, errors.New("a scenario on standard input needs --map FILE")
	}
	return readScenario(s.cmd, file)
}

// evenlySpaced returns n of the queries, or all if there are no more.
func evenlySpaced(queries []movingai.Query, n int) []movingai.Query {
	if n >= len(queries) {
		return queries
	}
	taken := make([]movingai.Query, n)
	for i := range taken {
		taken[i] = queries[int64(i)*int64(len(queries))/int64(n)]
	}
	return taken
}

type tally struct {
	queries, mismatches int
	search, prepare     time.Duration
}

func (t *tally) add(other tally) {
	t.queries += other.queries
	t.mismatches += other.mismatches
	t.search += other.search
	t.prepare += other.prepare
}

func (t tally) meanMicroseconds() float64 {
	return float64(t.search/time.Duration(max(t.queries, 1))) / float64(time.Microsecond)
}

func (t tally) addRow(table *table, name string) {
	table.row(name, t.queries, t.mismatches, fmt.Sprintf("%.2f", t.meanMicroseconds()), fmt.Sprintf("%.4f", t.prepare.Seconds()))
}
