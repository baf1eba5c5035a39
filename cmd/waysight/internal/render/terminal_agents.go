package render

import (
	"fmt"
	"image"
	"unicode"
)

// agentSigns returns the characters of an agent's start and goal: a small letter
// and its capital or, for many agents, those of any start and goal.
func (d *drawing) agentSigns(i int) (start, goal char) {
	letter, ok := d.agentLetter(i)
	if !ok {
		return tinted('S', white, green), tinted('G', white, blue)
	}
	return tinted(unicode.ToLower(letter), white, agentColor(i)), tinted(letter, agentColor(i), white)
}

func (d *drawing) signAgents() {
	d.goalSigns = map[image.Point]char{}
	for i, a := range d.Agents {
		start, goal := d.agentSigns(i)
		d.sign(a.Path[0], start)
		if first, ok := d.blockOf(a.Goal); ok {
			d.goalSigns[first] = goal
		}
	}
}

// agentChars returns the characters of a place that holds an agent's goal, or else
// nil. A start that is there too comes first.
func (d *drawing) agentChars(first image.Point) []char {
	goal, ok := d.goalSigns[first]
	if !ok {
		return nil
	}
	start, ok := d.signs[first]
	if !ok {
		return d.padded(goal)
	}
	chars := d.padded(start)
	copy(chars[(d.cellWidth+1)/2:], []char{goal})
	return chars
}

func (d *drawing) agentItems() [][]char {
	if len(d.Agents) == 0 {
		return nil
	}
	start, goal := d.agentSigns(0)
	starts, goals := "start", "goal"
	if last, ok := d.agentLetter(len(d.Agents) - 1); ok && len(d.Agents) > 1 {
		starts, goals = fmt.Sprintf("to %c: starts", unicode.ToLower(last)), fmt.Sprintf("to %c: their goals", last)
	}
	return [][]char{labelled(start, starts), labelled(goal, goals)}
}
