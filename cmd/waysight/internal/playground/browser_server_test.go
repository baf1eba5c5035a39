//go:build !wasm

package playground

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

func testReloading(browser context.Context, t *testing.T) {
	var current atomic.Pointer[http.Handler]
	restart := func(name string) { current.Store(new(newHandler(t, name))) }
	restart("yard.txt")
	url := startServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*current.Load()).ServeHTTP(w, r) }))
	first, second := openTab(browser, t, url), openTab(browser, t, url)
	first.set("[name=moves]", "4")
	first.drag(3.1, 1.5, 3.1, 3.5)
	second.drag(5.5, 2.5, 6.5, 2.5)
	for p, want := range map[tab]string{first: "Cost 8 ", second: "Cost 5 "} {
		p.await("#summary", want)
		p.do(chromedp.Reload())
		p.await("#summary", want)
	}

	restart("other.txt")
	first.drag(5.5, 2.5, 6.5, 2.5)
	first.await("#summary", "Cost 9 ")
	first.do(chromedp.Reload())
	first.await("#map-title", "other")
	first.click("#undo")
	first.await("#summary", "Cost 9 ")
}

func testRecentDrawings(browser context.Context, t *testing.T) {
	url := startServer(t, newHandler(t, "yard.txt"))
	first := openYard(browser, t, url)
	first.drag(3.1, 1.5, 3.1, 3.5)
	first.click("#less")
	first.await("#map-title", "less")
	first.do(chromedp.Reload())
	first.await("#map-title", "less")

	for _, p := range []tab{first, openTab(browser, t, url)} {
		p.click("#open", "#recent [value=yard]")
		p.await("#summary", "Cost 8 ")
		p.until(`document.querySelectorAll("#recent button").length === 1`) // not the boards that were only looked at
	}

	first.drag(5.5, 2.5, 6.5, 2.5) // which makes no copy
	first.click("#less")
	first.await("#map-title", "less")
	first.click("#open")
	first.until(`document.querySelectorAll("#recent button").length === 1`)
	first.click("#recent [value=yard]")
	first.await("#summary", "Cost 9 ")
}

// The first release stored this for S.G over a row of floor, with a wall east of the start.
func testEarlierDrawing(browser context.Context, t *testing.T) {
	p := openTab(browser, t, startServer(t, newHandler(t, "yard.txt")))
	run(p, chromedp.Evaluate[bool](`new Promise((done) => {
		const walls = new Uint8Array(2 * 4 * 3), terrains = [{name: "floor", char: 46, cost: 1, blocked: false, opaque: false, color: "#ffffff"}];
		walls[2] = 0xe1;
		const board = {name: "old", width: 3, height: 2, terrains, marks: {start: [0, 0], goals: [[2, 0]]}, frame: null, meta: null, notes: [], cells: new Uint8Array(6), walls};
		indexedDB.open("waysight").onsuccess = ({target}) => {
			const store = target.result.transaction("drawings", "readwrite").objectStore("drawings");
			store.put({board, settings: {op: "path", moves: "4", smooth: true}, time: Date.now()}, "1-2-3-4").onsuccess = () => done(true);
			sessionStorage.setItem("drawings", "1-2-3-4");
		};
	})`, chromedp.EvalAwaitPromise))
	p.do(chromedp.Reload())
	p.await("#notice-text", "Undo goes back")
	p.click("#undo")
	p.await("#summary", "Cost 4 ")
	p.awaitCommand("waysight path old.json --from 0,0 --to 2,0 --smooth")
}

func testWaiting(browser context.Context, t *testing.T) {
	var (
		slow        sync.RWMutex
		away, stuck atomic.Bool
		handler     = newHandler(t, "yard.txt")
	)
	p := openYard(browser, t, startServer(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if away.Load() {
			panic(http.ErrAbortHandler)
		}
		if stuck.Load() && strings.HasSuffix(r.URL.Path, "/answer") {
			_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice the page give up
			<-r.Context().Done()
			return
		}
		slow.RLock()
		defer slow.RUnlock()
		handler.ServeHTTP(w, r)
	})))
	floor, path := p.color(3.5, 0.5), p.color(3.5, 2.5)
	wantNoPath := func(because string) {
		p.until(`document.getElementById("summary").textContent.includes(%q)`, because)
		if p.color(3.5, 2.5) != floor || p.text("#figures")+p.text("#command") != "" {
			p.Errorf("under %q the old answer still shows", because)
		}
	}

	func() {
		slow.Lock()
		defer slow.Unlock()
		p.drag(5.5, 2.5, 6.5, 2.5)
		wantNoPath("Waiting")
	}()
	if p.await("#summary", "Cost 5 "); p.color(3.5, 2.5) != path || path == floor {
		p.Error("the path is not drawn")
	}

	stuck.Store(true) // a query that never ends holds up neither a download nor the next query
	p.set("[name=size]", "2")
	wantNoPath("Waiting")
	p.downloadMap("yard.json")
	stuck.Store(false)
	p.set("[name=size]", "")
	p.await("#summary", "Cost 5 ")

	away.Store(true)
	p.drag(6.5, 2.5, 5.5, 2.5)
	wantNoPath("does not answer")
	p.click("#less")
	if p.await("#notice-text", "does not answer"); strings.Contains(p.text("#stage"), "does not answer") {
		p.Error("the notice lies over the map")
	}
	away.Store(false)
	p.await("#summary", "Cost 4 ")
	p.awaitHidden("#notice")

	away.Store(true) // while no query is out
	p.click("#less")
	p.await("#notice-text", "does not answer")
	away.Store(false)
	p.set("[name=moves]", "8")
	p.awaitHidden("#notice")
}
