// Package mapfile reads a map in any format that waysight knows, telling the
// format from the content, and writes the formats that can be written.
//
// Each format also has a package of its own below this one. A program that
// needs only one can import that, and link no other.
//
// Every error from reading is a [*diag.Error], with the file, line and column.
// One for a file past a limit wraps [grid.ErrTooLarge].
// Errors, warnings and notes name an option by its field, as in Options.Layer.
package mapfile

import (
	"io"
	"io/fs"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/inflate"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/movingai"
)

// File is a map, and what else its file had to say.
type File struct {
	Map    *grid.Map // nil if the map was refused
	Format Format    // empty if the file could not be opened or recognised
	// Sources names the map's own file, and then those that it needs: tilesets, floors,
	// a picture and the like, and an editor's images, which are not read. A stream has none.
	Sources []string
	// Inflation is nil unless the map was inflated with [Options.LiveInflation].
	Inflation *inflate.Live
	diag.Report
	log
}

// log lets the command word the warnings and notes with its flags.
type log = wording.Log

// Load reads the map in a file, with no options. To see warnings, use [Open].
func Load(name string) (*grid.Map, error) {
	f, err := Open(name, Options{})
	return f.Map, err
}

// Open reads a file, and those that it refers to, wherever they are.
//
// The File is never nil. With an error it has no Map, but says what was found
// up to there: after [diag.ErrNeedsOption], what there is to choose from.
func Open(name string, opts Options) (*File, error) { return OpenFS(input.OS{}, name, opts) }

// OpenFS is [Open] for a file in fsys. Nothing outside fsys is opened.
func OpenFS(fsys fs.FS, name string, opts Options) (*File, error) {
	in, err := input.Open(fsys, name)
	if err != nil {
		return &File{}, err
	}
	return decode(in, opts)
}

// Read is [Open] for a stream, which cannot refer to other files. The name
// appears in errors, and its ending is a hint at the format.
func Read(r io.Reader, name string, opts Options) (*File, error) {
	in, err := input.Read(r, name)
	if err != nil {
		return &File{}, err
	}
	return decode(in, opts)
}

// LoadScenario reads a Moving AI scenario. The paths that its MapPath method
// gives are for [Open].
func LoadScenario(name string) (*movingai.Scenario, error) {
	return movingai.LoadScenario(input.OS{}, name)
}

// ReadScenario is [LoadScenario] for a stream, which has no maps beside it.
func ReadScenario(r io.Reader, name string) (*movingai.Scenario, error) {
	in, err := input.Read(r, name)
	if err != nil {
		return nil, err
	}
	return movingai.LoadScenario(in.FS(), name)
}

func decode(in *input.File, opts Options) (*File, error) {
	f := &File{}
	defer func() { f.log, f.Sources = in.Log, in.Sources() }()
	var err error
	if f.Format, err = formatOf(in, opts); err != nil {
		return f, in.Wrap(err)
	}
	if err := opts.checkApply(f.Format); err != nil {
		return f, in.Wrap(err)
	}
	var m *grid.Map
	if m, f.Report, err = load(f.Format, in.FS(), in.Name, opts); err != nil {
		return f, err
	}
	if opts.Layout != grid.Square {
		if m, err = m.WithLayout(opts.Layout); err != nil {
			return f, in.Wrap(err)
		}
	}
	if err := opts.inflate(in, m, f); err != nil {
		return f, in.Wrap(err)
	}
	f.Map = m
	return f, nil
}
