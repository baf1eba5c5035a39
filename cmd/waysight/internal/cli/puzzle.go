package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/puzzle"
)

func newPuzzleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "Solve one of five classic puzzles",
		Long: `Solve one of five classic puzzles. Each reads FILE or standard input, and prints
the bare answer. A list is one item a line, or is written {"ab", "cd"}.`,
		Example: `  waysight puzzle less examples/puzzles/less.json --show
  waysight puzzle sets '{a}' '{a, {a}}'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			const names = "less, rooks, hill, lasers or sets"
			if len(args) > 0 {
				return usageError(cmd, fmt.Errorf("the puzzle %q is not %s", args[0], names))
			}
			return usageError(cmd, errors.New("puzzle needs a name: "+names))
		},
	}
	cmd.AddCommand(newLessCommand(), newRooksCommand(), newHillCommand(), newLasersCommand(), newSetsCommand())
	return cmd
}

var takesPuzzleFile = takes(0, 1, "")

// readPuzzle reads the file that args may name, or else standard input.
func readPuzzle[T any](cmd *cobra.Command, args []string, read func(io.Reader) (T, error)) (input T, err error) {
	file := standardStream
	if len(args) > 0 {
		file = args[0]
	}
	if err := protect(cmd, file, "the puzzle"); err != nil {
		return input, err
	}
	r := cmd.InOrStdin()
	if file != standardStream {
		f, err := os.Open(file)
		if err != nil {
			return input, err
		}
		defer f.Close()
		r = f
	}
	input, err = read(r)
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		err = fmt.Errorf("%s:%d:%d: %w", streamName(file), syntax.Line, syntax.Column, syntax.Err)
	}
	return input, err
}
