//go:build !wasm

package playground

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/waysight/waysight/internal/testkit/testenv"
)

// startBrowser returns the context of a new headless browser.
func startBrowser(t *testing.T) context.Context {
	var program string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if program, _ = exec.LookPath(name); program != "" {
			break
		}
	}
	if program == "" {
		testenv.Missing(t, "Chromium on PATH")
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(program), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage", "hide-scrollbars",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

func startServer(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// A tab uses the page as a person would. Anything in its console fails the test.
type tab struct {
	*testing.T
	ctx context.Context
}

func openTab(browser context.Context, t *testing.T, url string) tab {
	ctx, stop := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	console := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			t.Errorf("console: %v", message)
		}
	})
	t.Cleanup(listening.Wait)
	t.Cleanup(stop)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 760), chromedp.Navigate(url))
	p.await("#summary", "Cost")
	return p
}

const patience = 20 * time.Second

func run[T any](p tab, action chromedp.Action[T]) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.Fatal(err)
	}
	return result
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	run(p, chromedp.Steps(steps...))
}

func (p tab) text(selector string) string {
	p.Helper()
	return run(p, chromedp.Evaluate[string](fmt.Sprintf("document.querySelector(%q).textContent", selector)))
}

// eventually waits for a condition, and if it never holds, fails with what it says.
func (p tab) eventually(condition func() (complaint string)) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		complaint := condition()
		if complaint == "" {
			return
		}
		if time.Now().After(deadline) {
			p.Fatal(complaint)
		}
	}
}

// await waits until an element has some text, and no query is out.
func (p tab) await(selector, want string) {
	p.Helper()
	p.eventually(func() string {
		if run(p, chromedp.Evaluate[bool](fmt.Sprintf(
			`document.querySelector(%q).textContent.includes(%q) && !document.querySelector("[aria-busy=true]")`, selector, want))) {
			return ""
		}
		return fmt.Sprintf("%s says %q, not %q", selector, p.text(selector), want)
	})
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (p tab) choose(tool string) { p.click(fmt.Sprintf("#tools label[title=%q]", tool)) }

func (p tab) set(selector, value string) {
	p.Helper()
	run(p, chromedp.Evaluate[bool](fmt.Sprintf(
		`(e => { e.value = %q; return e.dispatchEvent(new Event("input", {bubbles: true})) })(document.querySelector(%q))`, value, selector)))
}

func (p tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// drawn returns where in the window the map is, from the canvas's own pixels.
// It lets two frames pass: one in which the page learns of a new size, and one in which it paints.
func (p tab) drawn() (box struct{ Left, Top, Width, Columns float64 }) {
	p.Helper()
	return run(p, chromedp.Evaluate[struct{ Left, Top, Width, Columns float64 }](`(async () => {
		for (let frame = 0; frame <= 2; frame++) await new Promise(requestAnimationFrame);
		const canvas = document.getElementById("canvas"), {width, height} = canvas, place = canvas.getBoundingClientRect();
		const copy = new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true});
		copy.drawImage(canvas, 0, 0);
		const solid = (...area) => [...copy.getImageData(...area).data.filter((_, i) => i % 4 === 3)].map((alpha) => alpha === 255);
		const row = solid(0, height / 2, width, 1), column = solid(width / 2, 0, 1, height);
		return {
			Left: place.left + row.indexOf(true), Top: place.top + column.indexOf(true), Width: row.lastIndexOf(true) + 1 - row.indexOf(true),
			Columns: Number(document.getElementById("map-title").textContent.match(/(\d+)×\d+$/)[1]),
		};
	})()`, chromedp.EvalAwaitPromise))
}

// at returns the point of the window at a position on the map, in cells.
func (p tab) at(x, y float64) (float64, float64) {
	box := p.drawn()
	return box.Left + x*box.Width/box.Columns, box.Top + y*box.Width/box.Columns
}

func (p tab) drag(x1, y1, x2, y2 float64) {
	p.Helper()
	x1, y1 = p.at(x1, y1)
	x2, y2 = p.at(x2, y2)
	p.do(chromedp.DragAndDropXY(x1, y1, x2, y2, 3))
}

func (p tab) resize(width, height int64) {
	p.Helper()
	p.do(chromedp.EmulateViewport(width, height))
	p.eventually(func() string {
		if got := run(p, chromedp.Evaluate[int64]("document.documentElement.clientWidth")); got != width {
			return fmt.Sprintf("the window is %d wide, not %d", got, width)
		}
		return ""
	})
}

func (p tab) hover(x, y float64) {
	x, y = p.at(x, y)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
}

// drop takes each file's name, then its content.
func (p tab) drop(namesAndContents ...string) {
	p.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1}
	for i, dir := 0, p.TempDir(); i < len(namesAndContents); i += 2 {
		data.Files = append(data.Files, filepath.Join(dir, namesAndContents[i]))
		if err := os.WriteFile(data.Files[i/2], []byte(namesAndContents[i+1]), 0o666); err != nil {
			p.Fatal(err)
		}
	}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		if _, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 300, Y: 300, Data: data}); err != nil {
			p.Fatal(err)
		}
	}
}

func (p tab) download(name string) string {
	p.Helper()
	dir := p.TempDir()
	if _, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
		p.Fatal(err)
	}
	p.click("#download", fmt.Sprintf("#download-menu [value=%s]", filepath.Ext(name)[1:]))
	var content []byte
	p.eventually(func() string {
		if content, _ = os.ReadFile(filepath.Join(dir, name)); len(content) == 0 {
			return name + " was not downloaded: " + p.text("#notice-text")
		}
		return ""
	})
	return string(content)
}
