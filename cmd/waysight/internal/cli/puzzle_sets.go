package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/puzzle"
)

func newSetsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sets [A B | FILE]",
		Short: "Compare two nested sets",
		Long: `Compare the sets A and B, or those on the two lines of the input. A set is braces
around atoms and sets, with commas between them; an atom is a run of letters,
digits and _. Order and repeats don't count. Print, one a line, all that hold:

  EQUIPOTENT     A and B have as many elements
  EQUIVALENT     they have the same elements
  MEMBER         A is an element of B
  POWERSET       A is the set of all subsets of B
  PROPER SUBSET  B has all of A's elements, and more
  SUBSET         B has all of A's elements`,
		Example: `  waysight puzzle sets '{x, y}' '{y, x, {y, x, x}}'`,
		Args:    takes(0, 2, ""),
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sets, err := givenSets(cmd, args)
		if err != nil {
			return err
		}
		a, err := puzzle.Sets(sets[0], sets[1])
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(cmd, struct {
				Answer []puzzle.Relation `json:"answer"`
				Sizes  [2]int            `json:"sizes"`
			}{a.Relations, [2]int{a.SizeA, a.SizeB}})
		}
		for _, relation := range a.Relations {
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), relation); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func givenSets(cmd *cobra.Command, args []string) ([]string, error) {
	switch {
	case len(args) == 2:
		return args, nil
	case len(args) == 1 && strings.HasPrefix(args[0], "{"):
		return nil, usageError(cmd, fmt.Errorf("sets needs a second set after %q", args[0]))
	}
	return readPuzzle(cmd, args, func(r io.Reader) ([]string, error) {
		a, b, err := puzzle.ReadSets(r)
		return []string{a, b}, err
	})
}
