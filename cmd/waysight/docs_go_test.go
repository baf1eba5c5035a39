package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

// TestDocsInGo builds the manual's Go blocks into one program, and runs it.
//
// A page's blocks are the body of one function, as if a reader had pasted them
// in order, but for those that declare a func or a type, which stand beside it.
// Each err that the body assigns must be nil. A comment after a fmt.Println is
// the first line that it prints, with … for any text.
func TestDocsInGo(t *testing.T) {
	t.Parallel()
	dir := readersFolder(t)
	args := []string{"run"}
	write := func(name, code string) {
		args = append(args, filepath.Join(dir, name))
		if err := os.WriteFile(filepath.Join(dir, name), []byte(code), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("main.go", snippetsMain)
	shown := map[string]string{}
	for i, p := range readPages(t) {
		if len(p.blocks("go")) > 0 {
			write(fmt.Sprintf("page%d.go", i), goFile(t, p, shown))
		}
	}
	cmd := exec.CommandContext(t.Context(), "go", append(args, dir)...)
	cmd.Dir = testenv.Root() // whose module the files then import
	out, err := cmd.Output()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		t.Fatalf("%s", exit.Stderr)
	} else if err != nil || len(shown) == 0 {
		t.Fatalf("%d outputs are shown: %v", len(shown), err)
	}
	for place, want := range shown {
		_, rest, ran := strings.Cut(string(out), "@"+place+" ")
		if got, _, _ := strings.Cut(rest, "\n"); !ran || !shows(want, got) {
			t.Errorf("%s prints %q, but the page shows %q", place, got, want)
		}
	}
}

const snippetsMain = `package main

import (
	"log"
	"os"
)

var pages []func()

func mustBeNil(err error) {
	if err != nil {
		log.Output(2, err.Error())
		os.Exit(1)
	}
}

func main() {
	log.SetFlags(log.Lshortfile)
	mustBeNil(os.Chdir(os.Args[1]))
	for _, run := range pages {
		run()
	}
}
`

var (
	declaration = regexp.MustCompile(`(?m)^(func|type) `)
	printsShown = regexp.MustCompile(`^\s*(fmt\.Println\(.*\)) +// (.*)`)
)

// goFile returns a page's Go as a file whose errors have the page's lines. It adds
// to shown what the page says is printed, by the place that marks it in the output.
func goFile(t *testing.T, p page, shown map[string]string) string {
	var body, beside strings.Builder
	for _, b := range p.blocks("go") {
		directive := fmt.Sprintf("//line %s:%d\n", p.name, b.line)
		if declaration.MatchString(b.code) {
			beside.WriteString(directive + b.code)
			continue
		}
		body.WriteString(directive)
		for i, line := range slices.Collect(strings.Lines(b.code)) {
			if parts := printsShown.FindStringSubmatch(line); parts != nil {
				place := fmt.Sprintf("%s:%d", p.name, b.line+i)
				shown[place], line = parts[2], fmt.Sprintf("fmt.Print(%q); %s\n", "@"+place+" ", parts[1])
			}
			body.WriteString(line)
		}
	}
	const head = "package main\n"
	code := head + "func init() { pages = append(pages, func() {\n" + body.String() + "}) }\n" + beside.String()
	file, err := parser.ParseFile(token.NewFileSet(), "", code, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return head + importsOf(file) + withChecks(code, file.Decls[0])[len(head):]
}

// importsOf returns the import declarations that a file lacks.
func importsOf(file *ast.File) (imports string) {
	const module = "github.com/waysight/waysight/"
	unused := map[string]string{"rand": "math/rand/v2"}
	for _, p := range []string{
		"cmp", "context", "encoding/json", "errors", "fmt", "image", "slices", "sync", "time",
		module + "crowd", module + "grid", module + "mapfile", module + "puzzle", module + "route", module + "sight",
	} {
		unused[path.Base(p)] = p
	}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && unused[name.Name] != "" {
				imports += fmt.Sprintf("import %q\n", unused[name.Name])
				delete(unused, name.Name)
			}
		}
	}
	return imports
}

// withChecks adds what the manual leaves out after each assignment in a function:
// a check of err, and a use of every other variable.
func withChecks(code string, function ast.Decl) string {
	added := map[int]string{} // by offset
	for node := range ast.Preorder(function) {
		block, ok := node.(*ast.BlockStmt)
		if !ok {
			continue
		}
		for _, statement := range block.List {
			if assignment, ok := statement.(*ast.AssignStmt); ok {
				added[int(assignment.End())-1] = checksAfter(assignment)
			}
		}
	}
	for _, at := range slices.Backward(slices.Sorted(maps.Keys(added))) {
		code = code[:at] + added[at] + code[at:]
	}
	return code
}

func checksAfter(assignment *ast.AssignStmt) (checks string) {
	for _, target := range assignment.Lhs {
		switch name, ok := target.(*ast.Ident); {
		case !ok || name.Name == "_":
		case name.Name == "err":
			checks += "; mustBeNil(err)"
		default:
			checks += "; _ = " + name.Name
		}
	}
	return checks
}

// The guide's declarations, in order, are all of recipes.go after its imports.
func TestDocsShowTheRecipes(t *testing.T) {
	_, code, _ := strings.Cut(readText(t, "examples", "tactics", "recipes.go"), "\n)\n")
	for _, b := range (page{text: readText(t, "docs", "guide.md")}).blocks("go") {
		if !declaration.MatchString(b.code) {
			continue
		}
		var same bool
		if code, same = strings.CutPrefix(code, "\n"+b.code); !same {
			t.Fatalf("guide.md:%d shows\n%s\nbut recipes.go goes on with%.600s", b.line, b.code, code)
		}
	}
	if code != "" {
		t.Errorf("the guide leaves out%s", code)
	}
}
