package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
)

// Nowhere is the offset of a mistake that has no one place.
const Nowhere = -1

// Errorf returns an error about the file as a whole.
func (f *File) Errorf(format string, args ...any) error { return f.ErrorAt(Nowhere, format, args...) }

// ErrorAt returns an error about the text at an offset into Data.
func (f *File) ErrorAt(offset int, format string, args ...any) error {
	return f.WrapAt(offset, fmt.Errorf(format, args...))
}

// Wrap is WrapAt with no place.
func (f *File) Wrap(err error) error { return f.WrapAt(Nowhere, err) }

// WrapAt gives err a file and place, unless it is nil or has them.
func (f *File) WrapAt(offset int, err error) error {
	if _, placed := errors.AsType[*diag.Error](err); placed || err == nil {
		return err
	}
	return f.Place(offset, err)
}

// Place gives err a file and place, ahead of any that it has in another file.
func (f *File) Place(offset int, err error) error {
	e := &diag.Error{File: f.Name, Err: err}
	if offset != Nowhere {
		before := f.Data[:min(offset, len(f.Data))]
		e.Line = strings.Count(before, "\n") + 1
		e.Column = utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	}
	return e
}

// Say returns the text of a warning or note, and logs it for the command. Its
// arguments are as for [wording.Sprintf].
func (f *File) Say(format string, args ...any) string {
	return wording.Record(&f.Log, wording.Sprintf(format, args...))
}

// Clip shortens a file's text to what a message can show.
func Clip(s string) string {
	const most = 120
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "…"
}

// List quotes the first few of some names for a message.
func List(names []string) string {
	const most = 20
	if len(names) == 0 {
		return "none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, strconv.Quote(Clip(name)))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(quoted, ", ")
}
