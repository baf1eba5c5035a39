package region

import (
	"cmp"
	"slices"

	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/moves"
)

// Components are the strongly connected components of a table: the largest sets
// of cells that can all reach each other. They hold until the next [Map.Update].
type Components struct {
	table *moves.Table
	of    []label        // for each cell; alone if no step leaves or enters it
	first []lattice.Cell // of each label, in reading order

	// The components that one-way steps touch have the labels from 1 to ordered,
	// and a step from one to another always leads to a lower label.
	ordered label
	// Bit b of row a is set if a leads to b. It is nil if there are too many.
	closure  []uint64
	rowWords int

	edits
}

// maxClosure labels take 2 MB.
const maxClosure = 4096

// newComponents returns nil if done closes early on.
func newComponents(t *moves.Table, done <-chan struct{}) *Components {
	runs, drafts, oneWay := draft(t, true, done)
	if runs == nil {
		return nil
	}
	for i, r := range runs {
		runs[i].label = drafts.root(r.label)
	}
	c := &Components{table: t, of: make([]label, t.Cells())}
	final := make([]label, len(drafts))
	if len(oneWay) > 0 {
		c.paint(runs)
		c.ordered = strongComponents(c.edges(oneWay), final)
	}
	c.first = make([]lattice.Cell, c.ordered+1)
	for i, r := range runs {
		if r.label == alone {
			continue
		}
		if final[r.label] == alone {
			final[r.label], c.first = label(len(c.first)), append(c.first, 0)
		}
		if runs[i].label = final[r.label]; c.first[runs[i].label] == 0 { // a cell of the margin
			c.first[runs[i].label] = r.start
		}
	}
	c.paint(runs)
	if c.ordered <= maxClosure {
		c.findClosure(c.edges(oneWay))
	}
	return c
}

func (c *Components) paint(runs []run) {
	for i, r := range runs[:len(runs)-1] {
		if r.label != alone {
			cells := c.of[r.start:runs[i+1].start]
			for j := range cells {
				cells[j] = r.label
			}
		}
	}
}

// edge is a way from one label to another.
type edge struct{ from, to label }

// edges returns those of the steps that change label, in the order of the label
// that they leave.
func (c *Components) edges(steps []step) (edges []edge) {
	for _, s := range steps {
		if e := (edge{c.of[s.from], c.of[s.to]}); e.from != e.to {
			edges = append(edges, e)
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.from, b.from) })
	return edges
}

// findClosure relies on the edges' order: a row is whole before one leads to it.
func (c *Components) findClosure(edges []edge) {
	c.rowWords = int(c.ordered)/64 + 1
	c.closure = make([]uint64, int(c.ordered+1)*c.rowWords)
	for _, e := range edges {
		if !c.leads(e.from, e.to) {
			row := c.row(e.from)
			row[e.to/64] |= 1 << (e.to % 64)
			for i, word := range c.row(e.to) {
				row[i] |= word
			}
		}
	}
}

func (c *Components) row(l label) []uint64 { return c.closure[int(l)*c.rowWords:][:c.rowWords] }

func (c *Components) leads(from, to label) bool { return c.row(from)[to/64]>>(to%64)&1 != 0 }

// First returns the first cell, in reading order, of the component of a cell.
func (c *Components) First(cell lattice.Cell) lattice.Cell {
	if l := c.of[cell]; l != alone {
		return c.first[l]
	}
	return cell
}

// Reaches reports whether steps lead from one cell to another. It may not know,
// if one-way steps join thousands of components.
func (c *Components) Reaches(from, to lattice.Cell) (reaches, known bool) {
	switch a, b := c.of[from], c.of[to]; {
	case a == alone || b == alone:
		return from == to, true
	case a <= b || a > c.ordered:
		return a == b, true
	case c.closure == nil:
		return false, false
	default:
		return c.leads(a, b), true
	}
}
