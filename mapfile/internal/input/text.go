package input

import (
	"io/fs"
	"iter"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/plaintext"
)

// Blank is the characters that may surround a line or a file unseen.
const Blank = " \t\r\n"

// OpenText is [Open] and [File.DecodeText].
func OpenText(fsys fs.FS, name string) (*File, error) {
	f, err := Open(fsys, name)
	if err != nil {
		return nil, err
	}
	return f, f.DecodeText()
}

// FollowText is [File.Follow] and [File.DecodeText].
func (f *File) FollowText(offset int, what, ref string) (*File, error) {
	other, err := f.Follow(offset, what, ref)
	if err != nil {
		return nil, err
	}
	return other, other.DecodeText()
}

// DecodeText applies [plaintext.Decode] to Data. It refuses a file that is
// blank or is not text.
func (f *File) DecodeText() error {
	text, err := plaintext.Decode(f.Data)
	if err != nil {
		return f.Wrap(err)
	}
	f.Data = text
	if strings.IndexByte(f.Data, 0) >= 0 {
		return f.Errorf("the file holds NUL bytes, so it is not UTF-8 text, nor UTF-16 with a byte-order mark")
	}
	if strings.TrimRight(f.Data, Blank) == "" {
		return f.Wrap(errEmpty)
	}
	return nil
}

// JSON returns a Scanner for the value at an offset into Data.
func (f *File) JSON(offset int) *jsonscan.Scanner { return jsonscan.New(f.Data, offset, f.WrapAt) }

// Span is some of a file's text, and the offset at which it starts.
type Span struct {
	At   int
	Text string
}

// Body returns the file without the blank lines around it.
func (f *File) Body() Span { return Span{0, f.Data}.TrimLines(Blank) }

// From returns the span without its first n bytes.
func (s Span) From(n int) Span { return Span{s.At + n, s.Text[n:]} }

// End returns the offset just past the span.
func (s Span) End() int { return s.At + len(s.Text) }

// Column returns the offset of the span's nth character.
func (s Span) Column(n int) int {
	for i := range s.Text {
		if n--; n < 0 {
			return s.At + i
		}
	}
	return s.End()
}

// TrimLines drops the lines at both ends that hold only blank characters.
func (s Span) TrimLines(blank string) Span {
	s.Text = strings.TrimRight(s.Text, blank)
	indent := s.Text[:len(s.Text)-len(strings.TrimLeft(s.Text, blank))]
	return s.From(strings.LastIndexByte(indent, '\n') + 1)
}

// Cut returns the first line, without blank characters at its end, and the rest.
func (s Span) Cut(blank string) (line, rest Span) {
	first, after, _ := strings.Cut(s.Text, "\n")
	return Span{s.At, strings.TrimRight(first, blank)}, s.From(len(s.Text) - len(after))
}

// Lines yields each line and its index, as [Span.Cut] gives them.
func (s Span) Lines(blank string) iter.Seq2[int, Span] {
	return func(yield func(int, Span) bool) {
		for i, rest := 0, s; rest.Text != ""; i++ {
			var line Span
			if line, rest = rest.Cut(blank); !yield(i, line) {
				return
			}
		}
	}
}

// CountLines returns how many lines [Span.Lines] yields.
func (s Span) CountLines() int {
	if s.Text == "" {
		return 0
	}
	return strings.Count(strings.TrimSuffix(s.Text, "\n"), "\n") + 1
}

// Word returns the first run of characters that are not blank, and the rest.
func (s Span) Word() (word, rest Span) {
	start := 0
	for start < len(s.Text) && s.Text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(s.Text) && s.Text[end] > ' ' {
		end++
	}
	return Span{s.At + start, s.Text[start:end]}, s.From(end)
}

// IsBinary reports whether the file starts with bytes that no text has.
func (f *File) IsBinary() bool {
	return !plaintext.IsUTF16(f.Data) && strings.ContainsFunc(f.Data[:min(len(f.Data), 256)],
		func(c rune) bool { return c < 16 && !strings.ContainsRune(Blank, c) })
}

// Digits is a quick strconv.ParseUint, for numbers that fit in 32 bits.
func Digits(s string) (uint32, bool) {
	var n uint64
	for i := range len(s) {
		digit := s[i] - '0'
		if n = n*10 + uint64(digit); digit > 9 || n >= 1<<32 {
			return 0, false
		}
	}
	return uint32(n), s != ""
}
