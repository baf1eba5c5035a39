// Package output has what the writers of all formats share.
package output

import (
	"bufio"
	"errors"
	"io"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/store"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Check returns an error if m cannot be written to w.
func Check(w io.Writer, m *grid.Map) error {
	if w == nil {
		return errors.New("the writer is nil")
	}
	return palette.CheckMap(m)
}

// Frames returns m's frame, or those of its floors that have one.
func Frames(m *grid.Map) (frames []grid.Frame) {
	floors := m.Floors()
	if f, ok := m.Frame(); ok && floors == nil {
		return []grid.Frame{f}
	}
	for _, floor := range floors {
		if f, ok := floor.Frame(); ok {
			frames = append(frames, f)
		}
	}
	return frames
}

// Writer is buffered, and leaves any error for Flush to report.
type Writer struct{ *bufio.Writer }

// New returns a Writer onto w.
func New(w io.Writer) Writer { return Writer{bufio.NewWriter(w)} }

// Text writes s.
func (w Writer) Text(s string) { _, _ = w.WriteString(s) }

// Bytes writes b.
func (w Writer) Bytes(b []byte) { _, _ = w.Write(b) }

// Speller writes each cell of a map as one byte.
type Speller struct {
	world *store.World
	bytes [grid.MaxTerrains]byte
}

// NewSpeller asks spell for the byte of each of m's terrains.
func NewSpeller(m *grid.Map, spell func(grid.Terrain) byte) *Speller {
	s := &Speller{world: store.Of(m)}
	for i, t := range m.Terrains() {
		s.bytes[i] = spell(t)
	}
	return s
}

// Row fills the start of row with the cells of row y.
func (s *Speller) Row(row []byte, y int) {
	for x, kind := range s.world.Row(y) {
		row[x] = s.bytes[kind]
	}
}
