package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile"
)

type converter struct {
	maps    *mapReader
	json    *bool
	output  string
	options mapfile.SaveOptions
}

func newConvertCommand() *cobra.Command {
	c := &converter{}
	cmd := &cobra.Command{
		Use:   "convert MAP -o OUT",
		Short: "Write a map in another format",
		Long: `Write a map in the format that OUT ends in: native (.json), text (.txt), maze
(.maze), Moving AI (.map) or a pixel for each cell (.png).

Only the native format holds everything. If another would lose something,
nothing is written without --force.`,
		Example: `  waysight convert level.tmx --solid-layer Walls -o level.json
  waysight convert examples/maps/farm.json -o - --out-format text --force`,
		Args: takesMap,
		RunE: c.run,
	}
	flags := newFlags()
	flags.StringVarP(&c.output, "output", "o", "", "the `FILE` to write, or - for standard output")
	flags.Func(option.Flag(option.SaveFormat), "the `FORMAT` to write, whatever the ending", func(name string) (err error) {
		c.options.Format, err = mapfile.ParseFormat(name)
		return err
	})
	flags.BoolVar(&c.options.Force, option.Flag(option.Force), false, "write even if the format loses something")
	addFlags(cmd, outputFlags, flags)
	complete(cmd, option.Flag(option.SaveFormat), "native", "text", "maze", "movingai", "png")
	c.json, c.maps = addJSONFlag(cmd), addMapFlags(cmd)
	c.maps.addWorldFlag()
	c.maps.mayRewrite = true
	return cmd
}

func (c *converter) run(cmd *cobra.Command, args []string) error {
	switch {
	case c.output == "":
		return usageError(cmd, errors.New("convert needs -o OUT"))
	case c.output == standardStream && *c.json:
		return errors.New("--json and -o - cannot share standard output")
	}
	if err := checkOutput(cmd); err != nil {
		return err
	}
	f, err := c.maps.load(args[0])
	if err != nil {
		return err
	}
	if c.output == standardStream {
		return mapfile.Write(cmd.OutOrStdout(), f.Map, c.options)
	}
	if err := mapfile.Save(c.output, f.Map, c.options); err != nil || !*c.json {
		return err
	}
	return printJSON(cmd, answer.SizeOf(f.Map))
}
