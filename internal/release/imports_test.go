package release

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

const module = "github.com/waysight/waysight/"

// imports returns what each package of the module imports, tests aside, on any system that has files of its own.
// The module's packages go by their folders.
func imports(t *testing.T) map[string][]string {
	all := map[string][]string{}
	for _, target := range [][]string{{"GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=1"}, {"GOOS=wasip1", "GOARCH=wasm"}} {
		for line := range strings.Lines(goCommand(t, target, "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
			names := strings.Fields(strings.ReplaceAll(line, module, ""))
			all[names[0]] = slices.Compact(slices.Sorted(slices.Values(append(all[names[0]], names[1:]...))))
		}
	}
	return all
}

// listedPackages returns the names in the first column of the table of packages, in order and in full.
func listedPackages(t *testing.T) (names []string) {
	_, section, _ := strings.Cut(read(t, testenv.Root(), "docs", "architecture.md"), "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, row := range regexp.MustCompile("(?m)^\\| `(.*?)` \\|").FindAllStringSubmatch(section, -1) {
		cell := strings.Split(row[1], "`, `")
		names = append(names, cell[0])
		for _, name := range cell[1:] {
			names = append(names, path.Join(path.Dir(cell[0]), name))
		}
	}
	return names
}

func TestImportsGoOneWay(t *testing.T) {
	t.Parallel()
	all, listed := imports(t), listedPackages(t)
	for i, name := range listed {
		if _, exists := all[name]; !exists || slices.Index(listed, name) != i {
			t.Errorf("architecture.md lists %s, which is no package or is listed twice", name)
		}
	}
	isTestKit := func(name string) bool { return strings.HasPrefix(name, "internal/testkit/") }
	for name, imported := range all {
		place := slices.Index(listed, name)
		if place < 0 {
			t.Errorf("architecture.md does not list %s", name)
			continue
		}
		for _, other := range imported {
			if slices.Index(listed, other) > place {
				t.Errorf("%s imports %s, which architecture.md lists after it", name, other)
			}
			if isTestKit(other) && !isTestKit(name) {
				t.Errorf("%s imports %s, which is only for tests", name, other)
			}
		}
	}
}

func TestEnginesNeedOnlyTheStandardLibrary(t *testing.T) {
	t.Parallel()
	all := imports(t)
	needed := []string{"grid", "route", "sight", "crowd"}
	for i := 0; i < len(needed); i++ {
		for _, other := range all[needed[i]] {
			host, _, _ := strings.Cut(other, "/")
			if strings.Contains(host, ".") || other == "unsafe" || other == "C" {
				t.Errorf("%s imports %s", needed[i], other)
			}
			if !slices.Contains(needed, other) {
				needed = append(needed, other)
			}
		}
	}
}
