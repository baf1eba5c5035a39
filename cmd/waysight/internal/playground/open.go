package playground

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/imaginary"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile"
)

// An opening is the head of the reply to a request for a map: see page/server.js.
type opening struct {
	Board    *board            `json:"board"`    // nil if none could be read
	Settings map[string]string `json:"settings"` // where the map's own are not the usual ones

	// The rest is for dropped files.
	Map      string   `json:"map,omitempty"`  // the one that was opened, or else that failed first
	Part     bool     `json:"part,omitempty"` // it is of a kind that maps refer to
	Maps     []string `json:"maps,omitempty"` // all that can be chosen
	Fields   []field  `json:"fields,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Problems []string `json:"problems,omitempty"`
	Missing  []string `json:"missing,omitempty"`
}

func newOpening(m *grid.Map, name string, format mapfile.Format) (o opening, err error) {
	if format == mapfile.Maze {
		o.Settings = map[string]string{"moves": "4"}
	}
	o.Board, err = newBoard(m, name)
	return o, err
}

func (o opening) message() message {
	if o.Board == nil {
		return message{head: o}
	}
	return message{o, o.Board.files()}
}

func openDropped(r *http.Request) (message, error) {
	var head struct {
		Paths   []string            `json:"paths"` // of the files, which are named by their numbers
		Map     string              `json:"map"`   // empty for the likeliest
		Options map[string][]string `json:"options"`
	}
	numbered, err := readMessage(r, &head)
	if err != nil {
		return message{}, err
	}
	files := map[string][]byte{}
	for i, name := range head.Paths {
		if _, twice := files[name]; twice {
			return message{}, fmt.Errorf("two files are named %q: drop their folders instead", name)
		}
		files[name] = numbered[strconv.Itoa(i)]
	}
	options, err := parseFields(head.Options)
	if err != nil {
		return message{}, err
	}
	names := []string{head.Map}
	if head.Map == "" {
		names = likelyMaps(files)
	}
	o, err := openBest(r.Context(), files, names, options)
	return o.message(), err
}

// How likely a file is to be the map, by its ending.
const (
	world = iota
	level
	other
	picture
	part
)

func rank(name string) int {
	switch strings.ToLower(path.Ext(name)) {
	case ".world":
		return world
	case ".tmx", ".tmj", ".ldtk", ".yaml", ".yml":
		return level
	case ".png", ".bmp", ".pgm", ".pbm", ".ppm", ".pnm", ".pam":
		return picture
	case ".tsx", ".tsj", ".tx", ".tj", ".ldtkl", ".scen":
		return part
	}
	return other
}

// likelyMaps returns the files that may be maps, the likeliest first. A folder
// holds all sorts, so there a file needs a map's ending, and art is passed over.
func likelyMaps(files map[string][]byte) []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(files)), func(name string) bool {
		_, err := mapfile.ParseFormat(strings.TrimPrefix(path.Ext(name), "."))
		return err != nil && path.Dir(name) != "."
	})
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) })
	if len(names) == 0 {
		return nil
	}
	best := rank(names[0])
	return slices.DeleteFunc(names, func(name string) bool {
		return rank(name) > best && (rank(name) == part || rank(name) == picture && path.Dir(name) != ".")
	})
}

// An attempt is the outcome of reading one file.
type attempt struct {
	name    string
	file    *mapfile.File
	err     error
	missing []string
}

// openBest opens the first of the named files that is a map, and tells of those that fail.
func openBest(ctx context.Context, files map[string][]byte, names []string, options mapfile.Options) (o opening, err error) {
	attempts, err := tryAll(ctx, files, names, options)
	if err != nil {
		return o, err
	}
	if len(attempts) == 0 {
		return o, errors.New("there is no map among what was given")
	}
	// A picture must not stand in for a map that failed, whose art it may be.
	best := attempts[max(0, slices.IndexFunc(attempts, func(a attempt) bool {
		return a.err == nil && (rank(a.name) < picture || rank(attempts[0].name) == picture)
	}))]
	if best.err == nil && best.file.Map == nil {
		best = try(files, best.name, options)
	}
	if best.err == nil {
		if o, err = newOpening(best.file.Map, best.name, best.file.Format); err != nil {
			return o, err
		}
	}
	o.Map, o.Part, o.Fields = best.name, rank(best.name) >= picture, fieldsFor(best.file)
	for _, note := range wording.Recall(best.file, slices.Concat(best.file.Warnings, best.file.Notes)) {
		o.Notes = append(o.Notes, reword(note))
	}
	for _, a := range attempts {
		o.Maps, o.Missing = append(o.Maps, a.name), append(o.Missing, a.missing...)
		if a.err != nil {
			o.Problems = append(o.Problems, reword(wording.ForCommand(a.err)))
		}
	}
	return o, nil
}

// tryAll reads each file, and leaves out those that another refers to. It keeps
// only the first map, since a folder may hold many large ones.
func tryAll(ctx context.Context, files map[string][]byte, names []string, options mapfile.Options) (attempts []attempt, _ error) {
	parts := map[string]bool{}
	for _, name := range names {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if parts[name] {
			continue
		}
		a := try(files, name, options)
		for _, source := range a.file.Sources {
			if found, ok := (&dropped{files: files}).find(source); ok && found != name {
				parts[found] = true
			}
		}
		if len(attempts) > 0 {
			a.file.Map = nil
		}
		attempts = append(attempts, a)
	}
	return slices.DeleteFunc(attempts, func(a attempt) bool { return parts[a.name] }), nil
}

func try(files map[string][]byte, name string, options mapfile.Options) attempt {
	d := &dropped{files: files}
	f, err := mapfile.OpenFS(d, imaginary.Home+name, options)
	if err == nil {
		if err := checkSize(f.Map.Width(), f.Map.Height()); err != nil {
			return attempt{name, f, fmt.Errorf("%s: %w", name, err), nil}
		}
		d.missing = nil
	}
	return attempt{name, f, err, d.missing}
}
