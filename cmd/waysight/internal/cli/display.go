package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/internal/atomicfile"
	"github.com/waysight/waysight/internal/wording"
)

// A display shows scenes as a command's flags say: in the terminal, unless
// JSON is wanted, and in a picture.
type display struct {
	cmd     *cobra.Command
	json    *bool
	picture string
	endings []string // that its name may have
	columns int
}

var painters = map[string]func(io.Writer, *render.Scene) error{
	".png": render.PNG, ".svg": render.SVG, ".gif": render.GIF, ".txt": render.Ticks,
}

var stillEndings = []string{".png", ".svg"}

func addDisplayFlags(cmd *cobra.Command, endings []string) *display {
	d := &display{cmd: cmd, json: addJSONFlag(cmd), endings: endings}
	flags := newFlags()
	flags.StringVarP(&d.picture, "output", "o", "", "also draw a picture into `FILE`, "+wording.OneOf(endings))
	flags.IntVar(&d.columns, "columns", 0, "draw at most `N` characters wide (default: the terminal's width)")
	addFlags(cmd, outputFlags, flags)
	var bare []string
	for _, ending := range endings {
		bare = append(bare, ending[1:])
	}
	_ = cmd.MarkFlagFilename("output", bare...) // the flag exists
	return d
}

// check finds mistakes in the flags before any work is done.
func (d *display) check() error {
	switch flags := d.cmd.Flags(); {
	case flags.Changed("output") && !slices.Contains(d.endings, d.ending()):
		return fmt.Errorf("-o %s: a picture's name ends in %s", d.picture, wording.OneOf(d.endings))
	case flags.Changed("columns") && *d.json:
		return errors.New("--columns has no effect with --json")
	case flags.Changed("columns") && d.columns < 1:
		return fmt.Errorf("--columns %d is not 1 or more", d.columns)
	}
	return checkOutput(d.cmd)
}

// draws reports whether a scene would be shown anywhere.
func (d *display) draws() bool { return !*d.json || d.picture != "" }

func (d *display) ending() string { return strings.ToLower(filepath.Ext(d.picture)) }

func (d *display) show(scene *render.Scene) error {
	if err := d.paint(scene); err != nil || *d.json {
		return err
	}
	return d.draw(scene)
}

// paint writes the picture, if one is wanted.
func (d *display) paint(scene *render.Scene) error {
	if d.picture == "" {
		return nil
	}
	return atomicfile.Write(d.picture, func(w io.Writer) error {
		return painters[d.ending()](interruptible{d.cmd.Context(), w}, scene)
	})
}

// draw draws in the terminal.
func (d *display) draw(scene *render.Scene) error {
	out := d.cmd.OutOrStdout()
	columns, isTerminal := terminalWidth(out)
	if d.columns > 0 {
		columns = d.columns
	}
	color := isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return render.Terminal{Columns: columns, Color: color}.Draw(out, scene)
}

// terminalWidth returns 0 columns if the width is unknown.
func terminalWidth(w io.Writer) (columns int, isTerminal bool) {
	f, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return 0, false
	}
	columns, _, _ = term.GetSize(int(f.Fd()))
	return columns, true
}
