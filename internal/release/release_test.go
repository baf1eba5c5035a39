package release

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/mapfile"
)

var record = flag.String("record", "", "write today's answers into this `folder` of testdata, whose release must not be out yet")

// eachRelease runs a test on the folder of each release. The test is told whether to record its answers.
func eachRelease(t *testing.T, test func(t *testing.T, folder string, recording bool)) {
	releases, err := os.ReadDir("testdata")
	check(t, err)
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, filepath.Join("testdata", release.Name()), release.Name() == *record)
		})
	}
}

// build returns the program that is made of a folder of the module.
func build(t *testing.T, folder string) string {
	program := filepath.Join(t.TempDir(), "program.exe")
	goCommand(t, nil, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "./"+filepath.ToSlash(folder))
	return program
}

// scratchCopy returns a copy of a folder, for programs to run and write in.
func scratchCopy(t *testing.T, folder string) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(folder)))
	return dir
}

func TestProgramsPrintTheSame(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, folder string, recording bool) {
		cmd := exec.CommandContext(t.Context(), build(t, filepath.Join("internal", "release", folder, "program")))
		cmd.Dir = scratchCopy(t, folder)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v, after\n%s", err, out)
		}
		file := filepath.Join(folder, "program", "output.txt")
		if recording {
			check(t, os.WriteFile(file, out, 0o666))
		}
		if diff := cmp.Diff(read(t, file), string(out)); diff != "" {
			t.Errorf("-then +now:\n%s", diff)
		}
	})
}

func TestCommandsAnswerTheSame(t *testing.T) {
	t.Parallel()
	waysight := build(t, "cmd/waysight")
	eachRelease(t, func(t *testing.T, folder string, recording bool) {
		file, dir := filepath.Join(folder, "commands.txt"), scratchCopy(t, folder)
		var transcript bytes.Buffer
		for _, then := range parseTranscript(t, read(t, file)) {
			now, stderr := then.again(t, waysight, dir)
			now.write(&transcript)
			if diff := then.changesIn(now); diff != "" && !recording {
				t.Errorf("%s:%d: %s\n%s-then +now:\n%s", file, then.line, then.command, stderr, diff)
			}
		}
		if recording {
			check(t, os.WriteFile(file, transcript.Bytes(), 0o666))
		}
	})
}

// The index files are opened by the programs and the commands.
func TestStoredMapsOpenWhole(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, folder string, _ bool) {
		files, _ := filepath.Glob(filepath.Join(folder, "stored", "*.json"))
		if len(files) == 0 {
			t.Fatal("there are none")
		}
		for _, file := range files {
			m, err := mapfile.Load(file)
			check(t, err)
			var saved bytes.Buffer
			check(t, mapfile.Write(&saved, m, mapfile.SaveOptions{Format: mapfile.Native}))
			var then, now any
			check(t, json.Unmarshal([]byte(read(t, file)), &then))
			check(t, json.Unmarshal(saved.Bytes(), &now))
			if diff := cmp.Diff(then, now); diff != "" {
				t.Errorf("%s, -as stored +as saved again:\n%s", file, diff)
			}
		}
	})
}
