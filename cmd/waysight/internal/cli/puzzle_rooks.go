package cli

import (
	"image"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/puzzle"
)

func newRooksCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rooks [FILE]",
		Short: "Add the rook that leaves the fewest squares safe",
		Long: `Read rows of . and X, where X is a rook. Add a rook on a safe square so that the
fewest squares stay safe, and print how many, or -1 if no square is safe.`,
		Example: `  echo '{"X...", "....", "...."}' | waysight puzzle rooks --show`,
		Args:    takesPuzzleFile,
	}
	d := addPuzzleDisplayFlags(cmd, "draw the new rook and the attacked squares, or with --json list them")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rows, err := readPuzzle(cmd, args, puzzle.ReadRooks)
		if err != nil {
			return err
		}
		a, err := puzzle.Rooks(cmd.Context(), rows)
		if err != nil {
			return err
		}
		report := struct {
			Answer int     `json:"answer"`
			Move   *[2]int `json:"move"`
		}{Answer: a.Safe}
		scene := &render.Scene{Map: a.Map, Guards: a.Rooks, Lit: a.Attacked.Has, LitLabel: "attacked", UnlitLabel: "safe"}
		if a.Safe >= 0 {
			report.Move, scene.NewGuards = new(jsonCell(a.Move)), []image.Point{a.Move}
		}
		return d.present(a.Safe, scene, report, "attacked", a.Attacked.Has)
	}
	return cmd
}
