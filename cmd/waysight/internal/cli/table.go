package cli

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/waysight/waysight/internal/wording"
)

// A table lines up rows in columns. Its cells may hold a user's text.
type table struct{ text strings.Builder }

func (t *table) row(cells ...any) {
	for _, cell := range cells {
		t.text.WriteString(wording.Printable(fmt.Sprint(cell)) + "\t")
	}
	t.text.WriteString("\n")
}

// section starts another table, after a blank line, if it will have rows.
func (t *table) section(rows int, headings ...any) {
	if rows > 0 {
		t.row()
		t.row(headings...)
	}
}

func (t *table) print(w io.Writer) error {
	var aligned strings.Builder
	aligner := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprint(aligner, t.text.String())
	aligner.Flush()
	_, err := io.WriteString(w, regexp.MustCompile(` +\n`).ReplaceAllString(aligned.String(), "\n"))
	return err
}
