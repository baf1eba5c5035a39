package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/wording"
)

// planProgress is a line on a terminal that tells of the best plan so far.
type planProgress struct {
	out     io.Writer // nil if it is no terminal, or the line has been erased
	columns int
	width   int           // of the longest text that was shown
	due     time.Duration // when it may next change
}

func newPlanProgress(out io.Writer) *planProgress {
	columns, isTerminal := terminalWidth(out)
	if !isTerminal {
		return &planProgress{}
	}
	p := &planProgress{out: out, columns: columns}
	p.write("planning")
	return p
}

func (p *planProgress) show(best crowd.Progress) {
	if p.out == nil || best.Elapsed < p.due {
		return
	}
	p.due = best.Elapsed + progressInterval
	p.write(fmt.Sprintf("cost %s after %.1f s, lower bound %s; Ctrl-C takes the best so far",
		wording.Number(best.Cost), best.Elapsed.Seconds(), wording.Number(best.LowerBound)))
}

// write keeps to one line, since a carriage return cannot go back further.
func (p *planProgress) write(text string) {
	if p.columns > 0 {
		text = text[:min(len(text), p.columns-1)]
	}
	p.width = max(p.width, len(text))
	fmt.Fprintf(p.out, "\r%-*s", p.width, text)
}

func (p *planProgress) erase() {
	if p.out != nil {
		p.width += len("^C") // which the terminal may have echoed
		if p.columns > 0 {
			p.width = min(p.width, p.columns-1)
		}
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
		p.out = nil
	}
}
