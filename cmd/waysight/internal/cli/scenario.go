package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/movingai"
)

func readScenario(cmd *cobra.Command, file string) (*movingai.Scenario, error) {
	if file == standardStream {
		return mapfile.ReadScenario(cmd.InOrStdin(), stdinName)
	}
	return mapfile.LoadScenario(file)
}

func checkMapSize(q movingai.Query, m *grid.Map, mapName string) error {
	if q.Width != m.Width() || q.Height != m.Height() {
		return fmt.Errorf("the query is for a map of %d×%d, but %s is %d×%d", q.Width, q.Height, mapName, m.Width(), m.Height())
	}
	return nil
}
