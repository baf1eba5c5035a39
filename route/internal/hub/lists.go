package hub

import (
	"image"
	"math"
	"slices"
	"sync/atomic"

	"github.com/waysight/waysight/route/internal/corner"
	"github.com/waysight/waysight/route/internal/parallel"
)

// bandRows is how many rows share their equal lists.
const bandRows = 16

// list stores the corners that each cell reaches, so that queries need not scan.
func (b *builder) list() error {
	t := b.table
	cells := int64(t.Width) * int64(t.Height)
	// Half, as the bands and the finished lists are in memory together.
	maxWords := min((b.maxBytes-b.labels.bytes()-4*cells)/2/2, math.MaxInt32)
	// Where corners are too many for a list they are close, and scans are short.
	if maxWords <= 0 || len(b.number) > math.MaxUint16 {
		return ErrTooCostly
	}
	listAt, bands := make([]uint32, cells), make([][]uint16, (t.Height+bandRows-1)/bandRows)
	rowsOf := func(band int) []uint32 {
		return listAt[band*bandRows*t.Width : min((band+1)*bandRows, t.Height)*t.Width]
	}
	var words atomic.Int64
	err := parallel.For(b.ctx, parallel.Workers(), len(bands), func(worker, i int) error {
		if worker == 0 {
			b.progress(0.6 + 0.4*float64(i)/float64(len(bands)))
		}
		if bands[i] = b.listBand(rowsOf(i), i*bandRows); words.Add(int64(len(bands[i]))) > maxWords {
			return ErrTooCostly
		}
		return nil
	})
	if err != nil {
		return err
	}
	lists := make([]uint16, 0, words.Load())
	for i, band := range bands {
		rows := rowsOf(i)
		for j := range rows {
			rows[j] += uint32(len(lists))
		}
		lists = append(lists, band...)
	}
	b.labels.ListAt, b.labels.Lists = listAt, lists
	return nil
}

// listBand returns the lists of the rows from top down, and fills in listAt
// with places among them.
func (b *builder) listBand(listAt []uint32, top int) []uint16 {
	t, lists, byHash := b.table, []uint16{0}, map[uint64]uint32{}
	var scan corner.Scan
	var found []uint16
	for i := range listAt {
		p := image.Pt(i%t.Width, top+i/t.Width)
		if t.Steps[t.Cell(p)] == 0 {
			continue
		}
		found = found[:0]
		hash := uint64(0)
		for _, c := range scan.Reach(b.finder, p) {
			found = append(found, uint16(b.number[c]))
			hash = (hash + uint64(c) + 1) * 0x9e3779b97f4a7c15
		}
		at := byHash[hash]
		if !slices.Equal(lists[at+1:][:lists[at]], found) {
			at = uint32(len(lists))
			byHash[hash], lists = at, append(append(lists, uint16(len(found))), found...)
		}
		listAt[i] = at
	}
	return lists
}
