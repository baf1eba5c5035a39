package render

import "image"

// An Agent is one of many units that move at once.
type Agent struct {
	// Path has its cell at each tick from 0, and so at least its start. It then stays on the last.
	Path []image.Point
	Goal image.Point
}

func (a Agent) at(tick int) image.Point { return a.Path[min(tick, len(a.Path)-1)] }

// Agents take these colours in turn. All are dark enough to carry a white letter.
var agentColors = []rgb{vermilion, blue, green, purple, 0xc48a00, violet, teal, 0xc2213d, 0x5f8a1c, timber, 0x3f8fe0, 0xe0609c}

func agentColor(i int) rgb { return agentColors[i%len(agentColors)] }

// agentLetter returns the capital that tells an agent apart, if there are enough for all.
func (s *Scene) agentLetter(i int) (letter rune, ok bool) {
	return 'A' + rune(i), len(s.Agents) <= 'Z'-'A'+1
}

// makespan returns the tick of the agents' last move.
func (s *Scene) makespan() (ticks int) {
	for _, a := range s.Agents {
		ticks = max(ticks, len(a.Path)-1)
	}
	return ticks
}
