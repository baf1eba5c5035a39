//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

type process struct {
	*exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	stderr strings.Builder
}

func start(t *testing.T, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), "waysight", args...)}
	p.Dir, p.Stderr = filepath.Join(testenv.Root(), "examples", "maps"), &p.stderr
	p.in, _ = p.StdinPipe()
	p.out, _ = p.StdoutPipe()
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *process) readLine(t *testing.T) string {
	t.Helper()
	line, err := bufio.NewReader(p.out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestInterruptEndsQuietly(t *testing.T) {
	p := start(t, "batch", "farm.json")
	fmt.Fprintln(p.in, "{}")
	p.readLine(t)
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if code := exitCode(p.Wait()); code != 130 || p.stderr.Len() > 0 {
		t.Errorf("exit status %d, and it said %q", code, p.stderr.String())
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	p := start(t, "batch", "farm.json")
	p.out.Close()
	fmt.Fprintln(p.in, "{}")
	if err := p.Wait(); err == nil || p.stderr.Len() > 0 {
		t.Errorf("it ended with %v, and said %q", err, p.stderr.String())
	}
}

func TestServeStopsCleanly(t *testing.T) {
	p := start(t, "serve", "farm.json", "--addr", "127.0.0.1:0")
	response, err := http.Get(strings.TrimSpace(p.readLine(t)))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "<canvas") {
		t.Errorf("the page is %q", page)
	}
	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := p.Wait(); err != nil {
		t.Errorf("it ended with %v, and said %q", err, p.stderr.String())
	}
}
