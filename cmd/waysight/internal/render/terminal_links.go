package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/waysight/waysight/internal/wording"
)

// hidesLinks reports whether the marks of links would bury a scaled-down map.
func (d *drawing) hidesLinks() bool { return d.scaled() && d.Map.LinkCount() > 50 }

// findLinks finds the ends of links, and gives letters to the first that the path takes.
func (d *drawing) findLinks() {
	d.linkEnds, d.letters = map[image.Point]bool{}, map[image.Point][]rune{}
	if d.Map.LinkCount() == 0 {
		return
	}
	if !d.hidesLinks() {
		for at := range d.Scene.linkEnds() {
			if first, ok := d.blockOf(at); ok {
				d.linkEnds[first] = true
			}
		}
	}
	d.alphabet = []rune("abcdefhijkmnpqrstuwyz") // without those that mean something else
	for _, i := range d.usedTerrains() {
		d.alphabet = slices.DeleteFunc(d.alphabet, func(r rune) bool { return r == d.terrains[i].Char })
	}
	d.alphabet = d.alphabet[:min(len(d.alphabet), len(d.Links), mostListed)]
	for i, letter := range d.alphabet {
		for _, at := range d.Path[d.Links[i].Step:][:2] {
			if first, ok := d.blockOf(at); ok {
				d.letters[first] = append(d.letters[first], letter)
			}
		}
	}
}

// lettered returns a sign and then the letters of links. Where there is no room for
// both, the path's own signs give way, and markers don't.
func (d *drawing) lettered(sign char, letters []rune) []char {
	chars := d.padded(sign)
	if letters == nil {
		return chars
	}
	var text []char
	if len(letters) < d.cellWidth || sign.bg != vermilion && sign.glyph != waypointGlyph {
		text = append(text, sign)
	}
	for _, letter := range letters {
		text = append(text, tinted(letter, white, violet))
	}
	copy(chars[max(0, min((d.cellWidth-1)/2, d.cellWidth-len(text))):], text)
	return chars
}

// markLinkEnd marks a cell beside what it shows, if that is worth the room.
func markLinkEnd(chars []char) {
	at := (len(chars) - 1) / 2
	if g := chars[at].glyph; g != floorGlyph && g != ' ' {
		at = len(chars) - 1
		if chars[at].glyph != ' ' && chars[0].glyph == ' ' {
			at = 0
		}
	}
	chars[at] = onGap(linkGlyph, violet, chars[at])
}

func (d *drawing) linkItems() (items [][]char) {
	add := func(sample char, label string) { items = append(items, labelled(sample, label)) }
	for i, letter := range d.alphabet {
		l := d.Links[i]
		name := cmp.Or(shortName(l.Name), "link")
		add(tinted(letter, white, violet), fmt.Sprintf("%s from %s to %s", name, d.describe(d.Path[l.Step]), d.describe(d.Path[l.Step+1])))
	}
	if more := len(d.Links) - len(d.alphabet); more > 0 {
		add(pathChar(linkGlyph), wording.Count(more, "more link")+" taken")
	}
	if len(d.linkEnds) > 0 {
		add(tinted(linkGlyph, violet, paper), linkEndLabel)
	}
	return items
}
