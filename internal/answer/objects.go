package answer

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
)

// isObject reports whether p stands for objects. Text that reads as FLOOR:X,Y does
// so only if the map lacks that floor, and has such objects or no floors at all.
func (u units) isObject(p point) bool {
	if p.name == "" || p.floor == "" {
		return p.name != ""
	}
	_, isFloor := u.m.FloorNamed(p.floor)
	return !isFloor && (!u.hasFloors() || u.objects.Find(p.name) != nil)
}

// findObjects returns the objects of a name or class, which was given in place
// of some numbers. Those off the map count only if none is on it.
func (u units) findObjects(option, name, numbers string, isOnMap func(diag.Object) bool) (onMap diag.Objects, err error) {
	found := u.objects.Find(name)
	if found == nil {
		if u.hasFloors() {
			numbers += ", with or without FLOOR: before them"
		}
		return nil, fmt.Errorf("%s %q: want %s, %s", option, excerpt(name), numbers, u.objectChoices())
	}
	for _, o := range found {
		if isOnMap(o) {
			onMap = append(onMap, o)
		}
	}
	if onMap == nil {
		return found[:1], nil
	}
	return onMap, nil
}

func (u units) objectChoices() string {
	words := map[string]bool{}
	for _, o := range u.objects {
		words[o.Name], words[o.Class] = true, true
	}
	delete(words, "")
	if len(words) == 0 {
		return "since the map has no named objects"
	}
	return "or an object's name or class: " + choices(words)
}

// choices lists the first few of a user's names, for an error to offer.
func choices[T any](byName map[string]T) string {
	const most = 20
	var quoted []string
	for _, name := range slices.Sorted(maps.Keys(byName))[:min(len(byName), most)] {
		quoted = append(quoted, strconv.Quote(excerpt(name)))
	}
	if len(byName) > most {
		quoted = append(quoted, fmt.Sprintf("one of %d more", len(byName)-most))
	}
	return wording.OneOf(quoted)
}
