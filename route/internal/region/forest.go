package region

// label names a set of cells.
type label int32

const (
	alone label = iota // of a cell that no step has ever left or entered
	crowd              // of the regions for which no label was left
)

// forest records which labels have been joined. An entry is a label's parent
// or, for a root, minus the size of its tree. Joining by size keeps trees
// shallow without root ever writing, so queries can share a forest.
type forest []label

func (f *forest) add() label {
	*f = append(*f, -1)
	return label(len(*f) - 1)
}

func (f forest) root(l label) label {
	for f[l] >= 0 {
		l = f[l]
	}
	return l
}

// join returns the label that a and b have from now on. Joining alone changes
// nothing.
func (f forest) join(a, b label) label {
	a, b = f.root(a), f.root(b)
	if a == b || a == alone || b == alone {
		return max(a, b)
	}
	if f[a] > f[b] {
		a, b = b, a
	}
	f[a] += f[b]
	f[b] = a
	return a
}
