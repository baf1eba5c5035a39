package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/cmd/waysight/internal/scenes"
	"github.com/waysight/waysight/internal/answer"
)

// A query is a command that asks one question of a map and shows the answer.
type query struct {
	request answer.Request
	maps    *mapReader
	display *display
	// prepare, if not nil, runs once the map is loaded.
	prepare func(*answer.Session) error
}

// newQuery gives cmd the flags of op, and makes it run the query.
func newQuery(cmd *cobra.Command, op answer.Op) *query {
	q := &query{request: answer.Request{Op: op}}
	addOptions(cmd, &q.request, everyOption)
	endings := stillEndings
	if op == answer.Agents {
		endings = planEndings
	}
	q.display, q.maps = addDisplayFlags(cmd, endings), addMapFlags(cmd)
	cmd.Args, cmd.RunE = takesMap, q.run
	return q
}

func (q *query) run(cmd *cobra.Command, args []string) error {
	if err := q.display.check(); err != nil {
		return err
	}
	if q.request.ListExpansions && !q.display.draws() {
		return errors.New("--show-expanded has no effect with --json, unless -o draws a picture")
	}
	session, err := q.open(args[0])
	if err != nil {
		return err
	}
	return session.Answer(cmd.Context(), &q.request, new(answer.Scratch), func(a answer.Answer) error { return q.show(cmd, a) })
}

func (q *query) show(cmd *cobra.Command, a answer.Answer) error {
	if q.display.draws() {
		if err := q.display.show(scenes.Of(a)); err != nil {
			return err
		}
	}
	return q.print(cmd, a)
}

func (q *query) open(mapName string) (*answer.Session, error) {
	session, err := q.maps.session(mapName, &q.request)
	if err == nil && q.prepare != nil {
		err = q.prepare(session)
	}
	return session, err
}

func (q *query) print(cmd *cobra.Command, a answer.Answer) (err error) {
	failure := map[answer.Status]error{answer.NoPath: exitNoPath, answer.NoPlan: exitNoPath, answer.GaveUp: exitGaveUp}[a.Status()]
	out := interruptible{cmd.Context(), cmd.OutOrStdout()}
	if *q.display.json {
		encoder := answer.Encoder{Write: func(part []byte) error {
			_, err := out.Write(part)
			return err
		}}
		if err = encoder.Encode(nil, a); failure != nil {
			say(cmd.ErrOrStderr(), "%s", a.Summary())
		}
	} else {
		_, err = fmt.Fprintln(out, a.Summary())
	}
	if err != nil {
		return err
	}
	return failure
}
