// Package errcode gives errors the codes that batch and JavaScript share.
package errcode

import (
	"errors"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/route"
)

var codes = []struct {
	cause error
	code  string
}{
	{grid.ErrOffMap, "off_map"},
	{grid.ErrBlocked, "blocked"},
	{crowd.ErrTaken, "blocked"},
	{grid.ErrTooLarge, "too_large"},
	{route.ErrNotExact, "not_exact"},
	{diag.ErrUnsupported, "unsupported"},
}

// Of returns the word by which a program tells one kind of error from another.
func Of(err error) string {
	for _, c := range codes {
		if errors.Is(err, c.cause) {
			return c.code
		}
	}
	return "bad_request"
}
