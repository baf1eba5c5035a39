package release

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var (
	// Of these only the type is promised: effort, times, wording, and what a search or index chooses.
	looseKeys = strings.Fields("expanded algorithm build_s first_s mean_us prepare_s bytes method error notes warnings")
	// Of several cheapest paths any may be given, so only the ends of these count.
	wayKeys = strings.Fields("cells places points waypoints waypoint_points paths")
	// Likewise, in a puzzle.
	puzzleWayKeys = strings.Fields("path simple with_jumps")
)

// changesIn returns how a later run breaks with r, or "" if it keeps all that is promised.
func (r run) changesIn(later run) string {
	then, now := r.promised(), later.promised()
	dropAdded(then, now)
	return cmp.Diff(then, now, cmpopts.EquateApprox(1e-6, 1e-6))
}

// promised returns the status and each line of output, without what may change.
func (r run) promised() []any {
	values := []any{fmt.Sprint("exit ", r.status)}
	for _, line := range r.output {
		var object map[string]any
		if json.Unmarshal([]byte(line), &object) == nil {
			r.loosen(object)
			values = append(values, object)
		} else {
			values = append(values, line)
		}
	}
	return values
}

func (r run) loosen(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			r.loosen(item)
		}
	case map[string]any:
		_, isSearch := value["status"] // a view has cells too
		_, isPuzzle := value["answer"] // the hill has its own expanded
		for key, member := range value {
			switch {
			case slices.Contains(r.loose, key), slices.Contains(looseKeys, key) && !isPuzzle:
				value[key] = fmt.Sprintf("some %T", member)
			case slices.Contains(wayKeys, key) && isSearch, slices.Contains(puzzleWayKeys, key):
				value[key] = endsOf(member)
			default:
				r.loosen(member)
			}
		}
	}
}

// endsOf returns the first and last of a list of points, or those of each such list.
func endsOf(value any) any {
	list, _ := value.([]any)
	if len(list) == 0 {
		return value
	}
	if first, _ := list[0].([]any); len(first) > 0 {
		if _, isWay := first[0].([]any); isWay {
			for i := range list {
				list[i] = endsOf(list[i])
			}
			return list
		}
	}
	return []any{list[0], list[len(list)-1]}
}

// dropAdded deletes from now, at any depth, the keys that then lacks.
func dropAdded(then, now any) {
	switch then := then.(type) {
	case []any:
		now, _ := now.([]any)
		for i := range min(len(then), len(now)) {
			dropAdded(then[i], now[i])
		}
	case map[string]any:
		now, _ := now.(map[string]any)
		maps.DeleteFunc(now, func(key string, _ any) bool {
			_, had := then[key]
			return !had
		})
		for key := range now {
			dropAdded(then[key], now[key])
		}
	}
}

func TestWhatCountsAsABreak(t *testing.T) {
	const path = `{"status":"found","cost":2,"cells":[[0,0],[1,0],[1,1]],"expanded":3,"hit":null}`
	for _, c := range []struct {
		then, old, new string
		breaks         bool
	}{
		{path, `"hit"`, `"more":1,"hit"`, false},
		{path, `[1,0]`, `[0,1]`, false},
		{path, `"expanded":3`, `"expanded":4`, false},
		{path, `"expanded":3`, `"expanded":"3"`, true},
		{path, `"expanded"`, `"work"`, true},
		{path, `,"hit":null`, ``, true},
		{path, `"cost":2`, `"cost":2.001`, true},
		{path, `[1,1]`, `[1,2]`, true},
		{path, path, ``, true},
		{`{"status":"found","paths":[[[0,0]],[[1,0],[2,0],[3,0]],[[4,0]]]}`, `[3,0]`, `[3,1]`, true},
		{`{"cells":[[0,0],[1,0],[1,1]]}`, `[1,0]`, `[0,1]`, true},
		{`8 7`, `7`, `6`, true},
	} {
		then, now := run{output: []string{c.then}}, run{output: []string{strings.Replace(c.then, c.old, c.new, 1)}}
		if diff := then.changesIn(now); (diff != "") != c.breaks {
			t.Errorf("%s for %s in %s: %q", c.new, c.old, c.then, diff)
		}
	}
	if (run{status: 1}).changesIn(run{status: 2}) == "" {
		t.Error("another status is no break")
	}
}
