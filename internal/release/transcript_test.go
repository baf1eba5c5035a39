package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A run is one command of a commands.txt, whose lines are these:
//
//	# a comment
//	$ waysight ARG…   the command, split at spaces. If it ends in "> /dev/null", what it prints is no promise
//	$ cat FILE        shows what an earlier one wrote
//	~ KEY…            keys of this answer whose values may change
//	< TEXT            a line of its input
//	> TEXT            a line of its output
//	exit N            its status, unless that is 0
type run struct {
	comments      string
	line          int
	command       string
	loose         []string
	input, output []string
	status        int
}

func parseTranscript(t *testing.T, text string) (runs []run) {
	comments := ""
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		mark, rest, _ := strings.Cut(line, " ")
		if mark == "" || mark == "#" {
			comments += line + "\n"
			continue
		}
		if mark == "$" {
			runs, comments = append(runs, run{comments: comments, line: i + 1, command: rest}), ""
			continue
		}
		var err error
		switch r := &runs[len(runs)-1]; mark {
		case "~":
			r.loose = strings.Fields(rest)
		case "<":
			r.input = append(r.input, rest)
		case ">":
			r.output = append(r.output, rest)
		case "exit":
			r.status, err = strconv.Atoi(rest)
		default:
			err = fmt.Errorf("line %d begins with %q", i+1, mark)
		}
		check(t, err)
	}
	return runs
}

// write puts each answer of batch under its line.
func (r run) write(w io.Writer) {
	fmt.Fprintf(w, "%s$ %s\n", r.comments, r.command)
	if r.loose != nil {
		fmt.Fprintln(w, "~", strings.Join(r.loose, " "))
	}
	output := r.output
	for _, line := range r.input {
		if fmt.Fprintln(w, "<", line); strings.HasPrefix(r.command, "waysight batch") && len(output) > 0 {
			fmt.Fprintln(w, ">", output[0])
			output = output[1:]
		}
	}
	for _, line := range output {
		fmt.Fprintln(w, ">", line)
	}
	if r.status != 0 {
		fmt.Fprintln(w, "exit", r.status)
	}
}

// again returns r as it goes with a program in a folder.
func (r run) again(t *testing.T, waysight, dir string) (now run, stderr string) {
	command, discards := strings.CutSuffix(r.command, " > /dev/null")
	args := strings.Fields(command)
	if args[0] == "cat" {
		r.output = linesOf(t, read(t, dir, args[1]))
		return r, ""
	}
	var printed, complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), waysight, args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &printed, &complaints
	cmd.Stdin = strings.NewReader(strings.Join(r.input, "\n") + "\n")
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	r.status = cmd.ProcessState.ExitCode()
	switch {
	case discards:
		r.output = nil
	case slices.Contains(args, "--help"):
		r.output = []string{flagsIn(t, printed.String())}
	default:
		r.output = linesOf(t, printed.String())
	}
	if i := slices.Index(args, "-o"); i > 0 && args[i+1] != "-" && r.status == 0 {
		if info, err := os.Stat(filepath.Join(dir, args[i+1])); err != nil || info.Size() == 0 {
			t.Errorf("%s writes nothing", command)
		}
	}
	return r, complaints.String()
}

// linesOf puts a JSON object on one line, if it is all that was printed.
func linesOf(t *testing.T, printed string) []string {
	if strings.HasPrefix(printed, "{") && json.Valid([]byte(printed)) {
		var line bytes.Buffer
		check(t, json.Compact(&line, []byte(printed)))
		return []string{line.String()}
	}
	if printed == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(printed, "\n"), "\n")
}

var flagLine = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`)

// flagsIn returns the flags that a help lists as a JSON object, to which a release may add. Each has its short form.
func flagsIn(t *testing.T, help string) string {
	flags := map[string]string{}
	for _, match := range flagLine.FindAllStringSubmatch(help, -1) {
		flags[match[2]] = match[1]
	}
	object, err := json.Marshal(flags)
	check(t, err)
	return string(object)
}
