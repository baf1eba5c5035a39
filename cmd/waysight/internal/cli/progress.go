package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/wording"
)

const progressInterval = 100 * time.Millisecond

// newProgressBar returns a bar that shows only on a terminal, and that Close erases.
func newProgressBar(cmd *cobra.Command, label string, steps int) *progressbar.ProgressBar {
	_, isTerminal := terminalWidth(cmd.ErrOrStderr())
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetVisibility(isTerminal),
		progressbar.OptionSetDescription(wording.Printable(label)),
		progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(progressInterval),
		progressbar.OptionClearOnFinish())
}
