package answer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// ParseJSON makes r the request in a JSON object. Rules that the object
// doesn't give are those of base, as is the meaning of points. Even after an
// error, r.ID is set if the object has one. It points into text.
func (r *Request) ParseJSON(text []byte, base *Request) error {
	*r = Request{Op: Path, rules: base.rules, world: base.world, points: slices.Grow(r.points[:0], 2)}
	object, err := checkedObject(text)
	if err != nil {
		return err
	}
	keys, values := make([][]byte, 0, 8), make([][]byte, 0, 8)
	var opErr error
	for key, value := range members(object) {
		switch key = unquotedBytes(key); string(key) {
		case "id":
			r.ID = value
		case "op":
			opErr = r.parseOp(value)
		}
		keys, values = append(keys, key), append(values, value)
	}
	if opErr != nil {
		return opErr
	}
	for i, key := range keys {
		if slices.ContainsFunc(keys[:i], func(k []byte) bool { return bytes.Equal(k, key) }) {
			return fmt.Errorf("the key %q is given twice", key)
		}
		if err := r.parseMember(key, values[i]); err != nil {
			return err
		}
	}
	return nil
}

func checkedObject(text []byte) ([]byte, error) {
	if !json.Valid(text) {
		return nil, fmt.Errorf("not JSON: %w", json.Unmarshal(text, new(json.RawMessage)))
	}
	if !utf8.Valid(text) {
		return nil, errors.New("not JSON: it isn't UTF-8")
	}
	if text = bytes.TrimSpace(text); text[0] != '{' {
		return nil, errors.New("want a JSON object")
	}
	return text, nil
}

func (r *Request) parseOp(raw []byte) error {
	if isNull(raw) {
		return nil
	}
	i := slices.Index(opNames, string(unquotedBytes(raw)))
	if i < 0 {
		return fmt.Errorf("op %s is not %s", excerpt(raw), orList(opNames))
	}
	r.Op = 1 << i
	return nil
}

func (r *Request) parseMember(key, raw []byte) error {
	if string(key) == "id" || string(key) == "op" {
		return nil
	}
	for _, o := range optionsByKey[string(key)] {
		switch {
		case o.ops&r.Op == 0:
			continue
		case isNull(raw):
			return nil
		}
		r.ownRules = r.ownRules || o.Rule
		if err := o.setJSON(r, raw); err != nil {
			return fmt.Errorf("%s %s: %w", key, excerpt(raw), err)
		}
		return nil
	}
	keys := []string{"id", "op"}
	for _, o := range Options(r.Op) {
		keys = append(keys, o.key())
	}
	return fmt.Errorf("unknown key %q: the op %v takes %s", excerpt(key), r.Op, strings.Join(keys, ", "))
}

func (o Option) key() string { return strings.ReplaceAll(o.Name, "-", "_") }

var optionsByKey = func() map[string][]*Option {
	byKey := map[string][]*Option{}
	for i, o := range options {
		byKey[o.key()] = append(byKey[o.key()], &options[i])
	}
	return byKey
}()

// excerpt returns the start of a user's text, to quote in an error.
func excerpt(text []byte) string {
	const longest = 40
	if len(text) > longest {
		return strings.ToValidUTF8(string(text[:longest]), "") + "…"
	}
	return string(text)
}
