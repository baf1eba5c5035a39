package hub

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/waysight/waysight/route/internal/parallel"
)

// draft is one corner's label, before all are put end to end.
type draft struct {
	entries []uint64
	via     []uint16
}

// labeller is one worker's memory.
type labeller struct {
	distance []uint64 // to each hub, or unknown
	via      []uint16
	hubs     []uint32
}

const (
	unknown    = math.MaxUint64 / 4
	entryBytes = 8 + 2
)

// label gives each corner its label, from those of the corners above it. The
// corners of one tier need only earlier tiers, so they are labelled at once.
func (b *builder) label(lengths []uint32) error {
	l := &b.labels
	drafts, workers := make([]draft, len(l.Points)), make([]labeller, parallel.Workers())
	// Half, as the drafts and the finished labels are in memory together.
	maxEntries := min((b.maxBytes-l.bytes())/entryBytes/2, math.MaxInt32)
	var entries atomic.Int64
	done := 0
	for _, tier := range l.tiers() {
		err := b.inBlocks(len(tier), 16, func(worker, i int) error {
			d, ok := workers[worker].label(l, lengths, drafts, tier[i])
			if drafts[tier[i]] = d; !ok || entries.Add(int64(len(d.entries))) > maxEntries {
				return ErrTooCostly
			}
			return nil
		})
		if err != nil {
			return err
		}
		done += len(tier)
		b.progress(0.5 + 0.1*float64(done)/float64(len(drafts)))
	}
	l.FirstEntry = make([]uint32, 1, len(drafts)+1)
	l.Entries, l.Via = make([]uint64, 0, entries.Load()), make([]uint16, 0, entries.Load())
	for _, d := range drafts {
		l.Entries, l.Via = append(l.Entries, d.entries...), append(l.Via, d.via...)
		l.FirstEntry = append(l.FirstEntry, uint32(len(l.Entries)))
	}
	return nil
}

// tiers groups the corners by the longest chain of edges that rises from them.
func (l *Labels) tiers() (tiers [][]uint32) {
	tierOf := make([]int, len(l.Points))
	for c := range tierOf {
		for i := l.FirstEdge[c]; i < l.FirstEdge[c+1]; i++ {
			tierOf[c] = max(tierOf[c], tierOf[l.EdgeTo[i]]+1)
		}
		if tierOf[c] == len(tiers) {
			tiers = append(tiers, nil)
		}
		tiers[tierOf[c]] = append(tiers[tierOf[c]], uint32(c))
	}
	return tiers
}

// label merges the labels of the corners above c, and drops each hub that a
// more important one reaches as quickly. It reports false if a distance is too long.
func (w *labeller) label(l *Labels, lengths []uint32, drafts []draft, c uint32) (d draft, ok bool) {
	if w.distance == nil {
		w.distance, w.via = slices.Repeat([]uint64{unknown}, len(drafts)), make([]uint16, len(drafts))
	}
	w.hubs = w.hubs[:0]
	for i := l.FirstEdge[c]; i < l.FirstEdge[c+1]; i++ {
		for _, entry := range drafts[l.EdgeTo[i]].entries {
			hub, distance := uint32(entry>>32), uint64(lengths[i])+uint64(uint32(entry))
			if w.distance[hub] == unknown {
				w.hubs = append(w.hubs, hub)
			}
			if distance < w.distance[hub] {
				w.distance[hub], w.via[hub] = distance, uint16(i-l.FirstEdge[c])
			}
		}
	}
	slices.Sort(w.hubs)
	kept := w.hubs[:0]
	for _, hub := range w.hubs {
		if w.bypassed(drafts[hub].entries, w.distance[hub]) {
			w.distance[hub] = unknown
		} else {
			kept = append(kept, hub)
		}
	}
	d, ok = draft{make([]uint64, len(kept)+1), make([]uint16, len(kept)+1)}, true
	for i, hub := range kept {
		ok = ok && w.distance[hub] <= maxLength
		d.entries[i], d.via[i] = uint64(hub)<<32|w.distance[hub], w.via[hub]
		w.distance[hub] = unknown
	}
	d.entries[len(kept)] = uint64(c) << 32
	return d, ok
}

// bypassed reports whether the hub with this label is within the given
// distance by way of another hub.
func (w *labeller) bypassed(label []uint64, distance uint64) bool {
	for _, entry := range label[:len(label)-1] {
		if w.distance[entry>>32]+uint64(uint32(entry)) <= distance {
			return true
		}
	}
	return false
}
