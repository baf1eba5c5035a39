package answer

import (
	"bytes"
	"encoding/json"
	"iter"
)

// These functions take apart JSON that is known to be valid. Unlike
// encoding/json, they keep a value as it was written, tell "from" from "From",
// show a key that comes twice, and allocate nothing.

// items yields the values in an array, or the keys and values of an object in turn.
func items(container []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		inner := container[1 : len(container)-1]
		for len(inner) > 0 {
			end := itemEnd(inner)
			if item := bytes.TrimSpace(inner[:end]); len(item) == 0 || !yield(item) {
				return
			}
			inner = inner[min(end+1, len(inner)):]
		}
	}
}

// itemEnd returns the index of the first comma or colon outside all strings
// and brackets, or else the length.
func itemEnd(text []byte) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case ',', ':':
			if depth == 0 {
				return i
			}
		}
	}
	return len(text)
}

// members yields each key of an object, in its quotes, and its value.
func members(object []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		var key []byte
		for item := range items(object) {
			if key == nil {
				key = item
				continue
			}
			if !yield(key, item) {
				return
			}
			key = nil
		}
	}
}

func isNull(raw []byte) bool { return raw[0] == 'n' }

// unquoted returns the text of a string, and any other value as it is written.
func unquoted(raw []byte) string { return string(unquotedBytes(raw)) }

func unquotedBytes(raw []byte) []byte {
	if raw[0] != '"' {
		return raw
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return raw[1 : len(raw)-1]
	}
	var s string
	_ = json.Unmarshal(raw, &s) // it is valid
	return []byte(s)
}
