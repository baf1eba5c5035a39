package moves

import (
	"image"

	"github.com/waysight/waysight/internal/lattice"
)

// Local holds the positions at which one query has another Extra than its Table.
// It takes time in proportion to those.
type Local struct {
	lattice.CellSet
	// Features are those that it adds to the table's.
	Features Features
	// Freed lists those that only the table avoids. All others are dearer than it says.
	Freed []lattice.Cell

	table  *Table
	extras map[lattice.Cell]Extra // a position that isn't here is avoided
}

// NewLocal returns an empty Local for t.
func NewLocal(t *Table) *Local {
	l := new(Local)
	l.Reset(t)
	return l
}

// Reset empties l, for a query on t.
func (l *Local) Reset(t *Table) {
	if len(l.extras) > 0 {
		for _, c := range l.Cells { // as clear takes the time of the most that it ever held
			delete(l.extras, c)
		}
	}
	l.CellSet.Reset(t.Cells())
	l.table, l.Features, l.Freed = t, 0, l.Freed[:0]
}

// At returns the Extra at any position.
func (l *Local) At(c lattice.Cell) Extra {
	if l.Has(c) {
		return l.own(c)
	}
	return l.table.Extra(c)
}

func (l *Local) own(c lattice.Cell) Extra {
	if e, ok := l.extras[c]; ok {
		return e
	}
	return l.table.Extra(c) | Avoided
}

// Set gives a position its Extra.
func (l *Local) Set(c lattice.Cell, e Extra) {
	if l.extras == nil {
		l.extras = map[lattice.Cell]Extra{}
	}
	l.Add(c)
	if l.extras[c] = e; e.Price() != 0 {
		l.Features |= Extras
	}
}

// Avoid keeps the unit from covering a cell. It must come before Free and Raise.
func (l *Local) Avoid(p image.Point) {
	t := l.table
	for y := max(p.Y-t.Size+1, 0); y <= p.Y; y++ {
		l.AddRun(t.Cell(image.Pt(max(p.X-t.Size+1, 0), y)), t.Cell(image.Pt(p.X, y)))
	}
	l.Features |= Avoids
}

// Free lets the unit take a position that only the table avoids.
func (l *Local) Free(c lattice.Cell) {
	if e := l.table.Extra(c); e < 0 && !l.Has(c) {
		l.Set(c, e&^Avoided)
		l.Freed = append(l.Freed, c)
	}
}

// Raise makes a cell dearer than the overlay does. Call it once for a cell.
func (l *Local) Raise(p image.Point, by Price) {
	t := l.table
	price, r := t.CellExtra(t.Cell(p)).Price()+by, t.Covering(lattice.Square(p, 1))
	for c, end := range t.Runs(r) {
		for ; c < end; c++ {
			if was := l.At(c); price > was.Price() {
				l.Set(c, was&Avoided|Extra(price))
			}
		}
	}
}
