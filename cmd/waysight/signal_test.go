//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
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
	return startProgram(t, "waysight", args...)
}

func startProgram(t *testing.T, program string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), program, args...)}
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

func (p *process) signal(t *testing.T, s os.Signal) {
	t.Helper()
	if err := p.Process.Signal(s); err != nil {
		t.Fatal(err)
	}
}

// The status shows that the signal was caught, and so that files were tidied.
func TestSignalsEndQuietly(t *testing.T) {
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if s == syscall.SIGHUP && signal.Ignored(s) {
			continue // the tests are run under nohup
		}
		p := start(t, "batch", "farm.json")
		fmt.Fprintln(p.in, "{}")
		p.readLine(t)
		p.signal(t, s)
		if code := exitCode(p.Wait()); code != 130 || p.stderr.Len() > 0 {
			t.Errorf("%v: exit status %d, and it said %q", s, code, p.stderr.String())
		}
	}
}

func TestNohupIsObeyed(t *testing.T) {
	p := startProgram(t, "nohup", "waysight", "batch", "farm.json")
	for range 3 {
		fmt.Fprintln(p.in, "{}")
		p.readLine(t)
		p.signal(t, syscall.SIGHUP)
	}
	p.in.Close()
	if err := p.Wait(); err != nil {
		t.Errorf("it ended with %v", err)
	}
}

func TestSignalEndsAWriteThatIsStuck(t *testing.T) {
	p := start(t, "convert", "-", "--out-format", "text", "-o", "/dev/stdout")
	fmt.Fprint(p.in, strings.Repeat(strings.Repeat(".", 2000)+"\n", 2000)) // more than a pipe holds
	p.in.Close()
	p.readLine(t)
	p.signal(t, syscall.SIGTERM)
	if code := exitCode(p.Wait()); code != 130 {
		t.Errorf("exit status %d", code)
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
	p.signal(t, os.Interrupt)
	if err := p.Wait(); err != nil {
		t.Errorf("it ended with %v, and said %q", err, p.stderr.String())
	}
}
