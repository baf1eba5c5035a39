package nativefile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/option"
)

// maxValue bounds an option's value, which messages quote.
const maxValue = 1 << 10

var optionKeys = func() (keys []string) {
	for _, o := range option.Readers {
		keys = append(keys, o.Key())
	}
	return keys
}()

func (r *reader) readOptions(s *jsonscan.Scanner) {
	keys := keySet{names: optionKeys}
	for key, at := range s.Object() {
		if keys.add(s, key, at); s.Err() != nil {
			return
		}
		o := option.Readers[slices.Index(optionKeys, key)]
		if o.Kind != option.List || s.Peek() != '[' {
			r.readOption(s, o)
			continue
		}
		for range s.Array() {
			r.readOption(s, o)
		}
	}
}

// readOption reads one value of an option. A word may be a number, as a solid value is.
func (r *reader) readOption(s *jsonscan.Scanner, o option.Reader) {
	at := s.Offset()
	var value string
	switch first := s.Peek(); {
	case o.Kind == option.Switch:
		value = strconv.FormatBool(s.Bool())
	case o.Kind == option.Number || first == '-' || '0' <= first && first <= '9':
		value = strconv.FormatFloat(s.Float(), 'f', -1, 64)
	default:
		value = strings.Clone(s.Text())
	}
	if len(value) > maxValue {
		s.Fail(at, "options.%s: the value is %w: the limit is %d bytes", o.Key(), grid.ErrTooLarge, maxValue)
	}
	for range 1 + strings.Count(value, ",") {
		s.Check(at, r.file.Budget().Item())
	}
	if s.Err() != nil {
		return
	}
	if err := r.importer.Set(option.Flag(o.Name), value); err != nil {
		s.Fail(at, "options.%s: %w", o.Key(), err)
	}
	var layout grid.Layout
	if o.Name == option.Layout && layout.UnmarshalText([]byte(value)) == nil && layout != r.layout {
		s.Check(at, r.otherLayout(layout))
	}
}
