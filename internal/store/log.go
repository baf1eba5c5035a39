package store

import "image"

// Log remembers where a map's latest edits were, so that an engine can catch
// up without the map knowing of it. Edit number r takes the map from revision
// r to r+1.
type Log struct {
	revision uint64
	start    uint64 // the edit that went into ring[0] first
	ring     []spot
	capacity int
}

type spot struct{ x, y int32 }

// newLog keeps more edits for a larger map, so that starting afresh after
// falling off the log costs a constant amount for each edit missed.
func newLog(cells int) Log { return Log{capacity: max(1024, cells/64)} }

// Revision counts the edits so far.
func (l *Log) Revision() uint64 { return l.revision }

// Covers reports whether every edit from revision since on is remembered.
func (l *Log) Covers(since uint64) bool { return l.revision-since <= uint64(len(l.ring)) }

// Edit returns the cell that edit number r changed, or changed an edge or link of.
// The log must cover r.
func (l *Log) Edit(r uint64) image.Point {
	s := l.ring[(r-l.start)%uint64(l.capacity)]
	return image.Pt(int(s.x), int(s.y))
}

func (l *Log) record(p image.Point) {
	s := spot{int32(p.X), int32(p.Y)}
	if len(l.ring) < l.capacity {
		l.ring = append(l.ring, s)
	} else {
		l.ring[(l.revision-l.start)%uint64(l.capacity)] = s
	}
	l.revision++
}

// recordAll notes an edit that may have changed every cell.
func (l *Log) recordAll() {
	l.revision++
	l.start, l.ring = l.revision, l.ring[:0]
}
