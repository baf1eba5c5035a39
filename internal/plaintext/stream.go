package plaintext

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns r as UTF-8 with no byte-order mark. It holds back no whole
// line. What is damaged in r is not valid UTF-8, for the caller to refuse.
func NewReader(r io.Reader) io.Reader {
	raw := bufio.NewReaderSize(r, 256<<10)
	return reader{raw, transform.NewReader(raw, newDecoder())}
}

type reader struct {
	raw  *bufio.Reader
	text io.Reader
}

// Read gives all that has arrived, where a transform.Reader stops at 4 KiB.
func (r reader) Read(p []byte) (n int, err error) {
	for {
		more, err := r.text.Read(p[n:])
		// Less than a whole character would make the next Read wait.
		if n += more; err != nil || n == len(p) || r.raw.Buffered() < utf8.UTFMax {
			return n, err
		}
	}
}

const (
	replacement = "\ufffd"       // what x/text makes of half a character
	damage      = "\xff\xff\xff" // what stands for one here: as long, and in no UTF-8
)

// decoder is unicode.BOMOverride, which by itself would wait for three bytes,
// and quietly replace half a character.
type decoder struct {
	transform.Transformer
	begun bool
}

func newDecoder() *decoder { return &decoder{Transformer: unicode.BOMOverride(transform.Nop)} }

func (d *decoder) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	shortLine := !d.begun && len(src) < 3 && bytes.HasSuffix(src, []byte("\n"))
	nDst, nSrc, err = d.Transformer.Transform(dst, src, atEOF || shortLine)
	d.begun = d.begun || nSrc > 0
	if text := dst[:nDst]; wasReplaced(text, src[:nSrc]) {
		copy(text, bytes.ReplaceAll(text, []byte(replacement), []byte(damage)))
	}
	return nDst, nSrc, err
}

// wasReplaced reports whether text has more replacement characters than its source.
func wasReplaced(text, source []byte) bool {
	n := bytes.Count(text, []byte(replacement))
	if n == 0 || bytes.HasSuffix(source, text) { // UTF-8 passes as it is
		return false
	}
	for unit := range slices.Chunk(source, 2) {
		if string(unit) == "\xff\xfd" || string(unit) == "\xfd\xff" {
			n--
		}
	}
	return n > 0
}
