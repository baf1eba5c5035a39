package table

import (
	"fmt"
	"strings"

	"github.com/waysight/waysight/mapfile/internal/input"
)

// marks watches for values such as 1,000 and 1.000, in a table whose separator
// leaves both marks free. They are read as decimals, but may be thousands.
type marks struct {
	separator    byte
	comma, point markUse
}

type markUse struct {
	decimal  bool // some value, such as 2,5, can only be a decimal
	doubtful int
	first    input.Span // of the doubtful values
	value    float64    // that the first is read as
}

// note takes a field that is a number.
func (m *marks) note(field input.Span, value float64) {
	for i := range len(field.Text) {
		switch field.Text[i] {
		case ',':
			m.comma.note(field, i, value)
		case '.':
			m.point.note(field, i, value)
		}
	}
}

func (u *markUse) note(field input.Span, mark int, value float64) {
	const around = input.Blank + `"`
	before, after := strings.TrimLeft(field.Text[:mark], around+"+-"), strings.TrimRight(field.Text[mark+1:], around)
	if _, digits := input.Digits(after); !digits || len(after) != 3 || before == "" || len(before) > 3 || before[0] == '0' {
		u.decimal = true
	} else if u.doubtful++; u.doubtful == 1 {
		u.first, u.value = input.Span{At: field.At, Text: strings.Trim(field.Text, around)}, value
	}
}

// warnings goes by what spreadsheets write: semicolons where the comma marks
// decimals and the point thousands, and tabs in every country.
func (m *marks) warnings(f *input.File) (list []string) {
	if m.comma.doubtful > 0 && (m.separator == '\t' || m.point.decimal) {
		list = append(list, m.comma.warning(f, "comma"))
	}
	if m.point.doubtful > 0 && (m.comma.decimal || m.separator == ';' && !m.point.decimal) {
		list = append(list, m.point.warning(f, "point"))
	}
	return list
}

func (u *markUse) warning(f *input.File, mark string) string {
	others := ""
	if u.doubtful > 1 {
		others = fmt.Sprintf(" (the first of %d such values)", u.doubtful)
	}
	return f.Say("%v", f.ErrorAt(u.first.At, "%q is read as %v, with a decimal %s%s: if it means %s, save the table with no thousands separators",
		u.first.Text, u.value, mark, others, strings.NewReplacer(",", "", ".", "").Replace(u.first.Text)))
}
