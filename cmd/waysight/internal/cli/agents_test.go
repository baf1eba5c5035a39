package cli

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/internal/testkit/testenv"
)

// signalAfterFirstPlan signals a command that would otherwise go on for a day.
func signalAfterFirstPlan(t *testing.T, s os.Signal, output string) (stdout string, err error) {
	signals, done := make(chan os.Signal), make(chan error, 1)
	defer close(signals)
	ctx := untilSignal(t.Context(), signals)
	var out strings.Builder
	root, depot := newRoot(""), filepath.Join(testenv.Root(), "examples", "maps", "agents", "depot")
	root.SetOut(&out)
	root.SetArgs([]string{"agents", depot + ".json", "--scen", depot + ".scen", "--seconds", "86400", "--json", "-o", output})
	go func() { done <- root.ExecuteContext(ctx) }()
	for ctx.Value(divertKey{}).(*divert).Load() == nil {
		if runtime.Gosched(); len(done) > 0 {
			t.Fatalf("it ended by itself: %v", <-done)
		}
	}
	signals <- s
	err = <-done
	return out.String(), err
}

func TestCtrlCTakesTheBestPlanSoFar(t *testing.T) {
	file := filepath.Join(t.TempDir(), "plan.txt")
	out, err := signalAfterFirstPlan(t, os.Interrupt, file)
	written, _ := os.ReadFile(file)
	if err != nil || !strings.HasPrefix(out, `{"status":"found"`) || !strings.HasPrefix(string(written), "0:(0,0),") {
		t.Errorf("it printed %.40q, wrote %.40q, and ended with %v", out, written, err)
	}
}

func TestOtherSignalsEndPlanningWithNoOutput(t *testing.T) {
	file := filepath.Join(t.TempDir(), "plan.txt")
	out, err := signalAfterFirstPlan(t, syscall.SIGTERM, file)
	if _, missing := os.Stat(file); report(os.Stderr, err) != exitInterrupted || out != "" || missing == nil {
		t.Errorf("it printed %.40q, and ended with %v; the file: %v", out, err, missing)
	}
}

func TestCtrlCThatIsNoLongerDivertedEndsTheCommand(t *testing.T) {
	signals := make(chan os.Signal)
	ctx := untilSignal(t.Context(), signals)
	divertInterrupt(ctx, new(context.CancelFunc(func() { t.Error("it was diverted") })))
	divertInterrupt(ctx, nil)
	signals <- os.Interrupt
	<-ctx.Done()
}

func TestProgressIsThrottledAndErased(t *testing.T) {
	var out strings.Builder
	p := &planProgress{out: &out, columns: 19}
	for ms := range 250 {
		p.show(crowd.Progress{Cost: float64(1000 - ms), Elapsed: time.Duration(ms) * time.Millisecond})
	}
	p.erase()
	p.erase()
	if want := "\rcost 1000 after 0.\rcost 900 after 0.1\rcost 800 after 0.2\r" + strings.Repeat(" ", 18) + "\r"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
