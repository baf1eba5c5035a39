// Package mapflags defines the flags that say how to read a map file. The
// commands take them, and so does the playground for a file that is dropped.
package mapflags

import (
	"github.com/spf13/pflag"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
)

// Flags is the flags for reading a map.
type Flags struct {
	*pflag.FlagSet
	repeats []string // warnings that are still to be given
}

// New returns flags that fill in o. They leave o.World to the caller.
func New(o *mapfile.Options) *Flags {
	f := &Flags{FlagSet: pflag.NewFlagSet("map", pflag.ContinueOnError)}
	f.SortFlags = false
	for _, r := range option.Readers {
		if r.Usage == "" {
			continue
		}
		flag := f.VarPF(&value{Reader: r, options: o, flags: f}, option.Flag(r.Name), "", r.Usage)
		if r.Kind == option.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	return f
}

// Reword makes a file's warnings and notes name options by these flags. To the
// first file it adds the warnings about the flags themselves.
func (f *Flags) Reword(file *mapfile.File) {
	file.Warnings, file.Notes = append(f.repeats, wording.Recall(file, file.Warnings)...), wording.Recall(file, file.Notes)
	f.repeats = nil
}
