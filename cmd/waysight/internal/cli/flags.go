package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/waysight/waysight/internal/answer"
)

// The headings that help puts flags under.
const (
	mainFlags   = "Flags"
	ruleFlags   = "Rules of movement"
	outputFlags = "Output"
	mapFlags    = "Reading the map"
)

const headingNote = "heading"

// addFlags adds flags to a command, for its help to list under a heading.
func addFlags(cmd *cobra.Command, heading string, flags *pflag.FlagSet) {
	flags.SortFlags, cmd.Flags().SortFlags = false, false
	flags.VisitAll(func(f *pflag.Flag) {
		f.Annotations = map[string][]string{headingNote: {heading}}
		cmd.Flags().AddFlag(f)
	})
	cmd.SetUsageFunc(printUsage)
}

func newFlags() *pflag.FlagSet { return pflag.NewFlagSet("", pflag.ContinueOnError) }

func printUsage(cmd *cobra.Command) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage:\n  %s\n\nExamples:\n%s\n", cmd.UseLine(), cmd.Example)
	for _, heading := range []string{mainFlags, ruleFlags, outputFlags, mapFlags} {
		group := newFlags()
		group.SortFlags = false
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if cmp.Or(strings.Join(f.Annotations[headingNote], ""), mainFlags) == heading {
				group.AddFlag(f)
			}
		})
		if group.HasFlags() {
			fmt.Fprintf(&text, "\n%s:\n%s", heading, group.FlagUsagesWrapped(100))
		}
	}
	_, err := fmt.Fprint(cmd.OutOrStderr(), text.String())
	return err
}

// complete makes the shell offer these values for a flag, and no file names.
func complete(cmd *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that doesn't exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// addOptions adds a flag for each option of the request's op that keep accepts.
func addOptions(cmd *cobra.Command, r *answer.Request, keep func(answer.Option) bool) {
	for _, o := range answer.Options(r.Op) {
		if o.KeyOnly || !keep(o) {
			continue
		}
		flags, heading := newFlags(), mainFlags
		flag := flags.VarPF(&optionFlag{Option: o, request: r}, o.Name, "", o.Usage)
		if o.Arg == "" {
			flag.NoOptDefVal = "true"
		}
		if o.Rule {
			heading = ruleFlags
		}
		addFlags(cmd, heading, flags)
		complete(cmd, o.Name, o.Choices...)
	}
}

func everyOption(answer.Option) bool { return true }

// rulesAnd accepts the rules of movement and one more option.
func rulesAnd(name string) func(answer.Option) bool {
	return func(o answer.Option) bool { return o.Rule || o.Name == name }
}

type optionFlag struct {
	answer.Option
	request *answer.Request
	given   string
}

func (f *optionFlag) Set(text string) error {
	if f.given != "" && f.given != text && !f.Repeats {
		return fmt.Errorf("it is also given as %q", f.given)
	}
	f.given = text
	return f.Option.Set(f.request, text)
}

func (f *optionFlag) String() string { return f.given }

// Type names the value in help, where "bool" stands for none.
func (f *optionFlag) Type() string { return cmp.Or(f.Arg, "bool") }
