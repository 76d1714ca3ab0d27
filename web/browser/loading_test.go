//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"coldmap/web/tools/drive"
)

// bootPatience is how long boot.js waits for the next byte of a download.
// The tests that wait so long run in parallel, since they leave the processor idle.
const bootPatience = 15 * time.Second

// selfOnlyPolicy allows nothing but the host's own files, so it forbids a worker made from a blob.
const selfOnlyPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

// listWorkers keeps every worker that the page starts in window.workers.
const listWorkers = `window.workers = []; window.Worker = class extends Worker {
	constructor(url) { super(url); workers.push(this) }
}`

// crashInWorkers sends each worker the program crash.wasm, in place of the page's.
const crashInWorkers = `window.Worker = class extends Worker {
	async postMessage(message) {
		if (message.module) message.module = await WebAssembly.compileStreaming(fetch("crash.wasm"));
		super.postMessage(message);
	}
}`

// visit starts to load the two-pile game from a host. Faults fill the console, so the test does not check it.
func (h *testHost) visit(t *testing.T, scripts ...string) page {
	p := page{chromium.NewTab(t, scripts...), t}
	t.Cleanup(p.Close)
	p.Resize(900, 600, 1) // A small plot draws sooner.
	p.Go(h.URL + "/#game=two-pile")
	return p
}

// loadingFailure waits for the banner to offer another try, and returns its message.
func (p page) loadingFailure() string {
	p.Wait(`!$("#retry").hidden`)
	return p.Text("#loading-status")
}

// sumFailure asks for a sum that must fail, and returns the message.
func (p page) sumFailure() string {
	p.Wait(`$("#loading").hidden`)
	p.Enter("#bound", "100")
	p.Wait(`$("#result").dataset.state != "running"`)
	assert.Equal(p.t, "error", p.status())
	return p.Text("#error")
}

func (p page) assertComputes() {
	p.Wait(`$("#loading").hidden`)
	p.compute("1000")
	assert.Equal(p.t, "117002", p.sum(), p.Text("#error"))
}

// assertComputesInANewWorker ends every worker first. The page must have been opened with [listWorkers].
func (p page) assertComputesInANewWorker() {
	before := drive.Eval[int](p.Tab, "workers.forEach((worker) => worker.terminate()); workers.length")
	p.compute("100")
	assert.Equal(p.t, "1164", p.sum(), p.Text("#error"))
	assert.Greater(p.t, drive.Eval[int](p.Tab, "workers.length"), before)
}

func TestALoadedPageOutlivesItsServer(t *testing.T) {
	runInParallel(t)
	host := newHost(t)
	p := host.visit(t, listWorkers)
	p.assertComputes()
	host.stop()
	p.assertComputesInANewWorker()
}

func TestALoadedPageOutlivesItsDeployment(t *testing.T) {
	runInParallel(t)
	host := newHost(t)
	p := host.visit(t, listWorkers)
	p.assertComputes()
	for _, name := range []string{"worker.js", "run.js", "wasm_exec.js", "page.wasm"} {
		host.spoil(name, func(http.ResponseWriter, *http.Request) { t.Errorf("the page asked again for %s", name) })
	}
	p.assertComputesInANewWorker()
	assert.Empty(t, p.Errors())
}

func TestABadDownloadIsNamedAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"page.wasm", "worker.js"} {
		content := builtFile(t, name)
		damage := "damaged or cut short"
		if name == "worker.js" {
			damage = "failed to run"
		}
		for _, fault := range []struct {
			name    string
			handler http.HandlerFunc
			message string
		}{
			{"missing", http.NotFound, "missing (HTTP 404)"},
			{"cut short", sendInstead(content[:len(content)-10]), damage},
			{"never answered", neverAnswer, "stalled"},
			{"stalled halfway", stallHalfway(content), "stalled"},
		} {
			t.Run(name+" "+fault.name, func(t *testing.T) {
				if fault.message == "stalled" {
					t.Parallel()
				}
				host := newHost(t)
				host.spoil(name, fault.handler)
				p := host.visit(t)
				var message string
				if name == "page.wasm" {
					message = p.loadingFailure()
					host.mend()
					p.Click("#retry")
				} else {
					message = p.sumFailure()
					host.mend()
				}
				assert.Contains(t, message, name)
				assert.Contains(t, message, fault.message)
				p.assertComputes()
			})
		}
	}
}

func TestASlowDownloadIsNotGivenUp(t *testing.T) {
	t.Parallel()
	host := newHost(t)
	host.spoil("page.wasm", trickle(builtFile(t, "page.wasm"), bootPatience+3*time.Second))
	p := host.visit(t)
	p.Wait(`$("#loading-progress").value > 0.75 || !$("#retry").hidden`)
	assert.Equal(t, "Loading Coldmap…", p.loadingBanner())
	p.assertComputes()
}

func TestWhileItLoadsThePageSaysWhatItIsAndHowMuchHasCome(t *testing.T) {
	runInParallel(t)
	program := builtFile(t, "page.wasm")
	for _, compress := range []bool{false, true} {
		t.Run(fmt.Sprint("compressed ", compress), func(t *testing.T) {
			host := newHost(t)
			host.spoil("page.wasm", sendQuarter(program, compress))
			p := host.visit(t)
			p.Wait(`Math.abs($("#loading-progress").position - 0.25) < 0.001`)
			words := drive.Eval[string](p.Tab, `$("#stage").innerText`)
			for _, name := range p.Each("#game label", "textContent") {
				assert.Contains(t, words, name)
			}
		})
	}
}

func TestThePageLoadsWithoutKnowingItsSize(t *testing.T) {
	runInParallel(t)
	host := newHost(t)
	host.spoil("size.txt", sendInstead([]byte("<html>Not found</html>")))
	p := host.visit(t)
	p.assertComputes()
	assert.False(t, drive.Eval[bool](p.Tab, `$("#introduction").checkVisibility()`))
	assert.Empty(t, p.Errors())
}

// loadingBanner returns the words of the banner that can be seen.
func (p page) loadingBanner() string {
	return strings.TrimSpace(drive.Eval[string](p.Tab, `$("#loading").innerText`))
}

func TestAMissingScriptIsNamed(t *testing.T) {
	runInParallel(t)
	for _, name := range []string{"wasm_exec.js", "run.js"} {
		t.Run(name, func(t *testing.T) {
			host := newHost(t)
			host.spoil(name, http.NotFound)
			p := host.visit(t)
			assert.Contains(t, p.loadingFailure(), name+" is missing")
			host.mend()
			p.Click("#retry")
			p.assertComputes()
		})
	}
}

func TestThePageSaysSoWhenBootNeverRuns(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]http.HandlerFunc{"boot.js": http.NotFound, "wasm_exec.js": neverAnswer} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := newHost(t)
			host.spoil(name, fault)
			p := host.visit(t)
			p.Wait(`!$("#loading").innerText.includes("Loading")`)
			assert.Contains(t, p.loadingBanner(), "Coldmap has not started")
		})
	}
}

func TestOnlyALackOfMemoryIsBlamedOnMemory(t *testing.T) {
	runInParallel(t)
	for cause, reason := range map[string]string{"panic": "panic: the test asked for it", "memory": "it ran out of memory"} {
		t.Run(cause, func(t *testing.T) {
			program := sendInstead(crashingProgram(t, cause))
			host := newHost(t)
			host.spoil("page.wasm", program)
			assert.Contains(t, host.visit(t).loadingFailure(), fmt.Sprintf("Coldmap has stopped: %s.", reason))

			host.mend()
			host.spoil("crash.wasm", program)
			message := host.visit(t, crashInWorkers).sumFailure()
			assert.Contains(t, message, reason)
			assert.NotContains(t, message, "second line")
			assert.Equal(t, cause == "memory", strings.Contains(message, "memory"), message)
		})
	}
}

func TestAHostsPolicyIsNamedWithWhatItMustAllow(t *testing.T) {
	runInParallel(t)
	for _, c := range []struct {
		policy  string
		failure func(page) string
		remedy  string
	}{
		{"script-src 'self'", page.loadingFailure, "script-src 'wasm-unsafe-eval'"},
		{"connect-src 'none'", page.loadingFailure, "connect-src 'self'"},
		{"worker-src 'none'", page.sumFailure, "worker-src blob:"},
		{"child-src 'none'", page.sumFailure, "worker-src blob:"},
	} {
		t.Run(c.policy, func(t *testing.T) {
			message := c.failure(newHost(t, "Content-Security-Policy", c.policy).visit(t))
			assert.Contains(t, message, "content security policy")
			assert.Contains(t, message, "must allow "+c.remedy)
			assert.NotContains(t, message, "damaged")
		})
	}
}

func TestAHostMayAllowOnlyItsOwnFiles(t *testing.T) {
	runInParallel(t)
	p := newHost(t, "Content-Security-Policy", selfOnlyPolicy).visit(t, listWorkers)
	p.assertComputes()
	p.assertComputesInANewWorker()
}

func TestABrowserWithoutWebAssemblyIsToldSo(t *testing.T) {
	runInParallel(t)
	p := newHost(t).visit(t, "delete window.WebAssembly")
	assert.Contains(t, p.loadingFailure(), "WebAssembly turned off")
}

func TestInputDuringLoadingIsKept(t *testing.T) {
	runInParallel(t)
	release := make(chan struct{})
	host := newHost(t)
	host.spoil("page.wasm", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
			files.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	p := blank(t)
	p.Go(host.URL)
	p.Wait(`window.coldmap && $("#loading-progress").checkVisibility()`)
	p.Choose("#game", "two-pile")
	p.Enter("#bound", "1000")
	p.Type("#position", "2,")
	close(release)
	p.Settle()
	assert.Equal(t, "117002", p.sum())
	assert.Equal(t, []string{"2,"}, p.Each("#position:focus", "value"))
}
