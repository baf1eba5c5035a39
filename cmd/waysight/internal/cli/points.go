package cli

import (
	"bufio"
	"iter"
	"strconv"

	"github.com/spf13/cobra"
)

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
