// Package bounded reads the whole of an input that may be too long, or endless.
package bounded

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

// ErrTooLong is an input past the limit.
var ErrTooLong = errors.New("the input is too long")

// Size returns the length that r claims to have, or 0 if it does not say.
func Size(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// ReadAll holds an input of known size once, and any other in pieces, so that
// an endless one is refused without ever being copied.
func ReadAll(r io.Reader, limit int64) (string, error) {
	expected := Size(r)
	if expected > limit {
		return "", ErrTooLong
	}
	var pieces []string
	buffer := make([]byte, 32<<10)
	for total, want := int64(0), max(expected+1, 512); ; want = min(total, 4<<20) {
		var piece strings.Builder
		piece.Grow(int(want))
		n, err := io.CopyBuffer(&piece, io.LimitReader(r, want), buffer)
		if err != nil {
			return "", err
		}
		if total += n; total > limit {
			return "", ErrTooLong
		}
		if pieces = append(pieces, piece.String()); n < want {
			return strings.Join(pieces, ""), nil
		}
	}
}
