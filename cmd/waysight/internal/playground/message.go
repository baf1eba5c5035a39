package playground

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
)

// A message, in either direction, is a multipart form: JSON in the field
// "head", and bulky data in files.
type message struct {
	head  any
	files map[string][]byte
}

// readMessage decodes a request's head, and returns its files. They stay in
// memory: nothing that a request holds reaches the disk.
func readMessage(r *http.Request, head any) (map[string][]byte, error) {
	const mostFiles = 1000
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for range mostFiles + 2 {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that was cut short
			return files, nil
		} else if err != nil {
			return nil, err
		}
		name := part.FileName()
		if _, twice := files[name]; twice {
			return nil, fmt.Errorf("two files are named %q", name)
		}
		if part.FormName() == "head" {
			err = json.NewDecoder(part).Decode(head)
		} else {
			files[name], err = io.ReadAll(part)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("there are more than %d files", mostFiles)
}

func (m message) write(w http.ResponseWriter) error {
	head, err := json.Marshal(m.head)
	if err != nil {
		return err
	}
	form := multipart.NewWriter(w)
	w.Header().Set("Content-Type", form.FormDataContentType())
	if err := form.WriteField("head", string(head)); err != nil {
		return err
	}
	for name, data := range m.files {
		part, err := form.CreateFormFile(name, name)
		if err != nil {
			return err
		}
		if _, err := part.Write(data); err != nil {
			return err
		}
	}
	return form.Close()
}

// An endpoint's errors go to the page as messages with status 200. A bad file
// or a start on rock is part of playing, and nothing for the browser to log.
type endpoint func(*http.Request) (message, error)

// takingTurns makes e wait for room in a channel.
func (e endpoint) takingTurns(turns chan struct{}) endpoint {
	return func(r *http.Request) (message, error) {
		select {
		case turns <- struct{}{}:
			defer func() { <-turns }()
			return e(r)
		case <-r.Context().Done():
			return message{}, r.Context().Err()
		}
	}
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), maxWorkTime)
	defer cancel()
	reply, err := e(r.WithContext(ctx))
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		http.Error(w, fmt.Sprintf("The playground takes at most %d MiB at once.", tooLarge.Limit>>20), http.StatusRequestEntityTooLarge)
		return
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("that took more than %v; the command has no such limit", maxWorkTime)
	}
	if err != nil {
		reply = message{head: map[string]any{"error": err.Error(), "expired": errors.Is(err, errExpired)}}
	}
	_ = reply.write(w) // the page has gone
}
