package sight

import "slices"

// ranking finds the first of the highest scores. Level 0 is the scores, and
// each entry above it is the highest of fanOut entries below.
type ranking [][]int32

const fanOut = 16

func newRanking(n int) ranking {
	r := ranking{make([]int32, n)}
	for n > 1 {
		n = (n + fanOut - 1) / fanOut
		r = append(r, make([]int32, n))
	}
	return r
}

// scores may be written freely before a call of rebuild.
func (r ranking) scores() []int32 { return r[0] }

func (r ranking) children(level, i int) []int32 {
	below := r[level-1]
	return below[i*fanOut : min((i+1)*fanOut, len(below))]
}

func (r ranking) rebuild() {
	for level := 1; level < len(r); level++ {
		for i := range r[level] {
			r[level][i] = slices.Max(r.children(level, i))
		}
	}
}

func (r ranking) lower(i int, score int32) {
	r[0][i] = score
	for level := 1; level < len(r); level++ {
		i /= fanOut
		r[level][i] = slices.Max(r.children(level, i))
	}
}

func (r ranking) best() (i int, score int32) {
	score = r[len(r)-1][0]
	for level := len(r) - 1; level > 0; level-- {
		i = i*fanOut + slices.Index(r.children(level, i), score)
	}
	return i, score
}
