// Package files is mapfile as the npm package calls it. It is an instance apart from the engine, to which
// JavaScript passes the map on unread.
package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/waysight/waysight/internal/errcode"
	"github.com/waysight/waysight/internal/imaginary"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/mapfile"
)

// New returns the server of the one op, read.
func New() *wire.Server { return wire.NewServer(map[string]wire.Op{"read": read}) }

// given is the files that JavaScript has. It notes the others that are asked for.
type given struct {
	files   fstest.MapFS
	missing []string
}

func (g *given) Open(name string) (fs.File, error) {
	f, err := g.files.Open(name)
	if relative, bad := filepath.Rel(imaginary.Home, name); errors.Is(err, fs.ErrNotExist) && bad == nil && !slices.Contains(g.missing, relative) {
		g.missing = append(g.missing, relative)
	}
	return f, err
}

// read takes files, of which the first is the map, and options as flags. It writes the files that it missed and
// its report, and then an error or the map.
func read(in *wire.Reader, out *wire.Message) error {
	fsys, names := &given{files: fstest.MapFS{}}, make([]string, in.Int())
	for i := range names {
		names[i] = path.Join(imaginary.Home, in.Text())
		fsys.files[names[i]] = &fstest.MapFile{Data: in.Blob()}
	}
	var options mapfile.Options
	for range in.Int() {
		flag, value := in.Text(), in.Text()
		if err := options.Set(flag, value); err != nil {
			return fmt.Errorf("options.%s: %w", camelCase(flag), err)
		}
	}
	f, failure := mapfile.OpenFS(fsys, names[0], options)
	for _, texts := range [][]string{f.Warnings, f.Notes} {
		for i := range texts {
			texts[i] = reword(texts[i])
		}
	}
	report, err := json.Marshal(f.Report)
	if err != nil {
		return err
	}
	wire.List(out, slices.Values(fsys.missing), out.Text)
	out.Text(string(f.Format))
	if out.Blob(report); out.Bool(failure != nil) {
		out.Text(errcode.Of(failure))
		out.Text(reword(failure.Error()))
		return nil
	}
	out.Point(f.Map.Bounds().Max)
	out.Map(f.Map)
	return nil
}

func camelCase(flag string) string {
	words := strings.Split(flag, "-")
	for i, word := range words[1:] {
		words[i+1] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, "")
}

func reword(text string) string { return imaginary.Hide(option.ForFloor(text)) }
