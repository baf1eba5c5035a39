package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// agents writes each agent at its start, and moves it with SMIL, which unlike a
// script also runs in an <img>.
func (c *svgCanvas) agents(p *picture) {
	clock := newSVGClock(p.makespan())
	var frames []keyframe
	for i, a := range p.Agents {
		frames = p.appendKeyframes(frames[:0], a)
		fmt.Fprintf(c, `<g transform="translate(%s)">`+"\n", frames[0].appendPlace(nil))
		if len(frames) > 1 {
			c.animate(`type="translate"`, clock, frames, pose.appendPlace)
		}
		if slices.ContainsFunc(frames, func(f keyframe) bool { return f.scale < 1 }) {
			c.animate(`type="scale" additive="sum"`, clock, frames, pose.appendScale)
		}
		p.paintAgent(c, vec{}, p.lookOf(i))
		fmt.Fprint(c, "</g>\n")
	}
}

// animate holds the first and the last keyframe to the ends of the loop.
func (c *svgCanvas) animate(attributes string, clock svgClock, frames []keyframe, appendValue func(pose, []byte) []byte) {
	times, values := []byte("0"), appendValue(frames[0].pose, nil)
	for _, f := range frames {
		times, values = appendDecimal(append(times, ';'), clock.fraction(f.time)), appendValue(f.pose, append(values, ';'))
	}
	times, values = append(times, ";1"...), appendValue(frames[len(frames)-1].pose, append(values, ';'))
	fmt.Fprintf(c, `<animateTransform attributeName="transform" %s dur="%gs" repeatCount="indefinite" keyTimes="%s" values="%s"/>`+"\n",
		attributes, tenths(clock.loop), times, values)
}

func (p pose) appendPlace(text []byte) []byte {
	return appendDecimal(append(appendDecimal(text, tenths(p.at.x)), ' '), tenths(p.at.y))
}

func (p pose) appendScale(text []byte) []byte { return appendDecimal(text, p.scale) }

func appendDecimal(text []byte, v float64) []byte { return strconv.AppendFloat(text, v, 'f', -1, 64) }

// An svgClock turns ticks into fractions of the loop.
type svgClock struct {
	tick, loop float64 // in seconds
	steps      float64 // the power of ten that a fraction is rounded to
}

func newSVGClock(makespan int) svgClock {
	const stepsPerTick = 20 // at least
	c := svgClock{tick: secondsPerTick(makespan)}
	c.loop = 2*restAtEither + c.tick*float64(makespan)
	c.steps = math.Pow10(int(math.Ceil(math.Log10(stepsPerTick * c.loop / c.tick))))
	return c
}

func (c svgClock) fraction(ticks float64) float64 {
	return math.Round((restAtEither+ticks*c.tick)/c.loop*c.steps) / c.steps
}
