package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/route"
)

const megabyte = 1e6

type indexBuilder struct {
	request   answer.Request
	maps      *mapReader
	json      *bool
	output    string
	megabytes float64
}

func newIndexCommand() *cobra.Command {
	b := &indexBuilder{request: answer.Request{Op: answer.Path}}
	cmd := &cobra.Command{
		Use:   "index MAP -o FILE",
		Short: "Build an index, for faster paths",
		Long: `Build an index for one map and one set of rules, on all cores. Give it to path,
scen or batch with --index, along with the same rules. It never changes a cost.`,
		Example: `  waysight index city.map --moves 8 -o city.idx
  waysight path city.map --moves 8 --index city.idx --from 5,9 --to 480,500`,
		Args: takesMap,
		RunE: b.run,
	}
	flags := newFlags()
	flags.StringVarP(&b.output, "output", "o", "", "the `FILE` to write")
	addFlags(cmd, outputFlags, flags)
	cmd.Flags().Float64Var(&b.megabytes, "max-mb", 256, "keep the index to `N` megabytes, by a slower method if need be")
	addOptions(cmd, &b.request, func(o answer.Option) bool { return o.Rule })
	b.json, b.maps = addJSONFlag(cmd), addMapFlags(cmd)
	b.maps.addWorldFlag()
	return cmd
}

func (b *indexBuilder) check(cmd *cobra.Command) error {
	const fewest, most = 0.001, 1e6
	switch {
	case b.output == "" || b.output == standardStream:
		return usageError(cmd, errors.New("index needs -o and the name of a file"))
	case !(b.megabytes >= fewest && b.megabytes <= most):
		return fmt.Errorf("--max-mb %v is not between %v and %.0f", b.megabytes, fewest, most)
	}
	return cmp.Or(b.request.Check(), checkOutput(cmd))
}

func (b *indexBuilder) run(cmd *cobra.Command, args []string) error {
	if err := b.check(cmd); err != nil {
		return err
	}
	f, err := b.maps.load(args[0])
	if err != nil {
		return err
	}
	if err := b.request.CheckOn(f.Map); err != nil {
		return err
	}
	warnOfRules(cmd, b.request.Rules())
	began := time.Now()
	router, err := route.New(f.Map, b.request.Rules())
	if err != nil {
		return err
	}
	index, err := b.build(cmd, router)
	if err != nil {
		return err
	}
	took := time.Since(began)
	if err := writeFile(cmd.Context(), b.output, index); err != nil {
		return err
	}
	return b.print(cmd, index, took)
}

func (b *indexBuilder) build(cmd *cobra.Command, router *route.Router) (*route.Index, error) {
	const steps = 1000
	bar := newProgressBar(cmd, "indexing", steps)
	defer bar.Close()
	return router.BuildIndex(cmd.Context(), route.IndexOptions{
		MaxBytes: int64(b.megabytes * megabyte),
		Progress: func(fraction float64) { _ = bar.Set(int(fraction * steps)) },
	})
}

func (b *indexBuilder) print(cmd *cobra.Command, index *route.Index, took time.Duration) error {
	if *b.json {
		return printJSON(cmd, struct {
			Build  float64 `json:"build_s"`
			Bytes  int64   `json:"bytes"`
			Method string  `json:"method"`
		}{took.Seconds(), index.Size(), index.Method()})
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "Built %s in %.2f s: %.2f MB.\n", index.Method(), took.Seconds(), float64(index.Size())/megabyte)
	return err
}
