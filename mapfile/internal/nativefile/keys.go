package nativefile

import (
	"slices"
	"strings"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// The keys that each kind of object may have.
var (
	fileKeys    = []string{"waysight", "layout", "rows", "floors", "terrains", "walls", "links", "start", "goals", "frame", "meta"}
	floorKeys   = []string{"name", "rows", "walls", "frame", "file", "options"}
	terrainKeys = []string{"name", "cost", "blocked", "opaque"}
	wallKeys    = []string{"at", "side", "height", "opaque", "solid", "one_way"}
	linkKeys    = []string{"from", "to", "cost", "one_way", "name"}
	frameKeys   = []string{"origin", "cell_size", "hex_side", "unit", "y_up"}

	version2Keys = []string{"layout", "floors", "links", "hex_side"}
)

// keySet refuses the keys of one object that are unknown, repeated or missing.
type keySet struct {
	names []string
	newer []string // those that the file's version lacks
	seen  uint
}

// keySet returns one for those of names that the file's version has.
func (d *document) keySet(names []string) keySet {
	if d.version != 1 {
		return keySet{names: names}
	}
	isNewer := func(key string) bool { return slices.Contains(version2Keys, key) }
	return keySet{names: slices.DeleteFunc(slices.Clone(names), isNewer), newer: version2Keys}
}

func (k *keySet) add(s *jsonscan.Scanner, key string, at int) {
	switch i := slices.Index(k.names, key); {
	case i < 0 && slices.Contains(k.newer, key):
		s.Fail(at, `the key %q is not in version 1: write "waysight": 2`, key)
	case i < 0 && slices.Contains(k.names, strings.ToLower(key)):
		s.Fail(at, "unknown key %q: write it as %q", key, strings.ToLower(key))
	case i < 0:
		s.Fail(at, "unknown key %q: the keys here are \"%s\"", input.Clip(key), strings.Join(k.names, `", "`))
	case k.seen&(1<<i) != 0:
		s.Fail(at, "the key %q is given twice", key)
	default:
		k.seen |= 1 << i
	}
}

func (k *keySet) require(s *jsonscan.Scanner, at int, owner string, keys ...string) {
	for _, key := range keys {
		if k.seen&(1<<slices.Index(k.names, key)) == 0 {
			s.Fail(at, "%s needs the key %q", owner, key)
		}
	}
}

// object is where the parts of a JSON object are, for them to be read in another order.
type object struct {
	keys   []input.Span   // as many as it takes to hold the first bad one
	values map[string]int // the offset of each known key's value
}

func scanObject(s *jsonscan.Scanner, names []string) object {
	o := object{values: map[string]int{}}
	for key, at := range s.Object() {
		if len(o.keys) <= len(names) {
			o.keys = append(o.keys, input.Span{At: at, Text: key})
		}
		if value := s.Skip(); !o.has(key) && slices.Contains(names, key) {
			o.values[key] = value.At
		}
	}
	return o
}

func (o object) has(key string) bool {
	_, ok := o.values[key]
	return ok
}

func (o object) checkKeys(s *jsonscan.Scanner, keys keySet) keySet {
	for _, key := range o.keys {
		keys.add(s, key.Text, key.At)
	}
	return keys
}

// requireEither refuses an object, at an offset, that has neither key or both.
func (o object) requireEither(s *jsonscan.Scanner, at int, owner, a, b string) {
	if !o.has(a) && !o.has(b) {
		s.Fail(at, "%s needs the key %q or %q", owner, a, b)
	} else if o.has(a) && o.has(b) {
		s.Fail(max(o.values[a], o.values[b]), "%s can have %q or %q, but not both", owner, a, b)
	}
}
