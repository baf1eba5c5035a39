package cli

import (
	"context"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/atomicfile"
)

// outputName returns the file that a command's -o names, or "" if there is none.
func outputName(cmd *cobra.Command) string {
	flag := cmd.Flags().Lookup("output")
	if flag == nil || flag.Value.String() == standardStream {
		return ""
	}
	return flag.Value.String()
}

// checkOutput finds an -o that cannot be written, before any work is lost to it.
// If it is standard output, what the command prints goes to standard error, and
// so cannot spoil it.
func checkOutput(cmd *cobra.Command) error {
	name := outputName(cmd)
	if name == "" {
		return nil
	}
	if info := statStream(cmd.OutOrStdout()); isOutput(cmd, info) && info.Mode()&fs.ModeDevice == 0 {
		cmd.SetOut(cmd.ErrOrStderr())
	}
	return atomicfile.Check(name)
}

// writeFile replaces a file as a whole, or on Ctrl-C not at all.
func writeFile(ctx context.Context, name string, content io.WriterTo) error {
	return atomicfile.Write(name, func(w io.Writer) error {
		_, err := content.WriteTo(interruptible{ctx, w})
		return err
	})
}

// An interruptible writer fails once its context has ended.
type interruptible struct {
	ctx context.Context
	io.Writer
}

func (w interruptible) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(p)
}
