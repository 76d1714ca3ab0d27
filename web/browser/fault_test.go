//go:build browser

package browser

import (
	"fmt"
	"math/big"
	"math/rand"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/tools/drive"
)

func TestWithoutWebGL(t *testing.T) {
	runInParallel(t)
	browser, err := drive.Launch("disable-3d-apis")
	require.NoError(t, err)
	t.Cleanup(browser.Close)
	p := blankIn(browser, t).follow("M=1000&at=2,6&tool=why")
	assert.Contains(t, p.Text("#no-graphics"), "WebGL")
	p.Resize(1000, 700, 1)
	p.frames()
	p.compute("10")
	assert.Equal(t, "21", p.sum())
	p.Wait(`$("#verdict").dataset.outcome == "P"`)
	assert.Contains(t, p.Text("#why"), "upper")
	assert.Contains(t, p.export("csv")[1], "4,5,lower")
	p.Click("#export-png")
	assert.Contains(t, p.Text("#export-note"), "WebGL")
}

func TestALostContextComesBack(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=1000&x=50&y=50&span=100")
	p.compute("2e8")
	sum := p.sum()
	p.Type("#bound", "12")
	p.Drag(500, 400, 440, 420, false)
	camera := p.state().Camera
	p.Run(`$("#zoom-in").click(); $("#plot canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	p.Wait(`$("#notice").textContent.includes("reset the graphics")`)
	assert.InDelta(t, camera.Span/2, p.state().Camera.Span, 0, "even the last zoom is kept")
	assert.Greater(t, count(p.picture(), render.Light.Ink), 100)
	assert.Equal(t, sum, p.sum())
	assert.Equal(t, []string{"12"}, p.Each("#bound", "value"))
}

// spyOnWorkers counts workers in window.started, and keeps the last to get a request in window.asked.
const spyOnWorkers = `window.started = 0; window.Worker = class extends Worker {
	constructor(url) { super(url); started++ }
	postMessage(message) { if (Array.isArray(message)) window.asked = this; super.postMessage(message) }
}`

func TestAWorkerThatDies(t *testing.T) {
	t.Parallel() // It mostly waits for the watchdog.
	p := open(t, "M=100", spyOnWorkers)
	p.Enter("#bound", "1e12")
	p.Wait(`$("#progress").value > 0`)
	p.Run("asked.terminate()")
	p.Wait(`$("#result").dataset.state == "error"`)
	assert.Contains(t, p.Text("#error"), "worker died")
	assert.Equal(t, "1164", p.sum())

	p.compute("1000")
	assert.Equal(t, "117002", p.sum())
	p.Run("asked.terminate()") // while it waits as the spare
	p.compute("10")
	assert.Equal(t, "21", p.sum())
}

func TestABurstOfRequestsStartsFewWorkers(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=100", spyOnWorkers)
	p.Run(`for (let m = 700; m <= 1000; m++) { $("#bound").value = m; $("#compute").click() }`)
	p.Settle()
	assert.Equal(t, "117002", p.sum())
	assert.Less(t, drive.Eval[int](p.Tab, "started"), 6)
}

func TestAWorkerThatRunsOutOfMemory(t *testing.T) {
	runInParallel(t)
	browser, err := drive.Launch("js-flags=--wasm-max-mem-pages=1200") // 79 MB
	require.NoError(t, err)
	t.Cleanup(browser.Close)
	p := blankIn(browser, t).follow("M=100")
	p.compute("1e12")
	assert.Contains(t, p.Text("#error"), "out of memory")
	assert.Equal(t, "1164", p.sum())
	p.compute("1000")
	assert.Equal(t, "117002", p.sum())
	p.Errors() // the worker's last words
}

func TestRandomActionsNeverShowAWrongResult(t *testing.T) {
	runInParallel(t)
	bounds := []string{"10", "100", "1000", "1e5", "3e6", "1e9", "bad"}
	presets := map[string]string{"standard": "1,1;1,2", "wythoff": "1,1", "nim": ""}
	isChecked := map[string]bool{}
	for seed := range int64(3) {
		p := open(t, "")
		p.Run(`window.seen = new Set(); new MutationObserver(() => $("#sum").dataset.value && seen.add(
			[$("#game").value, $("#move-set").value, $("#label").textContent, $("#sum").dataset.value].join("|"))
		).observe($("#result"), {subtree: true, attributes: true, childList: true})`)
		random := rand.New(rand.NewSource(seed))
		script := "(async () => {"
		for range 120 {
			switch random.Intn(8) {
			case 0:
				script += fmt.Sprintf(`$("#game-%s").click();`, []string{"three-heap", "two-pile"}[random.Intn(2)])
			case 1:
				script += fmt.Sprintf(`if ($("#game").value == "two-pile") $("#preset-%s").click();`, []string{"standard", "wythoff", "nim"}[random.Intn(len(presets))])
			case 2:
				script += `$("#cancel").click();`
			case 3:
				script += fmt.Sprintf(`$("#%s").click();`, []string{"fit", "reset", "zoom-out"}[random.Intn(3)])
			default:
				script += fmt.Sprintf(`$("#bound").value = %q; $("#compute").click();`, bounds[random.Intn(len(bounds))])
			}
			if wait := []int{-1, -1, 0, 5, 40, 200}[random.Intn(6)]; wait >= 0 {
				script += fmt.Sprintf("await new Promise((done) => setTimeout(done, %d));", wait)
			}
		}
		p.Run(script + "})()")
		p.compute("77")

		seen := drive.Eval[[]string](p.Tab, "[...seen]")
		assert.Greater(t, len(seen), 1)
		for _, line := range seen {
			if isChecked[line] {
				continue
			}
			isChecked[line] = true
			f := strings.Split(line, "|")
			s, _ := games.Parse("game=" + f[0] + "&moves=" + f[1])
			bound, _ := new(big.Int).SetString(strings.ReplaceAll(f[2][2:strings.Index(f[2], ")")], ",", ""), 10)
			total, err := solver.Sum(s.Solver(), bound, nil)
			require.NoError(t, err, line)
			assert.Equal(t, total.Sum.String(), f[3], line)
			assert.Equal(t, f[0] == "two-pile" && f[1] != presets["standard"], strings.Contains(f[2], "with"), line)
		}
	}
}

func TestManyRoundsLeakNothing(t *testing.T) {
	runInParallel(t)
	p := blank(t, `const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = async (...args) => { const i = await instantiate(...args); window.memory = i.exports.mem; return i }`)
	p.Resize(800, 500, 1)
	p.follow("M=100")
	rounds := func(n int) (wasm, heap, nodes float64) {
		p.Run(fmt.Sprintf(`(async () => {
			const until = async (holds) => { while (!holds()) await new Promise((done) => setTimeout(done, 2)) };
			for (let i = 0; i < %d; i++) {
				// Chromium lets a cancelled worker run on for two seconds, so only some of these sums are long.
				const long = i %% 20 == 19;
				$("#bound").value = long ? "1e9" : "1e5"; $("#compute").click();
				$(i %% 20 < 10 ? "#zoom-out" : "#zoom-in").click();
				if (long) await until(() => $("#plot").ariaBusy == "false");
				if ($("#result").dataset.state != "running") throw new Error("there is nothing to cancel");
				$("#cancel").click();
				$("#bound").value = 1000 + i; $("#compute").click();
				await until(() => $("#result").dataset.state == "done" && $("#plot").ariaBusy == "false");
			}
		})()`, n))
		drive.Call(p.Tab, heapprofiler.CollectGarbage, cdp.Empty{})
		return drive.Eval[float64](p.Tab, "memory.buffer.byteLength"), p.Metric("JSHeapUsedSize"), p.Metric("Nodes")
	}
	wasm, heap, nodes := rounds(60)
	laterWasm, laterHeap, laterNodes := rounds(140)
	assert.Less(t, laterWasm, wasm+8e6)
	assert.Less(t, laterHeap, heap+2e6)
	assert.Less(t, laterNodes, nodes+500)
	p.Until("one worker", func() bool { return p.Workers() <= 1 })
}

func TestAnyWindowSize(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1, 1, 1)
	for _, link := range []string{"M=1000&at=30,40", "M=1e6&view=residual&axis=log", "x=10^18&y=10^18&span=1e19"} {
		p.follow(link)
		for _, size := range [][2]int64{{94, 300}, {469, 123}, {470, 135}, {2400, 160}, {1280, 800}, {1, 1}} {
			p.Resize(size[0], size[1], 1)
			p.frames()
			p.Run(`$("#zoom-out").click(); $("#fit").click()`)
			p.Settle()
		}
	}
	p.Resize(1280, 800, 1)
	p.frames()
	p.Click("#reset")
	assert.Zero(t, differing(open(t, "").picture(), p.picture()))
}

func TestAHiddenTabFinishesItsSum(t *testing.T) {
	runInParallel(t)
	// A hidden tab gets no frames. Headless Chromium never hides one, so this holds them back.
	p := open(t, "M=100", `const request = requestAnimationFrame; window.held = [];
		window.requestAnimationFrame = (f) => window.hiding ? held.push(f) : request(f)`)
	drive.Call(p.Tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{})
	p.Enter("#bound", "1e9")
	p.Run(`window.hiding = true`)
	p.Wait("held.length")
	p.Run(`$("#zoom-in").click()`)
	p.Wait(`$("#sum").dataset.value == "115415472923050728"`)
	p.Run("window.hiding = false; held.forEach((f) => requestAnimationFrame(f))")
	p.Settle()
}
