package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/app/plot"
	"coldmap/web/backend"
	"coldmap/web/games/own"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/host"
	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/state"
)

// A page is the app in a fake browser, used as a person would: through the elements of index.html.
type page struct {
	*fake.Browser
	app *App
	t   require.TestingT
}

var (
	games   = []backend.Game{threeheap.New(), twopile.New(), own.New()}
	desktop = plot.Display{Size: render.Size{W: 800, H: 540}, Ratio: 1}
)

// runner searches each text of rules only once, since most tests open the same few.
var runner = func() job.Runner {
	r := backend.NewRunner(games)
	search, results := r.Special["own"][backend.SearchJob], map[string][]byte{}
	r.Special["own"][backend.SearchJob] = func(j job.Job) (_ string, err error) {
		key, send := fmt.Sprint(j.Request.Effort, j.Request.Moves), j.Segment
		j.Segment = func(data []byte) error {
			results[key] = data
			return nil
		}
		if results[key] == nil {
			_, err = search(j)
		}
		return "", errors.Join(err, send(results[key]))
	}
	return r
}()

// load starts the page, and lets nothing happen yet.
func load(t require.TestingT, entry fake.Entry, display plot.Display) page {
	browser := fake.New(t, "../../index.html", runner, entry)
	return page{browser, New(browser, Start{Games: games, Link: entry.Link, Saved: entry.Saved, Display: display}), t}
}

// open opens a link, and lets the page come to rest.
func open(t require.TestingT, link string) page {
	return load(t, fake.Entry{Link: link}, desktop).rest()
}

// rest lets the jobs finish, the plot be drawn and the address be written.
func (p page) rest() page {
	p.Pass(400 * time.Millisecond)
	p.app.Drawn(true)
	p.Pass(400 * time.Millisecond)
	return p
}

// click clicks an element, which must be in sight.
func (p page) click(selector string) {
	require.True(p.t, p.Visible(selector), "%s is hidden", selector)
	p.activate(p.One(selector))
}

// activate asks for the action that a click on an element would.
func (p page) activate(element *goquery.Selection) {
	switch {
	case element.Is("[type=submit]"):
		p.app.Do(element.Closest("form").AttrOr("data-submit", ""), "")
	case element.Is("[type=radio]"):
		p.app.Do(element.Closest("[data-change]").AttrOr("data-change", ""), element.AttrOr("value", ""))
	default:
		p.app.Do(element.AttrOr("data-click", ""), element.AttrOr("data-arg", ""))
	}
}

// write replaces the text in a field.
func (p page) write(id, text string) {
	p.Set(id, host.Value, text)
	if action := p.Attr("#"+id, "data-input"); action != "" {
		p.app.Do(action, "")
	}
}

// change writes in a field and leaves it, or picks an option.
func (p page) change(id, text string) {
	p.write(id, text)
	if action := p.One("#"+id).Closest("[data-change]").AttrOr("data-change", ""); action != "" {
		p.app.Do(action, text)
	}
}

// enter writes in a field and presses Enter.
func (p page) enter(id, text string) {
	p.write(id, text)
	p.app.Do(p.One("#"+id).Closest("form").AttrOr("data-submit", ""), "")
}

func (p page) compute(bound string) {
	p.enter("bound", bound)
	p.rest()
}

func (p page) preset(name string) {
	p.click("#menu-named summary")
	p.click("#preset-" + name)
}

func (p page) back() {
	p.Current--
	p.app.Open(p.Entries[p.Current].Link, p.Entries[p.Current].Saved)
}

func (p page) link() string {
	p.rest()
	return p.Entries[p.Current].Link
}

func (p page) sum() string     { return p.Attr("#sum", "data-value") }
func (p page) status() string  { return p.Attr("#result", "data-state") }
func (p page) verdict() string { return p.Attr("#verdict", "data-outcome") }

func (p page) isOutOfDate() bool { return p.One("#result").Is("[data-earlier]") }

func (p page) state() state.State { return p.app.state }

func (p page) point(x, y int64) render.Point {
	scene := p.app.Scene()
	return scene.Point(render.Cell{X: x, Y: y})
}

func (p page) inView(x, y int64) bool {
	at, size := p.point(x, y), p.app.Scene().View.Size
	return at.X > 0 && at.X < size.W && at.Y > 0 && at.Y < size.H
}

func (p page) clickAt(at render.Point) {
	p.app.Press(plot.Pointer{ID: 1, At: at})
	p.app.Release(plot.Pointer{ID: 1, At: at})
}

func (p page) clickCell(x, y int64) { p.clickAt(p.point(x, y)) }

func (p page) doubleClick(at render.Point) {
	p.clickAt(at)
	p.Pass(150 * time.Millisecond)
	p.clickAt(at)
	p.app.DoubleClick(plot.Pointer{At: at})
}

// held is a job that waits for the test.
type held struct {
	worker  *fake.Worker
	request job.Request
}

// hold keeps back every later job of a kind. It returns where the latest is noted.
func (p page) hold(kind job.Kind) *held {
	latest := new(held)
	p.Intercept = func(w *fake.Worker, r job.Request) bool {
		if r.Kind == kind {
			*latest = held{w, r}
		}
		return r.Kind == kind
	}
	return latest
}

func (h *held) release() { h.worker.Do(h.request) }
