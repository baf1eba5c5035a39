package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

// TestDocs runs the commands in the console blocks of README.md and docs/, in
// sh, and compares what they print, on either stream, with what is shown.
//
// A page's commands run in order in one folder, which starts with a copy of
// examples/ and an empty docs/images/. A command goes on after a line that ends
// in \ or |, and through a here-document. In the output, … stands for any text
// within a line, and alone on a line for any number of lines. Commands that
// start with "go", "git", "npm" or "waysight serve" are not run.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		testenv.Missing(t, "sh")
	}
	pages, _ := filepath.Glob(filepath.Join(testenv.Root(), "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(testenv.Root(), "README.md"))
	for _, page := range append(readme, pages...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			checkPage(t, page)
		})
	}
}

var notRun = regexp.MustCompile(`^(go|git|npm|waysight serve)\b`)

func checkPage(t *testing.T, page string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := copyExamples(dir); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Join(dir, "docs", "images"), 0o777); err != nil {
		t.Fatal(err)
	}
	status := "0"
	for _, example := range consoleExamples(string(text)) {
		if notRun.MatchString(example.command) {
			continue
		}
		// The first line lets "echo $?" show the status of the command before.
		cmd := exec.CommandContext(t.Context(), "sh", "-c", `(exit "$0")`+"\n"+example.command, status)
		cmd.Dir = dir
		got, err := cmd.CombinedOutput()
		status = strconv.Itoa(exitCode(err))
		if !shows(example.output, string(got)) {
			t.Errorf("%s:%d: $ %sprints\n%s\nbut the page shows\n%s", filepath.Base(page), example.line, example.command, got, example.output)
		}
	}
}

type consoleExample struct {
	line            int
	command, output string
}

var (
	hereDocument = regexp.MustCompile(`<<-?\s*['"]?(\w+)`)
	continuation = regexp.MustCompile(`[\\|]\n$`)
)

func (e *consoleExample) unfinished() bool {
	if here := hereDocument.FindStringSubmatch(e.command); here != nil {
		return !strings.Contains(e.command, "\n"+here[1]+"\n")
	}
	return continuation.MatchString(e.command)
}

func consoleExamples(page string) (examples []*consoleExample) {
	var current *consoleExample
	inBlock := false
	for i, line := range strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n") {
		command, isCommand := strings.CutPrefix(line, "$ ")
		switch {
		case strings.HasPrefix(line, "```"):
			inBlock, current = line == "```console", nil
		case !inBlock:
		case current != nil && current.unfinished():
			current.command += line + "\n"
		case isCommand:
			current = &consoleExample{line: i + 1, command: command + "\n"}
			examples = append(examples, current)
		case current != nil:
			current.output += line + "\n"
		}
	}
	return examples
}

// shows reports whether output is what a page shows, trailing space aside.
func shows(shown, output string) bool {
	tidy := func(s string) string {
		return regexp.MustCompile(` +\n`).ReplaceAllString(strings.TrimRight(s, " \n")+"\n", "\n")
	}
	var pattern strings.Builder
	for line := range strings.Lines(tidy(shown)) {
		if line == "…\n" {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*"))
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(tidy(output))
}

func TestDocsAreReadAndCompared(t *testing.T) {
	examples := consoleExamples("```sh\n$ no\n```\n```console\n$ a |\n  b\nout\n$ c <<END\n$ in\nEND\n```\nprose\n")
	if len(examples) != 2 || *examples[0] != (consoleExample{5, "a |\n  b\n", "out\n"}) ||
		*examples[1] != (consoleExample{8, "c <<END\n$ in\nEND\n", ""}) {
		t.Errorf("read %v", examples)
	}
	for shown, want := range map[string]bool{
		"a 1.5\nb\n": true, "a …\nb\n": true, "…\nb\n": true, "a 1.5\n…\nb\n": true,
		"a 1.5\n": false, "a …\n": false, "a 1x5\nb\n": false, "": false,
	} {
		if shows(shown, "a 1.5 \nb\n") != want {
			t.Errorf("%q: want %v", shown, want)
		}
	}
}
