package answer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/route"
)

// ParseJSON makes r the request in a JSON object. Rules that the object
// doesn't give are those of base, as are its labels and the meaning of points.
// Even after an error, r.ID is set if the object has one. It points into text.
func (r *Request) ParseJSON(text []byte, base *Request) error {
	*r = Request{Op: Path, Labels: base.Labels, fromJSON: true, rules: base.rules, world: base.world, points: slices.Grow(r.points[:0], 2)}
	if err := checkObject(text); err != nil {
		return err
	}
	members := make([]member, 0, 8)
	var opErr error
	s := jsonscan.OfValid(string(text))
	for key := range s.Object() {
		value := s.Skip()
		switch key {
		case "id":
			r.ID = text[value.At:][:len(value.Text)]
		case "op":
			opErr = r.parseOp(value.Text)
		}
		members = append(members, member{key, value.Text})
	}
	if opErr != nil {
		return opErr
	}
	for i, m := range members {
		if slices.ContainsFunc(members[:i], func(earlier member) bool { return earlier.key == m.key }) {
			return fmt.Errorf("the key %q is given twice", m.key)
		}
		if err := r.parseMember(m.key, m.raw); err != nil {
			return err
		}
	}
	// A line that goes back to four moves need not also take base's diagonal away.
	if r.rules.Moves == route.FourWay && !slices.ContainsFunc(members, func(m member) bool { return m.key == "diagonal" && m.raw != "null" }) {
		r.rules.Diagonal = 0
	}
	return nil
}

// A member is a key of an object, and its value as it was written.
type member struct{ key, raw string }

func checkObject(text []byte) error {
	switch valid := json.Valid(text); {
	case !valid && bytes.Contains(text, []byte("}\r{")):
		return errors.New("these are several lines that end in CR alone: end each in LF or CR LF")
	case !valid:
		return fmt.Errorf("not JSON: %w", json.Unmarshal(text, new(json.RawMessage)))
	case !utf8.Valid(text):
		return errors.New("not JSON: it isn't UTF-8")
	case bytes.TrimSpace(text)[0] != '{':
		return errors.New("want a JSON object")
	}
	return nil
}

// unquoted returns the text of a string, and any other value as it is written.
func unquoted(raw string) string {
	if raw[0] != '"' {
		return raw
	}
	return jsonscan.OfValid(raw).Text()
}

// jsonName returns the text of a value that is a string, and not an empty one.
func jsonName(raw string) (string, bool) {
	if raw[0] != '"' || raw == `""` {
		return "", false
	}
	return unquoted(raw), true
}

// oneOrList reports whether take accepts a value, or else each item of it.
func oneOrList(raw string, take func(raw string) bool) bool {
	if take(raw) {
		return true
	}
	if raw[0] != '[' {
		return false
	}
	s := jsonscan.OfValid(raw)
	for range s.Array() {
		if !take(s.Skip().Text) {
			return false
		}
	}
	return true
}

func (r *Request) parseOp(raw string) error {
	if raw == "null" {
		return nil
	}
	i := slices.Index(opNames, unquoted(raw))
	if i < 0 {
		return fmt.Errorf("op %s is not %s", excerpt(raw), wording.OneOf(opNames))
	}
	r.Op = 1 << i
	return nil
}

func (r *Request) parseMember(key, raw string) error {
	if key == "id" || key == "op" {
		return nil
	}
	for _, o := range optionsByKey[key] {
		switch {
		case o.ops&r.Op == 0:
			continue
		case raw == "null":
			return nil
		}
		r.ownRules = r.ownRules || o.Rule
		switch err := o.setJSON(r, raw); {
		case err == nil:
			return nil
		case r.Labels[key] != "":
			return fmt.Errorf("%s: %w", r.spell(o.Name), err)
		default:
			return fmt.Errorf("%s %s: %w", key, excerpt(raw), err)
		}
	}
	keys := []string{"id", "op"}
	for _, o := range Options(r.Op) {
		keys = append(keys, o.key())
	}
	return fmt.Errorf("unknown key %q: the op %v takes %s", excerpt(key), r.Op, strings.Join(keys, ", "))
}

func keyOf(option string) string { return strings.ReplaceAll(option, "-", "_") }

func (o Option) key() string { return keyOf(o.Name) }

var optionsByKey = func() map[string][]*Option {
	byKey := map[string][]*Option{}
	for i, o := range options {
		byKey[o.key()] = append(byKey[o.key()], &options[i])
	}
	return byKey
}()

// excerpt returns the start of a user's text, to quote in an error.
func excerpt(text string) string {
	const longest = 40
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}
