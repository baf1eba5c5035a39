package render

import (
	"bufio"
	"io"
	"strconv"
)

// Ticks writes where the agents are, a line a tick, in the form that
// mapf-visualizer reads: 0:(5,16),(21,29),
func Ticks(w io.Writer, s *Scene) error {
	out := bufio.NewWriter(w)
	var line []byte
	for tick := range s.makespan() + 1 {
		line = append(strconv.AppendInt(line[:0], int64(tick), 10), ':')
		for _, a := range s.Agents {
			at := a.at(tick)
			line = strconv.AppendInt(append(line, '('), int64(at.X), 10)
			line = strconv.AppendInt(append(line, ','), int64(at.Y), 10)
			line = append(line, "),"...)
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}
