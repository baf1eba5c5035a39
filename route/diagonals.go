package route

import (
	"image"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/route/internal/search"
)

// spareDiagonals looks for a way that costs the same with fewer diagonal steps.
// Unless those are √2 long such ties are common, and a unit that veers for no
// reason looks lost.
func (w *worker) spareDiagonals(found *way) {
	job := w.job()
	if countDiagonals(found.turns) == 0 {
		return
	}
	if w.takeOpenLine(&job, found); w.table.Diagonal == 1000 && w.table.Turn == 0 {
		flat := w.spare[:0]
		for _, p := range found.turns {
			for flat = flat.To(p); flattenLast(&job, &flat); {
			}
		}
		w.spare, found.turns = found.turns, flat
	}
}

// takeOpenLine finds, of the lines to any goal that turn at most once and would
// tie on open ground, the one with the fewest diagonals. It takes that if it ties.
func (w *worker) takeOpenLine(job *search.Job, found *way) {
	t, start := w.table, found.turns[0]
	metric, fewest := t.Metric(lattice.Cost(t.Cheapest)), countDiagonals(found.turns)
	var best [3]image.Point
	try := func(end image.Point) {
		if least := metric.Between(start, end); least > found.cost || least+2*t.Turn < found.cost {
			return
		}
		for _, via := range [...]image.Point{
			lattice.Eight.Elbow(start, end), lattice.Eight.Elbow(end, start), lattice.Four.Elbow(start, end), lattice.Four.Elbow(end, start),
		} {
			line := append(w.spare[:0], start).To(via).To(end)
			cost := metric.Between(start, via) + metric.Between(via, end) + lattice.Cost(len(line)-2)*t.Turn
			if w.spare = line; w.facing != 0 && !w.facing.Has(lattice.Toward(line[1].Sub(start))) {
				cost += t.Turn
			}
			if n := countDiagonals(line); cost == found.cost && n < fewest {
				best, fewest = [...]image.Point{start, via, end}, n
			}
		}
	}
	try(found.end)
	for _, c := range w.goals {
		try(t.Point(c))
	}
	if fewest == countDiagonals(found.turns) {
		return
	}
	if w.spare = w.spare[:0].To(best[0]).To(best[1]).To(best[2]); job.Walk(w.spare) == found.cost {
		w.spare, found.turns, found.end = found.turns, w.spare, best[2]
	}
}

// flattenLast lowers the peak that a line ends with, if it has one: a diagonal
// away from some axis, maybe a stretch along it, and a diagonal back. It reports
// whether it could. Diagonals must be 1 long.
func flattenLast(job *search.Job, line *lattice.Line) bool {
	l, n := *line, len(*line)
	dir := func(i int) lattice.Dir { return lattice.Toward(l[i+1].Sub(l[i])) }
	if n < 3 || slices.Contains(l[n-3:], lattice.Hop) || !dir(n-2).Diagonal() {
		return false
	}
	first, back := n-3, dir(n-2)
	if n > 3 && l[n-4] != lattice.Hop && !dir(first).Diagonal() {
		first--
	}
	away := dir(first)
	axis := lattice.Toward(away.Delta().Add(back.Delta()))
	if !away.Diagonal() || axis.Diagonal() || axis == lattice.None || first == n-4 && dir(n-3) != axis {
		return false
	}
	peak := l[first:]
	top, topEnd, end := peak[1], l[n-2], l[n-1]
	cost := lattice.Cost(-1)
	for by := min(lattice.Span(peak[0], top), lattice.Span(topEnd, end)); by > 0; by /= 2 {
		a, b := top.Sub(away.Delta().Mul(by)), topEnd.Add(back.Delta().Mul(by))
		if job.Walk(lattice.Line{a, b}) == lattice.Infinite {
			continue
		}
		if cost < 0 {
			cost = job.Walk(peak)
		}
		if job.Walk(lattice.Line{peak[0], a, b, end}) == cost {
			*line = l[:first+1].To(a).To(b).To(end)
			return true
		}
	}
	return false
}

func countDiagonals(line lattice.Line) (n int) {
	for leg := range line.Legs() {
		if leg.Dir != lattice.ByLink && leg.Dir.Diagonal() {
			n += leg.Steps()
		}
	}
	return n
}
