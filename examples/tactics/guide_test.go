package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// The Go blocks of the guide's recipes, in order, are all of recipes.go after its imports.
func TestTheGuideShowsTheRecipes(t *testing.T) {
	_, section, _ := strings.Cut(read(t, "../../docs/guide.md"), "\n## Recipes for a game\n")
	section, _, _ = strings.Cut(section, "\n## ")
	_, code, _ := strings.Cut(read(t, "recipes.go"), "\n)\n")
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(section, -1) {
		var same bool
		if code, same = strings.CutPrefix(code, "\n"+block[1]); !same {
			t.Fatalf("the guide shows\n%s\nbut recipes.go goes on with%.600s", block[1], code)
		}
	}
	if code != "" {
		t.Errorf("the guide leaves out%s", code)
	}
}
