package moves

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
)

// Fingerprint sums up which steps are legal and what they cost. Stored indexes
// hold it, so what goes into it must never change. It does not depend on the
// order of the map's terrains, or on past edits.
func (t *Table) Fingerprint() [sha256.Size]byte {
	prices := []Price{0}
	for kind, price := range t.prices {
		if t.world.Uses[kind] > 0 {
			prices = append(prices, price)
		}
	}
	slices.Sort(prices)
	prices = slices.Compact(prices)[1:]
	var rank [256]uint8
	for kind, price := range t.prices {
		i, _ := slices.BinarySearch(prices, price)
		rank[kind] = uint8(i)
	}

	hash := sha256.New()
	row := binary.LittleEndian.AppendUint32(nil, uint32(len(prices)))
	for _, price := range prices {
		row = binary.LittleEndian.AppendUint32(row, uint32(price))
	}
	if t.Has(OwnDiagonal) {
		row = binary.LittleEndian.AppendUint32(row, uint32(t.Diagonal))
	}
	hash.Write(row)
	for y := range t.Rows {
		row = t.appendRow(row[:0], t.RowStart(y), &rank)
		hash.Write(row)
	}
	for _, e := range t.LinkEnds {
		if from, to := t.Point(e.Cell), t.Point(e.Far); e.Out != Closed {
			row = row[:0]
			for _, n := range [...]int{from.X, from.Y, to.X, to.Y, int(e.Out)} {
				row = binary.LittleEndian.AppendUint32(row, uint32(n))
			}
			hash.Write(row)
		}
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

// appendRow appends a row's legal steps, then, where they say anything, the
// ranks of its prices and its jumps.
func (t *Table) appendRow(row []byte, first lattice.Cell, rank *[256]uint8) []byte {
	row = slices.Grow(row, t.Columns)[:t.Columns]
	for x, steps := range t.Steps[first:][:t.Columns] {
		row[x] = byte(steps & t.Dirs)
	}
	end := first + lattice.Cell(t.Columns)
	for c := first; c < end && t.Has(Terrain); c++ {
		if row = append(row, 0); t.CanStand(c) {
			row[len(row)-1] = rank[t.Kinds[c]]
		}
	}
	for c := first; c < end && t.Has(Jumps); c++ {
		h := t.legalJumps(c)
		if row = append(row, byte(h.Of(lattice.N)|h.Of(lattice.E)<<4), byte(h.Of(lattice.S)|h.Of(lattice.W)<<4)); t.Hex() {
			row = append(row, byte(h.Of(lattice.NE)|h.Of(lattice.SW)<<4))
		}
	}
	return row
}
