package playground

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/waysight/waysight/cmd/waysight/internal/mapflags"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/plaintext"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
)

// droppedFiles is a file system in memory. A browser gives no folders, so it
// finds a file by its base name, in whatever folder it is asked for.
type droppedFiles map[string][]byte

func (d droppedFiles) Open(name string) (fs.File, error) {
	data, ok := d[path.Base(name)]
	if !ok {
		return nil, fmt.Errorf("%w among those that were given: drop it together with the map", fs.ErrNotExist)
	}
	return fstest.MapFS{path.Base(name): {Data: data}}.Open(path.Base(name))
}

// ReadDir gives every folder all the files, for a world's patterns to match.
func (d droppedFiles) ReadDir(string) ([]fs.DirEntry, error) {
	folder := fstest.MapFS{}
	for name := range d {
		folder[path.Base(name)] = &fstest.MapFile{}
	}
	return folder.ReadDir(".")
}

// A map is opened deep within such folders, so that it can refer to "../".
const imaginaryFolder = "(dropped)/"

// mapNames returns the files that are likeliest to be the map, rather than
// something that it refers to.
func (d droppedFiles) mapNames() []string {
	names := slices.Sorted(maps.Keys(d))
	if i := slices.IndexFunc(names, d.hasFloors); i >= 0 {
		return names[i : i+1]
	}
	rank := func(name string) int {
		switch strings.ToLower(path.Ext(name)) {
		case ".world":
			return -1
		case ".tmx", ".tmj", ".ldtk", ".yaml", ".yml":
			return 0
		case ".png", ".bmp", ".pgm", ".pbm", ".ppm", ".pnm", ".pam", ".tsx", ".tsj", ".ldtkl", ".scen":
			return 2
		}
		return 1
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	best := rank(names[0])
	return slices.DeleteFunc(names, func(name string) bool { return rank(name) > best })
}

// hasFloors reports whether a file is a native map of floors, whose own files are only parts of it.
func (d droppedFiles) hasFloors(name string) bool {
	if !strings.EqualFold(path.Ext(name), ".json") {
		return false
	}
	var keys struct{ Waysight, Floors json.RawMessage }
	text, err := plaintext.Decode(string(d[name]))
	return err == nil && json.Unmarshal([]byte(text), &keys) == nil && keys.Waysight != nil && keys.Floors != nil
}

func openDropped(r *http.Request) (message, error) {
	var head struct {
		Options string `json:"options"`
	}
	files, err := readMessage(r, &head)
	if err != nil {
		return message{}, err
	}
	if len(files) == 0 {
		return message{}, errors.New("no file was given")
	}
	var options mapfile.Options
	flags, err := parseOptions(head.Options, &options)
	if err != nil {
		return message{}, fmt.Errorf("import options: %w", err)
	}
	var firstErr error
	for _, name := range droppedFiles(files).mapNames() {
		b, err := droppedFiles(files).open(name, options, flags)
		if err == nil {
			return b.message(), nil
		}
		if r.Context().Err() != nil {
			return message{}, r.Context().Err()
		}
		if errors.Is(err, errNotShown) { // another file must not open in its place
			return message{}, fmt.Errorf("%s: %w", name, err)
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return message{}, errors.New(strings.ReplaceAll(wording.ForCommand(firstErr), imaginaryFolder, ""))
}

func (d droppedFiles) open(name string, options mapfile.Options, flags *mapflags.Flags) (*board, error) {
	f, err := mapfile.OpenFS(d, strings.Repeat(imaginaryFolder, 16)+name, options)
	if err != nil {
		return nil, err
	}
	b, err := newBoard(f.Map, name)
	if err != nil {
		return nil, err
	}
	flags.Reword(f)
	b.Notes = append(append(b.Notes, f.Warnings...), f.Notes...)
	return b, nil
}

var (
	shellWord   = regexp.MustCompile(`("[^"]*"|'[^']*'|\S)+`)
	shellQuotes = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// parseOptions reads the flags that a command would take for the file.
func parseOptions(text string, o *mapfile.Options) (*mapflags.Flags, error) {
	words := shellWord.FindAllString(text, -1)
	for i, word := range words {
		words[i] = shellQuotes.ReplaceAllString(word, "$1$2")
	}
	flags := mapflags.New(o)
	flags.BoolVar(&o.World, option.Flag(option.World), false, "")
	flags.SetOutput(io.Discard)
	err := flags.Parse(words)
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("%q is not a flag", flags.Arg(0))
	}
	return flags, err
}
