package mapflags

import (
	"fmt"

	"github.com/spf13/pflag"
)

// once is the value of a flag that keeps only the last that it is given.
type once struct {
	pflag.Value
	name  string
	last  *string
	flags *Flags
}

func (v *once) Set(text string) error {
	if v.last != nil {
		v.flags.repeats = append(v.flags.repeats, fmt.Sprintf("--%s takes one value, but is given twice: %q replaces %q", v.name, text, *v.last))
	}
	v.last = &text
	return v.Value.Set(text)
}
