package render

import "math"

// The pace of a moving picture, in seconds. It rests before the first tick and
// after the last, and then begins again.
const (
	usualTick    = 0.3
	longestPlay  = 60 // of all ticks together
	restAtEither = 1
)

func secondsPerTick(makespan int) float64 { return min(usualTick, longestPlay/float64(makespan)) }

// A pose is how an agent is seen at one moment.
type pose struct {
	at    vec
	scale float64 // of its size: below 1 only during a hop
}

// hops reports whether an agent takes a link in the tick that begins at tick. It then
// shrinks away at one end and grows at the other, since it crosses nothing between.
func (p *picture) hops(a Agent, tick int) bool {
	if p.Map.LinkCount() == 0 {
		return false
	}
	_, linked := p.Map.Link(a.at(tick), a.at(tick+1))
	return linked
}

// poseAt takes the time in ticks.
func (p *picture) poseAt(a Agent, time float64) pose {
	tick := int(time)
	part := time - float64(tick)
	from, to := p.centre(a.at(tick)), p.centre(a.at(tick+1))
	if p.hops(a, tick) {
		return pose{from.toward(to, math.Round(part)), math.Abs(1 - 2*part)}
	}
	return pose{from.toward(to, part), 1}
}

// A keyframe is a pose at a time in ticks. From one to the next, the pose changes evenly.
type keyframe struct {
	time float64
	pose
}

// appendKeyframes appends those of an agent, with none inside a straight run or a wait.
func (p *picture) appendKeyframes(frames []keyframe, a Agent) []keyframe {
	axial := p.Map.Layout().ToAxial
	for tick, at := range a.Path {
		hops, next := p.hops(a, tick), a.at(tick+1)
		if tick == 0 || hops || p.hops(a, tick-1) || axial(next).Sub(axial(at)) != axial(at).Sub(axial(a.at(tick-1))) {
			frames = append(frames, keyframe{float64(tick), pose{p.centre(at), 1}})
		}
		if halfway := float64(tick) + 0.5; hops {
			frames = append(frames, keyframe{halfway, pose{p.centre(at), 0}}, keyframe{halfway, pose{p.centre(next), 0}})
		}
	}
	return frames
}
