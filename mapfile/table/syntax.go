package table

import (
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func (b *builder) readJSON() error {
	s := b.file.JSON(0)
	for range s.Array() {
		start := s.Offset()
		for x := range s.Array() {
			at := s.Offset()
			s.Check(at, b.checkRoom(x, at))
			b.add(s.Float(), at)
		}
		s.Check(start, b.endRow(start))
	}
	return s.Finish()
}

func (b *builder) readSeparated() error {
	separator, body := findSeparator(b.file.Body())
	b.marks.separator = separator
	blank := input.Blank + string(separator) // spreadsheets pad rows, and fill empty ones, with separators
	body = body.TrimLines(blank)
	for y, line := range body.Lines(blank) {
		if y == 1 { // the size is known, so one that is too large need not be read
			if err := grid.CheckSize(b.width, body.CountLines()); err != nil {
				return b.file.Wrap(err)
			}
		}
		if line.Text == "" {
			return b.file.ErrorAt(line.At, "a blank line within the table: remove it, or put each table in a file of its own")
		}
		if err := b.readLine(line, separator); err != nil {
			return err
		}
		if err := b.endRow(line.At); err != nil {
			return err
		}
	}
	return nil
}

// findSeparator goes by the first line, which may be a spreadsheet's "sep=;".
// A comma is the last choice but one, since it may be a decimal comma.
func findSeparator(body input.Span) (byte, input.Span) {
	first, rest := body.Cut("\r")
	if len(first.Text) == len("sep=;") && strings.EqualFold(first.Text[:4], "sep=") {
		return first.Text[4], rest
	}
	line := strings.Trim(first.Text, input.Blank)
	switch {
	case strings.Contains(line, ";"):
		return ';', body
	case strings.Contains(line, "\t") && !strings.Contains(line, ",\t") && !strings.Contains(line, "\t,"):
		return '\t', body
	case strings.Contains(line, ","):
		return ',', body
	}
	return ' ', body
}

func (b *builder) readLine(line input.Span, separator byte) error {
	for x := 0; line.Text != ""; x++ {
		var field input.Span
		field, line = cutField(line, separator)
		v, ok := parseNumber(field.Text, separator)
		switch {
		case !ok && strings.Trim(field.Text, input.Blank+`"`) == "":
			return b.file.ErrorAt(field.At, "an empty value: every cell needs a number")
		case !ok:
			return b.file.ErrorAt(field.At, "%q is not a number: a table has only numbers, with no title, header or comments, and one separator throughout",
				input.Clip(field.Text))
		}
		if err := b.checkRoom(x, field.At); err != nil {
			return err
		}
		if allowsDecimalComma(separator) {
			b.marks.note(field, v)
		}
		b.add(v, field.At)
	}
	return nil
}

func cutField(line input.Span, separator byte) (field, rest input.Span) {
	if separator == ' ' {
		return line.Word()
	}
	for i := range len(line.Text) {
		if line.Text[i] == separator {
			return input.Span{At: line.At, Text: line.Text[:i]}, line.From(i + 1)
		}
	}
	return line, input.Span{}
}

func allowsDecimalComma(separator byte) bool { return separator == ';' || separator == '\t' }

func parseNumber(field string, separator byte) (float64, bool) {
	if n, ok := input.Digits(field); ok {
		return float64(n), true
	}
	if field == "-1" { // most of a layer that Tiled exports
		return -1, true
	}
	field = strings.Trim(field, input.Blank)
	if len(field) >= 2 && field[0] == '"' && field[len(field)-1] == '"' {
		field = field[1 : len(field)-1]
	}
	if allowsDecimalComma(separator) {
		field = strings.Replace(field, ",", ".", 1)
	}
	v, err := strconv.ParseFloat(field, 64)
	// ParseFloat also takes NaN, Inf and hexadecimal.
	return v, err == nil && !strings.ContainsAny(field, "nNxX_")
}
