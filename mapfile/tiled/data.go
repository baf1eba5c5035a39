package tiled

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// rows cuts a stream of tile ids into the rows of a layer or chunk, so that
// the whole of it is never in memory, and none is read past its stated size.
type rows struct {
	width, height int
	visit         func(y int, ids []uint32)
	row           []uint32
	y             int
}

// add reports whether there was room for id.
func (r *rows) add(id uint32) bool {
	if r.y == r.height {
		return false
	}
	if r.row = append(r.row, id); len(r.row) == r.width {
		r.visit(r.y, r.row)
		r.row, r.y = r.row[:0], r.y+1
	}
	return true
}

func (r *rows) errTooMany() error {
	return fmt.Errorf("the data has more tiles than its size, %d×%d, calls for", r.width, r.height)
}

// unpacker keeps its decompressors, since a map may have many small chunks.
type unpacker struct {
	gzip   gzip.Reader
	zlib   io.ReadCloser
	zstd   *zstd.Decoder
	buffer [1 << 14]byte
}

// read gives out the tiles of e, which is layer or one of its chunks.
func (u *unpacker) read(layer, e *element, out *rows) (err error) {
	switch encoding := layer.get("encoding"); {
	case e.raw:
		err = readArray(e, out)
	case encoding == "csv":
		err = readCSV(e, out)
	case encoding == "base64":
		err = u.readBase64(e.text.Text, layer.get("compression"), out)
	case encoding != "":
		err = fmt.Errorf("the encoding %q is %w, only csv and base64", input.Clip(encoding), diag.ErrUnsupported)
	default:
		for _, id := range e.ids {
			if !out.add(id) {
				return out.errTooMany()
			}
		}
	}
	if err == nil && out.y < out.height {
		return fmt.Errorf("the data has %d tiles, but its size is %d×%d", out.y*out.width+len(out.row), out.width, out.height)
	}
	return err
}

func readArray(e *element, out *rows) error {
	s := e.file.JSON(e.text.At)
	for range s.Array() {
		if !out.add(s.Uint32()) {
			s.Check(e.at, out.errTooMany())
		}
	}
	return s.Err()
}

func readCSV(e *element, out *rows) error {
	text := e.text.Text
	for start, end := 0, 0; start < len(text); start = end + 1 {
		for end = start; end < len(text) && text[end] != ',' && text[end] > ' '; {
			end++
		}
		if end == start {
			continue
		}
		id, ok := input.Digits(text[start:end])
		if !ok {
			return e.file.ErrorAt(e.text.At+start, "%q is not a tile id", input.Clip(text[start:end]))
		}
		if !out.add(id) {
			return e.file.WrapAt(e.text.At+start, out.errTooMany())
		}
	}
	return nil
}

func (u *unpacker) readBase64(text, compression string, out *rows) error {
	if text = strings.Trim(text, input.Blank); strings.ContainsAny(text, " \t") {
		text = strings.Join(strings.Fields(text), "") // wrapped and indented by some other tool
	}
	data, err := u.decompress(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)), compression)
	for held := 0; err == nil; {
		var n int
		n, err = data.Read(u.buffer[held:])
		rest := u.buffer[:held+n]
		for ; len(rest) >= 4; rest = rest[4:] {
			if !out.add(binary.LittleEndian.Uint32(rest)) {
				return out.errTooMany()
			}
		}
		if held = copy(u.buffer[:], rest); held > 0 && errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
	}
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, diag.ErrUnsupported):
		return err
	}
	return fmt.Errorf("the tile data is damaged: %w", err)
}

func (u *unpacker) decompress(data io.Reader, compression string) (_ io.Reader, err error) {
	const maxWindow = 1 << 27 // that of zstd's highest level
	switch compression {
	case "":
		return data, nil
	case "gzip":
		return &u.gzip, u.gzip.Reset(data)
	case "zlib":
		if u.zlib != nil {
			return u.zlib, u.zlib.(zlib.Resetter).Reset(data, nil)
		}
		u.zlib, err = zlib.NewReader(data)
		return u.zlib, err
	case "zstd":
		if u.zstd != nil {
			return u.zstd, u.zstd.Reset(data)
		}
		// With a concurrency of 1 it starts no goroutine, and needs no Close.
		u.zstd, err = zstd.NewReader(data, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		return u.zstd, err
	}
	return nil, fmt.Errorf("the compression %q is %w, only gzip, zlib and zstd", input.Clip(compression), diag.ErrUnsupported)
}
