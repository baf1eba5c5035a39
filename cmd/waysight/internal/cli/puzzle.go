package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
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
	name, r := stdinName, cmd.InOrStdin()
	if file != standardStream {
		f, err := os.Open(file)
		if err != nil {
			return input, err
		}
		defer f.Close()
		name, r = file, f
	}
	input, err = read(r)
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		err = fmt.Errorf("%s:%d:%d: %w", name, syntax.Line, syntax.Column, syntax.Err)
	}
	return input, err
}

// A puzzleDisplay draws in the terminal only when asked to.
type puzzleDisplay struct {
	*display
	asked bool
}

func addPuzzleDisplayFlags(cmd *cobra.Command, showUsage string) *puzzleDisplay {
	d := &puzzleDisplay{}
	flags := newFlags()
	flags.BoolVar(&d.asked, "show", false, showUsage)
	addFlags(cmd, outputFlags, flags)
	d.display = addDisplayFlags(cmd, stillEndings)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("columns") && !d.asked {
			return errors.New("--columns has no effect without --show")
		}
		return d.check()
	}
	return d
}

// present gives an answer that is a number and a scene. In JSON, --show adds the
// cells that highlighted holds, under a key.
func (d *puzzleDisplay) present(answer int, scene *render.Scene, object any, key string, highlighted func(image.Point) bool) error {
	if err := d.paint(scene); err != nil {
		return err
	}
	switch {
	case *d.json && d.asked:
		return printJSONWithList(d.cmd, object, key, cellsWhere(scene.Map.Bounds(), highlighted))
	case *d.json:
		return printJSON(d.cmd, object)
	}
	if _, err := fmt.Fprintln(d.cmd.OutOrStdout(), answer); err != nil || !d.asked {
		return err
	}
	return d.draw(scene)
}

// cellsWhere yields the coordinates of some cells, in one slice that it reuses.
func cellsWhere(r image.Rectangle, keep func(image.Point) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var xy [2]int
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if xy = [2]int{x, y}; keep(image.Pt(x, y)) && !yield(xy[:]) {
					return
				}
			}
		}
	}
}

// printJSONWithList adds to an object a list of points that may be too long to hold.
func printJSONWithList(cmd *cobra.Command, object any, key string, points iter.Seq[[]int]) error {
	text, err := json.Marshal(object)
	if err != nil {
		return err
	}
	head := fmt.Sprintf("%s,%q:[", text[:len(text)-1], key)
	return streamPoints(cmd, points, listStyle{head: head, open: "[", close: "]", between: ",", tail: "]}\n"})
}

// listStyle is the text round a list of points, and round each.
type listStyle struct{ head, open, close, between, tail string }

func streamPoints(cmd *cobra.Command, points iter.Seq[[]int], list listStyle) error {
	out := bufio.NewWriterSize(interruptible{cmd.Context(), cmd.OutOrStdout()}, 64<<10)
	text, between := []byte(list.head), ""
	for point := range points {
		text = append(append(text, between...), list.open...)
		for _, n := range point {
			text = append(strconv.AppendInt(text, int64(n), 10), ',')
		}
		if _, err := out.Write(append(text[:len(text)-1], list.close...)); err != nil {
			return err
		}
		text, between = text[:0], list.between
	}
	if _, err := out.Write(append(text, list.tail...)); err != nil {
		return err
	}
	return out.Flush()
}
