package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/route"
)

// An indexFlag is the --index of the commands that find paths.
type indexFlag struct {
	cmd  *cobra.Command
	name string
}

func addIndexFlag(cmd *cobra.Command) *indexFlag {
	f := &indexFlag{cmd: cmd}
	cmd.Flags().StringVar(&f.name, "index", "", "use the index in `FILE`, built for this map and these rules")
	return f
}

// useIn has a Router use the index, if one was given.
func (f *indexFlag) useIn(router *route.Router) error {
	if !f.cmd.Flags().Changed("index") {
		return nil
	}
	index, err := f.read()
	if err != nil {
		return err
	}
	if err := router.UseIndex(index); err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	return nil
}

func (f *indexFlag) read() (*route.Index, error) {
	if err := protect(f.cmd, f.name, "the index"); err != nil {
		return nil, err
	}
	if f.name == standardStream {
		return route.ReadIndex(f.cmd.InOrStdin())
	}
	return route.LoadIndex(f.name)
}

func (f *indexFlag) useInSession(s *answer.Session) error {
	router, err := s.Router()
	if err != nil {
		return err
	}
	return f.useIn(router)
}
