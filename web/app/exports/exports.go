// Package exports saves files. Each one that is asked for waits its turn, so none is lost to a later one.
package exports

import (
	"slices"

	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
)

// A Host is the part of the browser that exports need.
type Host interface {
	host.Desktop
	host.Screen
}

// A Supply says how far the data for a picture is.
type Supply interface {
	Satisfies(backend.DataRequest) bool
	IsLoading() bool
}

// Exports is the component.
type Exports struct {
	host      Host
	pool      *pool.Pool
	changed   func()
	downloads []*download
	task      *pool.Task // for the first download of rows that is not over
}

// A download is one file that has been asked for.
type download struct {
	name    string
	rows    *Rows    // if a worker writes it
	picture *Picture // if it is a PNG that has not been drawn
	begun   bool
	failed  bool
	outcome string // empty until the download is over
}

func (d *download) over() bool { return d.outcome != "" }

func (d *download) end(outcome string) {
	d.outcome = outcome
	d.picture = nil // It would keep its game's data in memory.
}

func (d *download) fail(why string) {
	d.end(d.name + " was not saved: " + why + ".")
	d.failed = true
}

// Rows describes a file that a worker writes.
type Rows struct {
	Request job.Request
	// Remark returns anything that must be said about a file of so many rows. It may be nil.
	Remark func(rows int64) string
}

// A Picture describes a PNG.
type Picture struct {
	Game backend.Game
	// LayOut returns the poster as it would be drawn now, and what it needs. Both can change as data arrives.
	LayOut func() (render.Poster, backend.DataRequest)
}

// New returns the component with no downloads. It calls changed when a PNG has been drawn.
func New(h Host, p *pool.Pool, changed func()) *Exports {
	return &Exports{host: h, pool: p, changed: changed}
}

// AskRows asks for a file of rows.
func (c *Exports) AskRows(name string, rows Rows) { c.add(&download{name: name, rows: &rows}) }

// AskPicture asks for a PNG.
func (c *Exports) AskPicture(name string, picture Picture) {
	c.add(&download{name: name, picture: &picture})
}

// Refuse says why a file cannot be made.
func (c *Exports) Refuse(why error) { c.add(&download{outcome: spell.Sentence(why), failed: true}) }

// add queues a download, unless the same rows are under way already.
func (c *Exports) add(d *download) {
	c.ClearFinished()
	isRepeat := func(other *download) bool { return other.rows != nil && other.name == d.name && !other.over() }
	if !slices.ContainsFunc(c.downloads, isRepeat) {
		c.downloads = append(c.downloads, d)
	}
}

// ClearFinished forgets the outcomes of earlier downloads, unless some are still under way.
func (c *Exports) ClearFinished() {
	if !c.busy() {
		c.downloads = nil
	}
}

func (c *Exports) busy() bool {
	return slices.ContainsFunc(c.downloads, func(d *download) bool { return !d.over() })
}

// Cancel gives up every download that is not over.
func (c *Exports) Cancel() {
	for _, d := range c.downloads {
		if !d.over() {
			d.end("The export of " + d.name + " was cancelled.")
		}
	}
}

// DataRequests returns what the pictures that wait need of a game.
func (c *Exports) DataRequests(g backend.Game) []backend.DataRequest {
	var requests []backend.DataRequest
	for _, d := range c.downloads {
		if d.picture != nil && d.picture.Game == g {
			_, request := d.picture.LayOut()
			requests = append(requests, request)
		}
	}
	return requests
}

// Reconcile begins each download whose turn has come.
func (c *Exports) Reconcile(g backend.Game, supply Supply) {
	writing := slices.IndexFunc(c.downloads, func(d *download) bool { return d.rows != nil && !d.over() })
	switch {
	case writing < 0:
		c.task.Stop()
	case !c.downloads[writing].begun:
		c.write(c.downloads[writing])
	}
	for _, d := range c.downloads {
		if d.picture != nil {
			c.print(d, g, supply)
		}
	}
}

func (c *Exports) write(d *download) {
	d.begun = true
	c.task = c.pool.Start(d.rows.Request, pool.Listener{Done: func(reply job.Reply, err error) {
		var rows int64
		if err == nil {
			rows, err = job.DecodeRows(reply.Text)
		}
		if err != nil {
			d.fail(err.Error())
			return
		}
		c.host.Download(reply.File, d.name)
		d.end("Saved " + d.name + ": " + spell.Plural(rows, "row") + " in " + spell.Duration(reply.Took) + ".")
		if d.rows.Remark != nil {
			d.outcome += d.rows.Remark(rows)
		}
	}})
}

// print draws a picture, unless data for it is still to come.
func (c *Exports) print(d *download, g backend.Game, supply Supply) {
	poster, request := d.picture.LayOut()
	switch {
	case d.picture.Game != g:
		d.fail("the game changed before all of it was built")
	case supply.Satisfies(request):
		d.picture = nil
		c.host.Print(poster, func(file job.File, err error) {
			c.finishPicture(d, file, err)
			c.changed()
		})
	case !supply.IsLoading():
		d.fail("part of it is not built yet. Build the hatched part, or zoom in, and export it again")
	}
}

func (c *Exports) finishPicture(d *download, file job.File, err error) {
	switch {
	case d.over(): // It was cancelled meanwhile.
	case err != nil:
		d.fail(err.Error())
	default:
		c.host.Download(file, d.name)
		d.end("Saved " + d.name + ".")
	}
}

// Show writes a line for each download.
func (c *Exports) Show(page *markup.Page) {
	var lines []markup.HTML
	for _, d := range c.downloads {
		var class markup.Attrs
		if d.failed {
			class = markup.Class("problem")
		}
		lines = append(lines, markup.P(class, c.report(d)))
	}
	page.HTML("export-note", lines)
	page.SetVisible("exporting", c.busy())
	page.Set("export-progress", "value", c.task.Fraction())
}

func (c *Exports) report(d *download) string {
	switch {
	case d.over():
		return d.outcome
	case d.rows == nil:
		return "Drawing " + d.name + "…"
	case d.begun:
		return "Writing " + d.name + ": " + c.task.Progress()
	}
	return d.name + " is waiting its turn."
}
