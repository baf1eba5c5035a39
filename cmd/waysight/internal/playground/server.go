// Package playground serves a page for trying the engine on a map.
//
// The page owns the drawing. The server keeps a copy for each tab, only so that
// a query needn't carry the whole map, and may forget it at any time. The
// requests are private to the page.
package playground

import (
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"path"
	"time"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
)

//go:embed page
var embedded embed.FS

const (
	maxBody     = 64 << 20
	maxWorkTime = 30 * time.Second
	mostAtOnce  = 4 // requests, each of which takes memory in proportion to its map
)

// Options say what to serve.
type Options struct {
	Map    *grid.Map      // what the page opens with; nil for an example
	Name   string         // of the map's file
	Format mapfile.Format // likewise
	Host   string         // a name that requests may use, besides the machine's addresses
}

type server struct {
	served   opening
	sessions sessions
}

// New returns the playground's handler.
func New(o Options) (http.Handler, error) {
	s := &server{sessions: sessions{budget: mostBytes}}
	if o.Map != nil {
		var err error
		if s.served, err = newOpening(o.Map.Clone(), o.Name, o.Format); err != nil {
			return nil, err
		}
	}
	return guard(o.Host, s.routes()), nil
}

func (s *server) routes() http.Handler {
	page, _ := fs.Sub(embedded, "page") // the name is valid
	mux := http.NewServeMux()
	mux.Handle("GET /", pageFiles(page))
	turns := make(chan struct{}, mostAtOnce)
	handle := func(pattern string, limit int64, e endpoint) {
		mux.Handle(pattern, http.MaxBytesHandler(e.takingTurns(turns), limit))
	}
	handle("GET /api/maps", 0, s.describeServed)
	handle("GET /api/maps/{name...}", 0, s.builtInMap)
	handle("POST /api/open", maxBody, openDropped)
	handle("POST /api/sessions", 2*maxBody, s.sessions.create) // on hexes a board takes four bytes a cell
	handle("POST /api/sessions/{id}/answer", maxBody, s.sessions.endpoint((*session).answer))
	handle("POST /api/sessions/{id}/download/{kind}", maxBody, s.sessions.endpoint((*session).download))
	return mux
}

// pageFiles states the type of scripts itself, because Windows may have them
// registered as plain text, which browsers refuse to run.
func pageFiles(page fs.FS) http.Handler {
	files := http.FileServerFS(page)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".js" {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		files.ServeHTTP(w, r)
	})
}

// Serve answers requests until ctx ends, which is not an error.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	s := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       maxWorkTime,
		WriteTimeout:      3 * maxWorkTime,
		IdleTimeout:       2 * time.Minute,
	}
	// Closing at once loses nothing: the drawing is the page's.
	defer context.AfterFunc(ctx, func() { s.Close() })()
	if err := s.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
