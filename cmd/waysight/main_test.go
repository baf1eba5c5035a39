package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

// TestMain puts this test binary on PATH as waysight.
func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each run would wait a second to exit
	testscript.Main(m, map[string]func(){"waysight": main})
}

func copyExamples(dir string) error {
	return os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(testenv.Root(), "examples")))
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// TestScripts runs testdata/script, with examples/ at hand and one more command:
//
//	status N PROGRAM ARG…   is exec, for a program that must exit with N
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata/script",
		Setup: func(env *testscript.Env) error { return copyExamples(env.WorkDir) },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := strconv.Itoa(exitCode(ts.Exec(args[1], args[2:]...))); got != args[0] {
					ts.Fatalf("exit status %s, want %s", got, args[0])
				}
			},
		},
	})
}

func TestTrapsForPathfinders(t *testing.T) {
	text, err := os.ReadFile(testenv.Shared(t, "cases", "paths.json"))
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Trap, Args string
		Map        json.RawMessage
		Cost       *float64
		End        []int
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Trap, func(t *testing.T) {
			cmd := exec.Command("waysight", append([]string{"path", "-", "--json"}, strings.Fields(c.Args)...)...)
			cmd.Stdin = bytes.NewReader(c.Map)
			out, err := cmd.Output()
			var got struct {
				Cost  *float64
				Cells [][]int
			}
			if err := json.Unmarshal(out, &got); err != nil {
				t.Fatalf("%q: %v", out, err)
			}
			if c.Cost == nil {
				if exitCode(err) != 1 || got.Cost != nil || len(got.Cells) > 0 {
					t.Fatalf("want no path, got %s, %v", out, err)
				}
				return
			}
			if err != nil || got.Cost == nil || math.Abs(*got.Cost-*c.Cost) > 1e-6**c.Cost || !cmp.Equal(got.Cells[len(got.Cells)-1], c.End) {
				t.Fatalf("want cost %v to %v, got %s, %v", *c.Cost, c.End, out, err)
			}
		})
	}
}

func TestTrapsForMapReaders(t *testing.T) {
	folder := testenv.Shared(t, "cases", "maps")
	var cases []struct {
		Folder     string
		Args, Rows []string
		Cost       *float64
	}
	text, err := os.ReadFile(filepath.Join(folder, "cases.json"))
	if err = errors.Join(err, json.Unmarshal(text, &cases)); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		cmd := exec.Command("waysight", append(c.Args, "--json")...)
		if c.Rows != nil {
			cmd = exec.Command("waysight", append(c.Args, "-o", "-")...)
		}
		cmd.Dir = filepath.Join(folder, c.Folder)
		out, _ := cmd.Output()
		got := c
		got.Rows, got.Cost = nil, nil
		if err := json.Unmarshal(out, &got); err != nil || !cmp.Equal(got, c) {
			t.Errorf("%s: %s, %v", c.Folder, out, err)
		}
	}
}
