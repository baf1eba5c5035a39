package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/wording"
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
