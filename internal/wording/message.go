package wording

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Message is some words about an option, once for a Go caller and once for the
// command's user. It prints, and is an error, in the words for Go.
type Message struct{ inGo, forCommand string }

// Either returns a Message with these two wordings.
func Either(inGo, forCommand string) Message { return Message{inGo, forCommand} }

// Sprintf is fmt.Sprintf for both wordings. They differ only where an argument
// is a Message, so a user's text is never touched.
func Sprintf(format string, args ...any) Message {
	forCommand := slices.Clone(args)
	for i, arg := range args {
		if m, ok := arg.(Message); ok {
			forCommand[i] = m.forCommand
		}
	}
	return Message{fmt.Sprintf(format, args...), fmt.Sprintf(format, forCommand...)}
}

func (m Message) Error() string { return m.inGo }

func (m Message) message() Message { return m }

// Because returns an error that errors.Is finds cause in, but whose text is
// the message alone. Its arguments are as for [Sprintf].
func Because(cause error, format string, args ...any) error {
	return caused{Sprintf(format, args...), cause}
}

type caused struct {
	Message
	cause error
}

func (c caused) Unwrap() error { return c.cause }

// worded is a Message, or an error that embeds one.
type worded interface {
	error
	message() Message
}

// ForCommand returns err's text for the command's user. What wraps a Message may
// put words before it, such as a file's name, but not after it.
func ForCommand(err error) string {
	text := err.Error()
	if w, ok := errors.AsType[worded](err); ok {
		m := w.message()
		if before, ok := strings.CutSuffix(text, m.inGo); ok && m.inGo != m.forCommand {
			return before + Printable(m.forCommand)
		}
	}
	return text
}

// Log keeps the Messages behind warnings and notes, which in public are plain
// strings. It has no exported method, so a public type can embed it unseen.
type Log struct{ messages []Message }

func (l *Log) log() *Log { return l }

// Record adds m to l, and returns its words for Go.
func Record(l *Log, m Message) string {
	l.messages = append(l.messages, m)
	return m.inGo
}

// Recall returns texts for the command's user, from what embeds their Log.
func Recall(from interface{ log() *Log }, texts []string) []string {
	texts = slices.Clone(texts)
	for _, m := range from.log().messages {
		if i := slices.Index(texts, m.inGo); i >= 0 {
			texts[i] = m.forCommand
		}
	}
	return texts
}
