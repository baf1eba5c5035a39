package cli

import (
	"encoding/json"
	"fmt"
	"image"
	"iter"

	"github.com/spf13/cobra"
)

func addJSONFlag(cmd *cobra.Command) *bool {
	flags := newFlags()
	asJSON := flags.Bool("json", false, "print one JSON object")
	addFlags(cmd, outputFlags, flags)
	return asJSON
}

func printJSON(cmd *cobra.Command, object any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func jsonCell(p image.Point) [2]int { return [2]int{p.X, p.Y} }

func jsonCells(cells []image.Point) [][2]int {
	list := make([][2]int, len(cells))
	for i, p := range cells {
		list[i] = jsonCell(p)
	}
	return list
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
