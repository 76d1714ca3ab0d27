package main

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"time"

	"coldmap/web/tools/drive"
)

// fatal makes a tab's failure the end of the run.
type fatal struct{}

func (fatal) Errorf(format string, args ...any) { log.Printf(format, args...) }
func (fatal) FailNow()                          { os.Exit(1) }

// probe runs first in each page. It notes when the first picture is on the
// screen, and offers a stopwatch from an action until a condition holds.
const probe = `
window.pictured = () => requestAnimationFrame(() => { window.firstPicture ??= performance.now() });
new MutationObserver((changes) => changes.some((c) => c.target.ariaBusy == "false") && pictured())
	.observe(document, {subtree: true, attributeFilter: ["aria-busy"]});
window.time = (act, holds) => new Promise((done) => {
	const start = performance.now(), check = () => holds() && done(performance.now() - start);
	act();
	new MutationObserver(check).observe(document, {subtree: true, attributes: true, childList: true});
	check();
})`

const barePage = `<!doctype html><body><script src="/wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("/.tools/bare.wasm"), go.importObject).then((r) => go.run(r.instance));
</script>`

// A lab opens pages, each in a fresh process with an empty cache.
type lab struct {
	browser *drive.Browser
	server  string
}

// newLab starts a browser, and a server for the current folder.
func newLab() lab {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(".")))
	mux.HandleFunc("/bare", func(w http.ResponseWriter, _ *http.Request) { must(fmt.Fprint(w, barePage)) })
	return lab{must(drive.Launch()), httptest.NewServer(mux).URL}
}

// visit opens a path, waits for its first picture, and measures something in it.
func (l lab) visit(path string, measure func(*drive.Tab) float64) float64 {
	tab := l.browser.NewTab(fatal{}, probe)
	defer tab.Close()
	tab.Go(l.server + path)
	time.Sleep(time.Second) // Asking would slow the start.
	tab.Wait("window.firstPicture")
	return measure(tab)
}

// open visits a link of the product, and lets it come to rest.
func (l lab) open(link string, measure func(*drive.Tab) float64) float64 {
	return l.visit("/dist/site/#"+link, func(tab *drive.Tab) float64 {
		tab.Settle()
		time.Sleep(time.Second / 2)
		return measure(tab)
	})
}

// action times a script from its start until a condition holds.
func (l lab) action(name, link, act, holds string) *figure {
	return timed("Page: "+name, func() float64 {
		return l.open(link, func(tab *drive.Tab) float64 {
			if holds == saved {
				defer tab.Download() // Chromium can crash if a tab is closed during a download.
			}
			return stopwatch(tab, act, holds)
		})
	})
}

func stopwatch(tab *drive.Tab, act, holds string) float64 {
	return drive.Eval[float64](tab, fmt.Sprintf("time(() => { %s }, () => %s)", act, holds))
}

func submit(id string, text any) string {
	return fmt.Sprintf(`$("#%s").value = "%v"; $("#%[1]s").form.requestSubmit()`, id, text)
}

func click(id string) string { return fmt.Sprintf(`$("#%s").click()`, id) }

// What the stopwatch waits for.
const (
	summed    = `$("#result").dataset.state == "done"`
	searched  = `$("#pattern").dataset.status != "searching"`
	inspected = `$("#verdict").dataset.outcome`
	saved     = `$("#export-note").textContent.includes("Saved")`
	compared  = `$("#comparison").dataset.state == "same"`
)
