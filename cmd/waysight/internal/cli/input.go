package cli

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/mapflags"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile"
)

const (
	standardStream = "-"
	stdinName      = "standard input"
)

// streamName returns what a message calls a file that may be standard input.
func streamName(file string) string {
	if file == standardStream {
		return stdinName
	}
	return file
}

// A mapReader reads maps as a command's flags say.
type mapReader struct {
	cmd     *cobra.Command
	options mapfile.Options
	flags   *mapflags.Flags
	// mayRewrite lets -o be the map's own file, though none that it refers to.
	mayRewrite bool
}

func addMapFlags(cmd *cobra.Command) *mapReader {
	r := &mapReader{cmd: cmd}
	r.flags = mapflags.New(&r.options)
	addFlags(cmd, mapFlags, r.flags.FlagSet)
	var formats []string
	for _, format := range mapfile.Formats() {
		formats = append(formats, string(format))
	}
	complete(cmd, option.Flag(option.Format), formats...)
	complete(cmd, option.Flag(option.Costs), "cost")
	complete(cmd, option.Flag(option.Layout), grid.HexOddR.String(), grid.HexEvenR.String(), grid.HexOddQ.String(), grid.HexEvenQ.String())
	return r
}

// addWorldFlag is for a command that takes no points, where only the distances
// from rock can be in the world's units.
func (r *mapReader) addWorldFlag() {
	flags := newFlags()
	flags.BoolVar(&r.options.World, option.Flag(option.World), false, "--inflate and --clearance are in the map's pixels or metres")
	addFlags(r.cmd, mapFlags, flags)
}

// readingMemory is where the collector starts to hurry while a map is read.
// Otherwise it lets garbage grow as large as the file, and a file that is past
// a limit could exhaust 1 GB before it is refused.
const readingMemory = 640 << 20

// open reads a file, or standard input. As with mapfile.Open, the File is never nil.
func (r *mapReader) open(name string) (f *mapfile.File, err error) {
	usual := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(usual, readingMemory))
	defer debug.SetMemoryLimit(usual)
	if !r.mayRewrite {
		if err := protect(r.cmd, name, "the map"); err != nil {
			return &mapfile.File{}, err
		}
	}
	if name == standardStream {
		f, err = mapfile.Read(r.cmd.InOrStdin(), stdinName, r.options)
	} else {
		f, err = mapfile.Open(name, r.options)
	}
	r.flags.Reword(f)
	for i := 1; i < len(f.Sources) && err == nil && outputName(r.cmd) != ""; i++ {
		err = protectFile(r.cmd, f.Sources[i], "a file that "+name+" needs")
	}
	return f, err
}

// load reads a map, and passes on what its reader had to say.
func (r *mapReader) load(name string) (*mapfile.File, error) {
	f, err := r.open(name)
	if err != nil {
		return nil, err
	}
	r.passOn(f)
	if r.options.World && !answer.HasFrame(f.Map) {
		return nil, errors.New("--world needs a map with a frame, which gives its pixels or metres, and this one has none")
	}
	return f, nil
}

// passOn says what the reader of a file had to say.
func (r *mapReader) passOn(f *mapfile.File) {
	for _, warning := range f.Warnings {
		warn(r.cmd, warning)
	}
	for _, note := range f.Notes {
		say(r.cmd.ErrOrStderr(), "note: %s", note)
	}
}
