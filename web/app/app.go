// Package app is the page's logic. It reaches the browser only through a
// [host.Host], so it runs in plain tests, and it knows the games only as back ends.
//
// Everything happens in three phases:
//
//  1. An action changes the state, or tells a component what the user wants.
//  2. Reconciling starts and stops whatever that calls for: the sum, the plot's data, the computer's move.
//  3. Showing writes the page and the scene, and changes nothing.
//
// A reply from a worker, or a timer, begins at the second phase. Each component
// is a package under this one, and keeps its own state.
package app

import (
	"time"

	"coldmap/web/app/chrome"
	"coldmap/web/app/comparison"
	"coldmap/web/app/editor"
	"coldmap/web/app/exports"
	"coldmap/web/app/history"
	"coldmap/web/app/inspector"
	"coldmap/web/app/match"
	"coldmap/web/app/plot"
	"coldmap/web/app/search"
	"coldmap/web/app/steps"
	"coldmap/web/app/sums"
	"coldmap/web/app/supply"
	"coldmap/web/app/tour"
	"coldmap/web/app/why"
	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// An App is the page: one state, and the components that act on it and show it.
type App struct {
	host  host.Host
	page  *markup.Page
	state state.State
	saved *savedViewpoint // nil if the state holds the viewpoint that the user last chose

	form        form
	messages    messages
	clicks      clicks
	pendingCopy string // the id of the number to copy once there is a result
	// exampleRules are those of an example whose inherited bound is not checked yet, or zero.
	exampleRules state.Rules
	// resultScrollDeadline is the time until which a result that arrives is scrolled to, or zero.
	resultScrollDeadline time.Time

	chrome     *chrome.Chrome
	comparison *comparison.Comparison
	editor     *editor.Editor
	exports    *exports.Exports
	guide      *tour.Guide
	history    *history.History
	inspector  inspector.Inspector
	match      match.Match
	plot       *plot.Plot
	search     *search.Search
	steps      *steps.Steps
	sums       *sums.Sums
	supply     *supply.Supply
	why        *why.Why
}

var (
	_ inspector.Camera = (*plot.Plot)(nil)
	_ match.Camera     = (*plot.Plot)(nil)
	_ steps.Camera     = (*plot.Plot)(nil)
	_ exports.Supply   = (*supply.Supply)(nil)
)

// A Start is what the page finds when it loads.
type Start struct {
	Games   []backend.Game
	Link    string
	Saved   []string // what [host.History.Record] last gave for the link, if anything
	Display plot.Display
}

// New opens the page.
func New(h host.Host, start Start) *App {
	a := &App{host: h, page: markup.NewPage(h), form: newForm(start.Games), messages: messages{}}
	workers := pool.New(h, a.workerReplied)
	a.chrome = chrome.New(h, a.update)
	a.comparison = comparison.New(workers, h)
	a.editor = editor.New(a.page)
	a.exports = exports.New(h, workers, a.update)
	a.guide = tour.New(start.Games)
	a.history = history.New(h, historyView{a})
	a.plot = plot.New(h, start.Display, a.showPlot)
	a.search = search.New(workers)
	a.steps = steps.New(h, a.stepByItself)
	a.sums = sums.New(workers)
	a.supply = supply.New(workers, h, func() { a.workerReplied(false) })
	a.why = why.New(workers)
	a.load(start.Link, start.Saved)
	return a
}

// update runs the second and the third phase.
func (a *App) update() {
	a.reconcile()
	a.show()
}

// workerReplied brings the page up to date with a job. What a job has found is saved at once, for a reload.
func (a *App) workerReplied(finished bool) {
	wasPlaying := a.state.Playing()
	a.update()
	a.scrollTo(a.takeArrivedResult()...)
	if a.state.Playing() && !wasPlaying { // The match of a link has waited for the search.
		a.scrollTo(a.subjects()...)
	}
	if finished {
		a.history.Save()
	} else {
		a.history.ChangedInBackground()
	}
}

// reconcile starts and stops what the state and the components call for. Those that
// can move the camera come before the data that the camera needs.
func (a *App) reconcile() {
	s := &a.state
	if fault := a.editor.Fault(*s); fault != a.messages[rulesField].text {
		a.messages.set(rulesField, fault)
	}
	if a.search.Reconcile(s) {
		a.applyPattern()
	}
	a.fitBoundToExample()
	a.restoreViewpoint()
	a.reconcileSums()
	a.finishCopy()
	a.why.Reconcile(*s, a.sums.Shown(*s))
	a.match.Reconcile(s, a.plot)
	a.messages.report(pairField, a.inspector.Reconcile(s, a.plot))
	a.steps.Reconcile(s, a.plot)
	a.comparison.Reconcile(s, a.plot)
	a.plot.SetOverlays(a.overlays(*s, a.style()))
	a.reconcilePlot()
	a.exports.Reconcile(backend.Of(*s), a.supply)
}

// reconcilePlot gets the data that is needed, and brings the scene up to date. It
// is all that a pan or a zoom calls for.
func (a *App) reconcilePlot() {
	a.plot.FollowBound(&a.state)
	g := backend.Of(a.state)
	request := backend.DataRequest{State: a.state, Query: a.inspector.Query()}
	if a.plot.Visible(a.state) {
		request.View = a.plot.Viewport(a.state)
	}
	a.supply.Reconcile(g, append(a.exports.DataRequests(g), request))
	a.plot.Reconcile(a.state, a.supply.Version())
}

// show writes the whole page. Only what differs from before reaches the browser.
func (a *App) show() {
	page, s := a.page, a.state
	a.chrome.Show(page, s, a.plot.SystemDark())
	a.guide.Show(page, s)
	a.form.show(page, s, a.messages.textOf(boundField) != "")
	a.editor.Show(s)
	a.sums.Show(page, s, a.sumsForm())
	a.search.Show(page, s, a.editor.Fault(s) != "")
	a.inspector.Show(page, s)
	a.why.Show(page, s)
	a.steps.Show(page, s)
	a.match.Show(page, s)
	a.comparison.Show(page, s)
	a.exports.Show(page)
	a.showExportOptions()
	a.plot.ShowControls(page, s)
	a.showPlot()
}

// showPlot writes what lies on and around the plot.
func (a *App) showPlot() {
	a.showCaption()
	a.messages.show(a.page)
	a.supply.Show(a.page)
	a.plot.Show(a.page, a.state, a.supply.IsLoading())
}
