//go:build browser

// Package browser tests the built page in Chromium. `make test` runs it.
package browser

import (
	"fmt"
	"image"
	"log"
	"net/http"
	"net/http/httptest"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/games/own"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/state"
	"coldmap/web/tools/drive"
)

const root = "../.."

var games = state.Games{threeheap.New(), twopile.New(), own.New()}

var (
	chromium *drive.Browser
	files    = http.FileServer(http.Dir(root))
	site     string
)

// lateOptimising lets a WebAssembly function run far longer than usual before Chromium optimises it, which the loops
// of a long sum still do. A test's page is gone before the rest could pay, and compiling that is over a third of the work.
const lateOptimising = "js-flags=--wasm-tiering-budget=1000000000"

func TestMain(m *testing.M) {
	var err error
	chromium, err = drive.Launch(lateOptimising)
	if err != nil {
		log.Fatal(err)
	}
	defer chromium.Close()
	site = "http://" + serve(files)
	m.Run()
}

// processors holds one token for each test that is running in parallel and needs a processor.
var processors = make(chan struct{}, runtime.NumCPU())

// runInParallel runs the test beside others, with at most one for each processor.
// A test that uses the clipboard, or that races a timer of the page, must not call it.
func runInParallel(t *testing.T) {
	t.Parallel()
	processors <- struct{}{}
	t.Cleanup(func() { <-processors })
}

func serve(handler http.Handler) string { return httptest.NewServer(handler).Listener.Addr().String() }

// A page is a tab that must end its test with a clean console.
type page struct {
	*drive.Tab
	t *testing.T
}

func blank(t *testing.T, scripts ...string) page { return blankIn(chromium, t, scripts...) }

func blankIn(browser *drive.Browser, t *testing.T, scripts ...string) page {
	p := page{browser.NewTab(t, scripts...), t}
	t.Cleanup(func() {
		assert.Empty(t, p.Errors(), "console")
		p.Close()
	})
	return p
}

func open(t *testing.T, link string, scripts ...string) page {
	return blank(t, scripts...).follow(link)
}

// follow opens a link as if it were pasted.
func (p page) follow(link string) page {
	p.Go(site + "/#" + link)
	p.frames()
	p.Settle()
	return p
}

// frames lets events and resizes reach the page.
func (p page) frames() {
	p.Wait(`document.readyState == "complete" && $("#plot")`)
	p.Run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}

func (p page) compute(bound string) {
	p.Enter("#bound", bound)
	p.Settle()
}

func (p page) verdict() string { return p.Data("#verdict", "outcome") }
func (p page) sum() string     { return p.Data("#sum", "value") }
func (p page) status() string  { return p.Data("#result", "state") }

// link returns the address, once it has had its rest. Timers fire in order, so this waits out the page's own.
func (p page) link() string {
	return drive.Eval[string](p.Tab, `new Promise((done) => setTimeout(() => done(location.hash.slice(1)), 350))`)
}

func (p page) state() state.State {
	s, ignored := games.Parse(p.link())
	require.Empty(p.t, ignored)
	return s
}

// A view finds cells in the window from the address alone, the way that the docs describe.
type view struct {
	render.Camera
	drive.Box
}

func (p page) view() view { return view{p.state().Camera, p.Box("#plot")} }

func (v view) cell() float64 { return v.Width / v.Span }

func (v view) point(x, y int64) (float64, float64) {
	return v.Box.X + v.Width/2 + (float64(x-v.Camera.X.Cell)-v.Camera.X.Frac)*v.cell(),
		v.Box.Y + v.Height/2 - (float64(y-v.Camera.Y.Cell)-v.Camera.Y.Frac)*v.cell()
}

func (p page) clickCell(x, y int64) {
	px, py := p.view().point(x, y)
	p.ClickAt(px, py, 1)
}

func (p page) cellAt(x, y float64) string {
	p.Move(x, y)
	return p.Data("#cursor", "cell")
}

// picture returns the plot's pixels, at a pixel ratio of 1.
func (p page) picture() []render.Colour {
	p.Move(1, 1)
	p.Run("document.activeElement.blur()")
	p.Settle()
	box, shot := p.Box("#plot"), p.Screenshot()
	pixels := make([]render.Colour, 0, int(box.Width*box.Height))
	for y := box.Y + 4; y < box.Y+box.Height-4; y++ {
		for x := box.X + 4; x < box.X+box.Width-4; x++ {
			pixels = append(pixels, colourAt(shot, x, y))
		}
	}
	return pixels
}

func colourAt(picture image.Image, x, y float64) render.Colour {
	r, g, b, _ := picture.At(int(x), int(y)).RGBA()
	return render.Colour(r>>8<<16 | g>>8<<8 | b>>8)
}

// differing counts the pixels in which two pictures differ visibly.
func differing(a, b []render.Colour) (n int) {
	for i := range a {
		if !near(a[i], b[i]) {
			n++
		}
	}
	return n
}

func near(c, d render.Colour) bool {
	r, g, b := c.RGB()
	s, h, e := d.RGB()
	return max(r, s)-min(r, s) <= 6 && max(g, h)-min(g, h) <= 6 && max(b, e)-min(b, e) <= 6
}

func count(pixels []render.Colour, c render.Colour) (n int) {
	for _, pixel := range pixels {
		if near(pixel, c) {
			n++
		}
	}
	return n
}

func cell(x, y int64) string { return fmt.Sprint(x, ",", y) }
