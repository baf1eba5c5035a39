package cli

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
)

// protect refuses an -o that is, under any name, a file that the command reads.
// Whatever reads a file calls it, and says what the file is, such as "the map".
func protect(cmd *cobra.Command, name, what string) error {
	if name == standardStream {
		return refuseToReplace(cmd, statStream(cmd.InOrStdin()), what+", the file on "+stdinName)
	}
	return protectFile(cmd, name, what)
}

// protectFile is protect for a name that a file gives, where - is nothing special.
func protectFile(cmd *cobra.Command, name, what string) error {
	read, _ := os.Stat(name)
	return refuseToReplace(cmd, read, what+", "+name)
}

func refuseToReplace(cmd *cobra.Command, read fs.FileInfo, what string) error {
	// A terminal or a pipe loses nothing by being read and written.
	if isOutput(cmd, read) && read.Mode().IsRegular() {
		return fmt.Errorf("-o %s would replace %s", outputName(cmd), what)
	}
	return nil
}

// isOutput reports whether -o leads to a file, which may be nil.
func isOutput(cmd *cobra.Command, file fs.FileInfo) bool {
	written, err := os.Stat(outputName(cmd))
	return err == nil && os.SameFile(file, written)
}

// statStream returns nil for a stream that is no file.
func statStream(stream any) (info fs.FileInfo) {
	if f, ok := stream.(*os.File); ok {
		info, _ = f.Stat()
	}
	return info
}
