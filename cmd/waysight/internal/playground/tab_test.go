//go:build !wasm

package playground

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/internal/testkit/testenv"
	"github.com/waysight/waysight/mapfile"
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

// A tab uses the page as a person would. Anything in its console fails the test,
// but for a connection that the test has cut.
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
			if text := fmt.Sprint(message); !strings.Contains(text, "net::ERR_") {
				t.Errorf("console: %s", text)
			}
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

// until waits until an expression of JavaScript is true.
func (p tab) until(format string, args ...any) {
	p.Helper()
	p.eventually(func() string {
		if expression := fmt.Sprintf(format, args...); !run(p, chromedp.Evaluate[bool](expression)) {
			return "this stays false: " + expression
		}
		return ""
	})
}

// await waits until an element shows some text, and no query is out.
func (p tab) await(selector, want string) {
	p.Helper()
	p.eventually(func() string {
		if run(p, chromedp.Evaluate[bool](fmt.Sprintf(
			`(e => e.checkVisibility() && e.textContent.includes(%q))(document.querySelector(%q)) && !document.querySelector("[aria-busy=true]")`, want, selector))) {
			return ""
		}
		return fmt.Sprintf("%s says %q, not %q, or is hidden; the notice is %q", selector, p.text(selector), want, p.text("#notice-text"))
	})
}

func (p tab) awaitHidden(selector string) {
	p.Helper()
	p.until("!document.querySelector(%q)?.checkVisibility()", selector)
}

// awaitCommand waits for the whole of it.
func (p tab) awaitCommand(want string) {
	p.Helper()
	if p.await("#command", want); p.text("#command") != want {
		p.Fatalf("the command is %q, not %q", p.text("#command"), want)
	}
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func (p tab) show(name string) { p.click("#tabs label:has([value=" + name + "])") }

func (p tab) example(name string) {
	p.click("#examples", fmt.Sprintf("#examples-menu [value=%q]", name))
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

type box struct{ Left, Top, Width, Columns float64 }

func (b box) at(x, y float64) (float64, float64) {
	return b.Left + x*b.Width/b.Columns, b.Top + y*b.Width/b.Columns
}

// drawn returns where in the window the map is, from the canvas's own pixels: its first longest row.
// It lets two frames pass: one in which the page learns of a new size, and one in which it paints.
func (p tab) drawn() box {
	p.Helper()
	return run(p, chromedp.Evaluate[box](`(async () => {
		for (let frame = 0; frame <= 2; frame++) await new Promise(requestAnimationFrame);
		const canvas = document.getElementById("canvas"), {width, height} = canvas, place = canvas.getBoundingClientRect();
		const copy = new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true});
		copy.drawImage(canvas, 0, 0);
		const {data} = copy.getImageData(0, 0, width, height);
		let top, left, longest = 0;
		for (let i = 0, run = 0; i < width * height; i++) {
			run = data[4 * i + 3] === 255 ? run + 1 : 0;
			if (run > 5) top ??= Math.floor(i / width);
			if (run > longest + 2 || (run > longest && (i + 1 - run) % width === left)) [longest, left] = [run, (i + 1 - run) % width];
		}
		return {
			Left: place.left + left, Top: place.top + top, Width: longest,
			Columns: Number(document.getElementById("map-title").textContent.match(/(\d+)×\d+$/)[1]),
		};
	})()`, chromedp.EvalAwaitPromise))
}

// at returns the point of the window at a position on the map, in cells.
func (p tab) at(x, y float64) (float64, float64) { return p.drawn().at(x, y) }

// drag goes through positions, each an x and a y. With only one it is a click.
func (p tab) drag(xys ...float64) {
	p.Helper()
	box := p.drawn()
	x, y := box.at(xys[0], xys[1])
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
	for i := 2; i < len(xys); i += 2 {
		x, y = box.at(xys[i], xys[i+1])
		p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft))
	}
	p.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft))
}

// touch gives the point of the window that each finger is on.
func (p tab) touch(event input.DispatchTouchEventType, xys ...float64) {
	p.Helper()
	fingers := []*input.TouchPoint{}
	for i := 0; i < len(xys); i += 2 {
		fingers = append(fingers, &input.TouchPoint{X: xys[i], Y: xys[i+1], ID: new(float64(i))})
	}
	if _, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: fingers}); err != nil {
		p.Fatal(err)
	}
}

// color returns that of the canvas at a position on the map.
func (p tab) color(x, y float64) string {
	p.Helper()
	x, y = p.at(x, y)
	return run(p, chromedp.Evaluate[string](fmt.Sprintf(`{
		const canvas = document.getElementById("canvas"), {left, top} = canvas.getBoundingClientRect();
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage(canvas, Math.round(left - %v), Math.round(top - %v));
		copy.getImageData(0, 0, 1, 1).data.join();
	}`, x, y)))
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

// drop takes each file's path, then its content. It drops the files and folders that the paths begin with.
func (p tab) drop(namesAndContents ...string) {
	p.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1}
	for i, dir := 0, p.TempDir(); i < len(namesAndContents); i += 2 {
		name := filepath.Join(dir, namesAndContents[i])
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(namesAndContents[i+1]), 0o666)); err != nil {
			p.Fatal(err)
		}
		if top, _, _ := strings.Cut(namesAndContents[i], "/"); !slices.Contains(data.Files, filepath.Join(dir, top)) {
			data.Files = append(data.Files, filepath.Join(dir, top))
		}
	}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		if _, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 300, Y: 300, Data: data}); err != nil {
			p.Fatal(err)
		}
	}
}

// downloading is held meanwhile, since all tabs share the browser's one folder.
var downloading sync.Mutex

func (p tab) download(name string) string {
	p.Helper()
	downloading.Lock()
	defer downloading.Unlock()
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

// downloadMap returns the map as it is saved.
func (p tab) downloadMap(name string) *grid.Map {
	p.Helper()
	return maptest.Must(mapfile.Read(strings.NewReader(p.download(name)), name, mapfile.Options{})).Map
}
