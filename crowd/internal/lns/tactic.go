package lns

// kind is a way to choose a group round an agent that is late.
type kind int

const (
	blockers      kind = iota // those in its way, and in theirs
	blockersAfter             // the same, and it goes first
	crossers                  // those who pass over its goal, and it goes first
	anybody
	kinds
)

// tactic is a kind and size of group, and how well that has done.
type tactic struct {
	kind       kind
	size       int
	gain, work int64 // lately
	due        int64 // the one for which this is least is next
}

func newTactics() []tactic {
	all := []tactic{{size: 1}}
	for kind := range kinds {
		for size := 2; size <= 16; size *= 2 {
			all = append(all, tactic{kind: kind, size: size})
		}
	}
	return all
}

// pickTactic shares out the work by what each has gained for it lately.
func (r *Refiner) pickTactic() *tactic {
	next := &r.tactics[0]
	for i := range r.tactics {
		if t := &r.tactics[i]; t.due < next.due {
			next = t
		}
	}
	return next
}

// credit records a round, whose gain is in sixteenths of a wait.
func (r *Refiner) credit(t *tactic, gain, work int64) {
	const (
		memory   = 1 << 18 // work
		fairness = 8       // the most by which one tactic gets more than another
	)
	if t.gain, t.work = t.gain+gain, t.work+work; t.work > memory+32*work {
		t.gain, t.work = t.gain/2, t.work/2
	}
	best := int64(1)
	for i := range r.tactics {
		best = max(best, r.tactics[i].rate())
	}
	t.due += work * min(16*best/max(t.rate(), 1), 16*fairness)
}

func (t *tactic) rate() int64 { return min(max(t.gain, 0)+16, 1<<30) << 20 / (t.work + 1<<12) }
