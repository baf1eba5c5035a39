package mapfile

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/atomicfile"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/output"
	"github.com/waysight/waysight/mapfile/maze"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/mapfile/native"
	"github.com/waysight/waysight/mapfile/picture"
	"github.com/waysight/waysight/mapfile/text"
)

// SaveOptions say how to write a map.
type SaveOptions struct {
	// Format defaults to that of the file's ending, or for [Write] to Native.
	Format Format
	// Force writes the map even if the format cannot hold all of it.
	Force bool
}

// LossError is the refusal to write a map in a format that cannot hold it.
type LossError struct {
	Format Format
	Lost   []string // phrases such as "3 walls" and "the frame"

	message
}

// message lets the command word a LossError with its flag.
type message = wording.Message

func (e *LossError) Error() string { return lossMessage(e.Format, e.Lost).Error() }

func lossMessage(format Format, lost []string) message {
	return wording.Sprintf("the %s format would lose %s: write a native .json file, or use %v", format, strings.Join(lost, ", "), option.Force)
}

var encoders = map[Format]func(io.Writer, *grid.Map) error{
	Native: native.Write, Text: text.Write, Maze: maze.Write, MovingAI: movingai.Write, PNG: picture.Write,
}

const writable = "native (.json), text (.txt), maze (.maze), movingai (.map) and png (.png)"

// Save writes m to a file. A failure leaves any file of that name as it was.
// If the format cannot hold all of m, the error is a [*LossError].
func Save(name string, m *grid.Map, opts SaveOptions) error {
	if opts.Format == "" {
		if opts.Format = endings[ending(name)]; opts.Format == "" || ending(name) == "num" {
			return fmt.Errorf("%s: %w", name,
				wording.Sprintf("the ending names no format that is written: use %v, or one of %s", option.SaveFormat, writable))
		}
	}
	write, err := prepare(m, opts)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return atomicfile.Write(name, write)
}

// Write is [Save] for a stream. With a [*LossError] it has written nothing.
func Write(w io.Writer, m *grid.Map, opts SaveOptions) error {
	if err := output.Check(w, m); err != nil {
		return err
	}
	opts.Format = cmp.Or(opts.Format, Native)
	write, err := prepare(m, opts)
	if err != nil {
		return err
	}
	return write(w)
}

// prepare returns what writes m. It learns what a format would lose by reading
// the file back, so the two cannot disagree.
func prepare(m *grid.Map, opts SaveOptions) (func(io.Writer) error, error) {
	format, err := ParseFormat(string(opts.Format))
	if err != nil {
		return nil, err
	}
	encode, ok := encoders[format]
	if !ok {
		return nil, fmt.Errorf("writing %s files is %w, only %s", format, diag.ErrUnsupported, writable)
	}
	write := func(w io.Writer) error { return encode(&readableWriter{w: w}, m) }
	if format == Native || opts.Force {
		return write, nil
	}
	var content strings.Builder
	if err := write(&content); err != nil {
		return nil, err
	}
	back, _, err := load(format, (&input.File{Data: content.String()}).FS(), "", Options{})
	if err != nil {
		return nil, err
	}
	if lost := losses(m, back); len(lost) > 0 {
		return nil, &LossError{format, lost, lossMessage(format, lost)}
	}
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content.String())
		return err
	}, nil
}

// readableWriter refuses to write a file that is too large to be read.
type readableWriter struct {
	w       io.Writer
	written int64
}

func (r *readableWriter) Write(p []byte) (int, error) {
	if r.written += int64(len(p)); r.written > input.MaxFileSize {
		return 0, input.ErrFileSize
	}
	return r.w.Write(p)
}
