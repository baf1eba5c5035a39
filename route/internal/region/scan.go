package region

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// run is a stretch of cells with one draft label, up to the next run's start.
type run struct {
	start lattice.Cell
	label label
}

// scan labels every cell of t, or returns nil if done closes early on.
func scan(t *moves.Table, done <-chan struct{}) *labels {
	runs, drafts, _ := draft(t, false, done)
	if runs == nil {
		return nil
	}
	sizes := make([]int32, len(drafts))
	for i, r := range runs[:len(runs)-1] {
		runs[i].label = drafts.root(r.label)
		sizes[runs[i].label] += int32(runs[i+1].start - r.start)
	}
	l := &labels{of: make([]uint16, len(t.Steps)), merged: forest{alone: -1, crowd: -1}}
	final := make([]uint16, len(drafts))
	// If labels run out it is for small regions, where a search soon ends anyway.
	large := int32(len(t.Steps)/(maxLabels/2) + 1)
	for _, wantLarge := range [...]bool{true, false} {
		for root, size := range sizes {
			if label(root) != alone && size > 0 && (size >= large) == wantLarge {
				final[root] = uint16(l.newLabel())
			}
		}
	}
	for i, r := range runs[:len(runs)-1] {
		if r.label != alone {
			cells := l.of[r.start:runs[i+1].start]
			for j := range cells {
				cells[j] = final[r.label]
			}
		}
	}
	return l
}

// joining returns the directions that decide what is connected. Unless it
// squeezes, a diagonal step leads only where two straight ones do.
func joining(t *moves.Table) lattice.Set {
	if t.Corners == moves.Squeeze && t.HasDiagonals() {
		return lattice.All
	}
	return t.Layout.Sides()
}

// step is a step by its two ends.
type step struct{ from, to lattice.Cell }

// draft labels the cells in reading order, each after those west and north of
// it, and notes which labels turn out to meet. If directed, a step with no step
// back joins nothing, and is listed instead. There are no runs if done closes.
func draft(t *moves.Table, directed bool, done <-chan struct{}) (runs []run, drafts forest, oneWay []step) {
	const westAndNorth = 1<<lattice.W | 1<<lattice.N
	dirs := joining(t)
	earlier := dirs & (westAndNorth | 1<<lattice.NW | 1<<lattice.NE)
	links, ledges := t.Has(moves.Links), t.Has(moves.Ledges)
	usual, northEast := lattice.Set(westAndNorth), 0
	if t.Hex() {
		usual, northEast = earlier, 1
	}
	runs, drafts = []run{{}}, forest{alone: -1}
	rows := [2][]label{make([]label, t.Columns+2), make([]label, t.Columns+2)}
	for y := range t.Rows {
		select {
		case <-done:
			return nil, nil, nil
		default:
		}
		// Each row has a label to spare in front, as the cell N of a hexagon may be a column back.
		above, row := rows[0][1-t.Layout.Indent(y-1):], rows[1][1:]
		first, last := t.RowStart(y), alone
		for x, steps := range t.Steps[first:][:t.Columns+1] { // the margin ends the last run
			if !ledges && (steps&earlier == usual && above[x] == last && above[x+northEast] == last || steps == 0 && last == alone && !links) {
				row[x] = last
				continue
			}
			linked := steps != 0 || links && t.IsLinked(first+lattice.Cell(x))
			if ledges {
				c := first + lattice.Cell(x)
				in := t.Inbound(c)
				if linked = linked || in != 0; directed {
					for s := steps &^ in & dirs; s != 0; s = s.Rest() {
						oneWay = append(oneWay, step{c, c + t.Offset[s.First()]})
					}
					steps &= in
				} else {
					steps |= in
				}
			}
			l := alone
			if linked {
				for s := steps & earlier; s != 0; s = s.Rest() {
					if d := s.First(); d == lattice.W {
						l = drafts.join(l, last)
					} else {
						l = drafts.join(l, above[x+d.Delta().X])
					}
				}
				if l == alone {
					l = drafts.add()
				}
			}
			if row[x] = l; l != last {
				runs, last = append(runs, run{first + lattice.Cell(x), l}), l
			}
		}
		rows[0], rows[1] = rows[1], rows[0]
	}
	return runs, drafts, append(oneWay, draftLinks(t, directed, runs, drafts)...)
}

// draftLinks does the same for links.
func draftLinks(t *moves.Table, directed bool, runs []run, drafts forest) (oneWay []step) {
	labelOf := func(c lattice.Cell) label {
		i, _ := slices.BinarySearchFunc(runs, c+1, func(r run, c lattice.Cell) int { return cmp.Compare(r.start, c) })
		return runs[i-1].label
	}
	for _, e := range t.LinkEnds {
		switch {
		case e.Out == moves.Closed:
		case directed && e.In == moves.Closed:
			oneWay = append(oneWay, step{e.Cell, e.Far})
		default:
			drafts.join(labelOf(e.Cell), labelOf(e.Far))
		}
	}
	return oneWay
}
