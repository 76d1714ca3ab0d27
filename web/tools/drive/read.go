package drive

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A command or a wait counts as stuck after this long. One command may run a script that times a long sum.
const (
	commandPatience = 3 * time.Minute
	waitPatience    = 90 * time.Second
)

func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, commandPatience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](tab *Tab, action chromedp.Action[T]) T {
	result, err := try(tab, action)
	require.NoError(tab.t, err)
	return result
}

func evaluate[T any](script string) chromedp.Action[T] {
	return chromedp.Evaluate[T]("{ const $ = (s) => document.querySelector(s); "+script+" }", chromedp.EvalAwaitPromise)
}

// Eval returns the value of a script, once any promise has settled. In the script, $ finds an element.
func Eval[T any](tab *Tab, script string) T { return run(tab, evaluate[T](script)) }

// Run runs a script.
func (tab *Tab) Run(script string) { Eval[chromedp.Void](tab, script) }

// Until waits for a condition in Go.
func (tab *Tab) Until(what string, holds func() bool) {
	deadline := time.Now().Add(waitPatience)
	for !holds() {
		if time.Now().After(deadline) {
			require.Fail(tab.t, "waited in vain for "+what, "console: %q", tab.Errors())
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// Wait waits for an expression to be true. The page may reload meanwhile.
func (tab *Tab) Wait(expression string) {
	tab.Until(expression, func() bool {
		holds, _ := try(tab, evaluate[bool]("Boolean("+expression+")"))
		return holds
	})
}

// Settle waits until the page has loaded, the sum and any search have ended, and the picture is complete.
// It fails at once if the page's program has stopped or could not load.
func (tab *Tab) Settle() {
	const settled = `$("#loading").hidden && $("#plot").ariaBusy == "false" && $("#result").dataset.state != "running"` +
		` && $("#pattern").dataset.status != "searching"`
	const failure = `$("#retry").hidden ? "" : $("#loading-status").textContent`
	tab.Wait(settled + " || (" + failure + ")")
	message, _ := try(tab, evaluate[string](failure)) // The page may be reloading.
	require.Empty(tab.t, message, "the page does not run")
}

// Text returns the text of an element.
func (tab *Tab) Text(selector string) string {
	return Eval[string](tab, fmt.Sprintf("$(%q).textContent", selector))
}

// Data returns a data attribute of an element, or nothing.
func (tab *Tab) Data(selector, name string) string {
	return Eval[string](tab, fmt.Sprintf(`$(%q).dataset[%q] ?? ""`, selector, name))
}

// Each returns a property, such as "dataset.to", of every element that matches.
func (tab *Tab) Each(selector, property string) []string {
	return Eval[[]string](tab, fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.%s)", selector, property))
}

// A Box is an element's place in the window.
type Box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// Box returns an element's place.
func (tab *Tab) Box(selector string) Box {
	return Eval[Box](tab, fmt.Sprintf("$(%q).getBoundingClientRect().toJSON()", selector))
}

// Screenshot returns the window, in device pixels.
func (tab *Tab) Screenshot() image.Image {
	picture, err := png.Decode(bytes.NewReader(Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)}).Data))
	require.NoError(tab.t, err)
	return picture
}

// Metric returns one of Chromium's counters, such as "TaskDuration" or "JSHeapUsedSize".
func (tab *Tab) Metric(name string) float64 {
	Call(tab, performance.Enable, performance.EnableParams{})
	for _, metric := range Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == name {
			return metric.Value
		}
	}
	require.Fail(tab.t, "no such metric", name)
	return 0
}
