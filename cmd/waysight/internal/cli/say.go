package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// say writes a message that may quote a user's text.
func say(stderr io.Writer, format string, args ...any) {
	message := strings.ReplaceAll(strings.TrimSpace(fmt.Sprintf(format, args...)), "\n\t", "\n  ")
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		lines[i] = wording.Printable(line)
	}
	fmt.Fprintf(stderr, "waysight: %s\n", strings.Join(lines, "\n"))
}

// warn tells of something that is probably not what the user meant.
func warn(cmd *cobra.Command, warning string) { say(cmd.ErrOrStderr(), "warning: %s", warning) }

// warnOfRules tells of a rule that can have no effect. That is no error, since
// one set of flags may serve units of several sizes.
func warnOfRules(cmd *cobra.Command, rules route.Rules) {
	if rules.JumpCost != nil && rules.Size > 1 {
		warn(cmd, fmt.Sprintf("--jump-cost has no effect with --size %d: a unit larger than one cell never jumps", rules.Size))
	}
}
