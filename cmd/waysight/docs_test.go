package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

// A page is one of the manual: README.md, or a file in docs/.
type page struct{ name, text string }

func readText(t *testing.T, elem ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(testenv.Root(), filepath.Join(elem...)))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func readPages(t *testing.T) []page {
	pages := []page{{"README.md", readText(t, "README.md")}}
	files, _ := filepath.Glob(filepath.Join(testenv.Root(), "docs", "*.md"))
	for _, file := range files {
		name := filepath.Base(file)
		pages = append(pages, page{name, readText(t, "docs", name)})
	}
	return pages
}

// A block is the code between two fences.
type block struct {
	line int // of its first line, from 1
	code string
}

func (p page) blocks(language string) (blocks []block) {
	for _, at := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatchIndex(p.text, -1) {
		blocks = append(blocks, block{1 + strings.Count(p.text[:at[2]], "\n"), p.text[at[2]:at[3]]})
	}
	return blocks
}

// readersFolder returns a new folder with a copy of examples/.
func readersFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := copyExamples(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// TestDocs runs the commands in the manual's console blocks, in sh, and compares
// what they print, on either stream, with what is shown. If one writes a picture
// whose name is in docs/images/, it compares those too.
//
// A page's commands run in order in one folder. A command goes on after a line
// that ends in \ or |, and through a here-document. In the output, … stands for
// any text within a line, and alone on a line for any number of lines. Commands
// that start with "go", "git", "npm" or "waysight serve" are not run.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		testenv.Missing(t, "sh")
	}
	for _, p := range readPages(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			checkCommands(t, p)
		})
	}
}

var notRun = regexp.MustCompile(`^(go|git|npm|waysight serve)\b`)

func checkCommands(t *testing.T, p page) {
	dir := readersFolder(t)
	status := "0"
	for _, example := range consoleExamples(p) {
		if notRun.MatchString(example.command) {
			continue
		}
		// The first line lets "echo $?" show the status of the command before.
		cmd := exec.CommandContext(t.Context(), "sh", "-c", `(exit "$0")`+"\n"+example.command, status)
		cmd.Dir = dir
		got, err := cmd.CombinedOutput()
		status = strconv.Itoa(exitCode(err))
		if !shows(example.output, string(got)) {
			t.Errorf("%s:%d: $ %sprints\n%s\nbut the page shows\n%s", p.name, example.line, example.command, got, example.output)
		}
		if name := example.outputFile(); name != "" {
			checkPicture(t, dir, name)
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
	outputFlag   = regexp.MustCompile(`\s-o (\S+)`)
)

func (e *consoleExample) unfinished() bool {
	if here := hereDocument.FindStringSubmatch(e.command); here != nil {
		return !strings.Contains(e.command, "\n"+here[1]+"\n")
	}
	return continuation.MatchString(e.command)
}

// outputFile returns what the command gives to -o, if anything.
func (e *consoleExample) outputFile() string {
	if flag := outputFlag.FindStringSubmatch(e.command); flag != nil {
		return flag[1]
	}
	return ""
}

func consoleExamples(p page) (examples []*consoleExample) {
	for _, b := range p.blocks("console") {
		var current *consoleExample
		for i, line := range slices.Collect(strings.Lines(b.code)) {
			command, isCommand := strings.CutPrefix(line, "$ ")
			switch {
			case current != nil && current.unfinished():
				current.command += line
			case isCommand:
				current = &consoleExample{line: b.line + i, command: command}
				examples = append(examples, current)
			case current != nil:
				current.output += line
			}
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
	examples := consoleExamples(page{text: "```sh\n$ no\n```\n```console\n$ a |\n  b\nout\n$ c <<END\n$ in\nEND\n```\nprose\n"})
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
