package playground

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/waysight/waysight/cmd/waysight/internal/render"
	"github.com/waysight/waysight/cmd/waysight/internal/scenes"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/mapfile"
)

func (s *session) download(r *http.Request, c *call) (_ message, err error) {
	var file bytes.Buffer
	switch kind := r.PathValue("kind"); kind {
	case "json":
		err = s.Read(func(m *grid.Map) error { return mapfile.Write(&file, m, mapfile.SaveOptions{}) })
	case "png":
		err = s.draw(r.Context(), c, &file, render.PNG)
	case "svg":
		err = s.draw(r.Context(), c, &file, render.SVG)
	default:
		err = fmt.Errorf("there is no download of the kind %q", kind)
	}
	return message{struct{}{}, map[string][]byte{"file": file.Bytes()}}, err
}

// draw draws what the page shows: the answer, or if the query is wrong, the map.
func (s *session) draw(ctx context.Context, c *call, w io.Writer, picture func(io.Writer, *render.Scene) error) error {
	request, err := c.parse()
	if err == nil && request.Op == answer.Agents {
		return s.Read(func(m *grid.Map) error { return picture(w, s.troop.scene(m)) })
	}
	var drawErr error
	if err == nil && s.Answer(ctx, request, &s.scratch, func(a answer.Answer) error {
		drawErr = picture(w, scenes.Of(a))
		return nil
	}) == nil {
		return drawErr
	}
	return s.Read(func(m *grid.Map) error { return picture(w, &render.Scene{Map: m}) })
}
