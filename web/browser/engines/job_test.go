//go:build browser

package engines

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	dist    = "../../../dist"
	wantCSV = "a,b,beam\n1,3,upper\n2,6,upper\n4,5,lower\n"
)

func TestFirefox(t *testing.T) {
	f := startFirefox(t)
	p := page{f, t}
	p.checkPolicies()
	p.doTheMainJob()
	until(t, "the CSV to be saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(f.downloads, "coldmap-two-pile-M10.csv"))
		return string(saved) == wantCSV
	})
}

func TestWebKit(t *testing.T) {
	p := page{startWebKit(t), t}
	p.checkPolicies()
	p.doTheMainJob()
	p.checkHistoryQuota()
}

// serve starts a host for the site, which sends a content security policy unless that is empty.
func (p page) serve(policy string) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if policy != "" {
			w.Header().Set("Content-Security-Policy", policy)
		}
		http.FileServer(http.Dir(dist+"/site")).ServeHTTP(w, r)
	}))
	p.t.Cleanup(server.Close)
	return server
}

// checkPolicies tries hosts that forbid something, since each engine refuses in its own way.
func (p page) checkPolicies() {
	p.open(p.serve("script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'").URL + "/#game=two-pile")
	p.checkSum("1000", "117002")

	p.open(p.serve("worker-src 'none'").URL + "/#game=two-pile")
	assert.Contains(p.t, p.startWorker(), "must allow worker-src blob:")

	p.navigate(p.serve("script-src 'self'").URL)
	p.wait(`$("#loading").hidden || !$("#retry").hidden`)
	assert.Contains(p.t, eval[string](p, `$("#loading-status").textContent`), "must allow script-src 'wasm-unsafe-eval'")
}

func (p page) doTheMainJob() {
	server := p.serve("")
	folder, err := filepath.Abs(dist)
	require.NoError(p.t, err)

	p.open("file://" + folder + "/coldmap.html#game=two-pile")
	p.checkSum("1000", "117002")

	p.open(server.URL + "/#game=three-heap")
	p.checkSum("10^18", "212792437286035727507525600861887810613999465216737278")
	p.checkPosition("1,3,5", "P")

	p.open(server.URL + "/#game=two-pile")
	p.checkSum("10^7", "11541685709674")
	p.checkPosition("2,6", "P")
	p.checkPosition("3,4", "N")
	assert.Contains(p.t, eval[[]string](p, `[...document.querySelectorAll("#moves li")].map((li) => li.dataset.to)`), "1,3")

	p.open(server.URL + "/#game=two-pile&x=10&y=10&span=30")
	p.checkPlot()
	p.checkDrag()

	p.open(server.URL + "/#game=own")
	p.checkEditor()

	p.open(server.URL + "/#M=10&tool=export")
	server.Close()
	assert.Equal(p.t, "started", p.startWorker(), "a new worker needs no server")
	p.checkExport()
}

// checkHistoryQuota uses up the 64 MB that WebKit allows for a document's history states, and then goes on inspecting.
func (p page) checkHistoryQuota() {
	p.open(p.serve("").URL + "/#M=100")
	eval[any](p, `(() => {
		$("#compare-text").value = "1 3\n".repeat(24750);
		$("#compare-text").dispatchEvent(new Event("input", {bubbles: true}));
	})()`)
	refusal := eval[string](p, `(() => {
		let refusal;
		for (const length of [4e6, 2e5, 1e4]) {
			try {
				for (let i = 0; i < 25; i++) history.pushState(["x".repeat(length)], "");
			} catch (error) {
				refusal = error.name;
			}
		}
		return refusal;
	})()`)
	require.Equal(p.t, "QuotaExceededError", refusal)
	p.checkPosition("2,6", "P")
	p.checkPosition("3,4", "N")
	assert.Equal(p.t, 99_000, eval[int](p, `$("#compare-text").value.length`))
}

// checkEditor types rules in two runs, and expects their sum and that Undo takes back exactly the second run.
func (p page) checkEditor() {
	const rules = "take n, 0; take n, n; any order; count x <= y"
	p.enter("#rule-text", rules)
	p.checkSum("100", "3101")
	p.click("#rule-text")
	p.typeKeys("misere")
	p.wait(`$("#sum").dataset.value != "3101"`)
	eval[any](p, `document.execCommand("undo")`)
	p.wait(`$("#sum").dataset.value == "3101"`)
	p.settle()
	assert.Equal(p.t, rules+"\n", eval[string](p, `$("#rule-text").value`))
}

// open loads an address afresh, even if only its fragment is new.
func (p page) open(url string) {
	p.navigate("about:blank")
	p.navigate(url)
	p.wait(`$("#loading").hidden || !$("#retry").hidden`)
	require.True(p.t, eval[bool](p, `$("#loading").hidden`), eval[string](p, `$("#loading-status").textContent`))
	p.settle()
}

func (p page) checkSum(bound, want string) {
	p.enter("#bound", bound)
	p.settle()
	assert.Equal(p.t, want, p.data("#sum", "value"), eval[string](p, `$("#error").textContent`))
}

func (p page) checkPosition(position, outcome string) {
	p.enter("#position", position)
	p.wait(fmt.Sprintf(`location.hash.includes("at=%s") && $("#verdict").dataset.outcome`, position))
	assert.Equal(p.t, outcome, p.data("#verdict", "outcome"), position)
}

// checkPlot compares the screen before and after the pairs are hidden: only the cells of pairs may change.
// The plot must show the two-pile game with the cell (10, 10) in the middle, and 30 cells across.
func (p page) checkPlot() {
	plot := p.box("#plot")
	centre := func(cell image.Point) image.Point {
		return middle(plot).Add(image.Pt(cell.X-10, 10-cell.Y).Mul(plot.Dx()).Div(30))
	}
	shown := p.picture()
	eval[any](p, `location.hash += "&hide=lower,upper"`)
	p.settle()
	hidden := p.picture()
	changed := func(cell image.Point) bool {
		point := centre(cell)
		require.True(p.t, point.In(plot), "cell %v is in view", cell)
		return shown.At(point.X, point.Y) != hidden.At(point.X, point.Y)
	}
	for _, pair := range []image.Point{{2, 6}, {4, 5}, {7, 10}} {
		assert.True(p.t, changed(pair), "the pair %v is drawn", pair)
	}
	for _, cell := range []image.Point{{3, 6}, {5, 7}, {7, 9}} {
		assert.False(p.t, changed(cell), "no pair is drawn at %v", cell)
	}
}

// checkDrag drags the plot to the right, and then out over some text, which must not become selected.
func (p page) checkDrag() {
	plot := p.box("#plot")
	start := middle(plot)
	end := start.Add(image.Pt(plot.Dx()/6, 0))
	p.mouse(moveTo(start), press, moveTo(start.Add(end).Div(2)), moveTo(end), release)
	p.wait(`!location.hash.includes("x=10&")`)
	assert.Contains(p.t, eval[string](p, "location.hash"), "x=5&y=10&", "a sixth of the plot is five cells")

	for _, selector := range []string{"#result", "#position", "#legend"} {
		target := middle(p.box(selector))
		p.mouse(moveTo(start), press, moveTo(start.Add(target).Div(2)), moveTo(target), release)
		assert.Empty(p.t, eval[string](p, "String(getSelection())"), "the text selected by a drag to %s", selector)
	}
}

// startWorker returns "started", or the reason why the page cannot start a worker.
func (p page) startWorker() string {
	return eval[string](p, `coldmap.startWorker().then((worker) => { worker.terminate(); return "started" }, String)`)
}

// checkExport reads the file that the page offers to the browser, since WebKit's driver cannot reach its downloads.
func (p page) checkExport() {
	eval[any](p, `(() => {
		const create = URL.createObjectURL;
		URL.createObjectURL = (blob) => create(window.offered = blob);
	})()`)
	p.click("#export-csv")
	p.wait("window.offered")
	assert.Equal(p.t, wantCSV, eval[string](p, "offered.text()"))
	assert.Contains(p.t, eval[string](p, "offered.type"), "text/csv")
}
