package mapflags

import (
	"fmt"

	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/mapfile"
)

// value is a flag's pflag.Value.
type value struct {
	option.Reader
	options *mapfile.Options
	flags   *Flags
	last    *string
}

// Set warns when one word or number replaces another.
func (v *value) Set(text string) error {
	name := option.Flag(v.Name)
	if v.last != nil && (v.Kind == option.Word || v.Kind == option.Number) {
		v.flags.repeats = append(v.flags.repeats, fmt.Sprintf("--%s takes one value, but is given twice: %q replaces %q", name, text, *v.last))
	}
	v.last = &text
	return v.options.Set(name, text)
}

func (v *value) String() string { return "" }

// Type tells help which flags take no value, and completion which may come again.
func (v *value) Type() string {
	switch v.Kind {
	case option.Switch:
		return "bool"
	case option.List:
		return "stringArray"
	}
	return "string"
}
