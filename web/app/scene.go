// This file gathers what the components point out on the plot, and is how the screen reaches the scene.

package app

import (
	"coldmap/game"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/app/match"
	"coldmap/web/app/plot"
	"coldmap/web/app/steps"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// Scene returns what the screen should show.
func (a *App) Scene() render.Scene { return a.plot.Scene() }

// Drawn tells the app that the scene is on the screen, perhaps not yet in full detail.
func (a *App) Drawn(complete bool) {
	a.plot.Drawn(complete)
	a.showPlot()
}

// Resize tells the app that the display may have changed.
func (a *App) Resize(display plot.Display) {
	a.apply(incidental, func() { a.plot.Resize(&a.state, display) })
}

// NoGraphics tells the app that there will be no frames.
func (a *App) NoGraphics() { a.apply(incidental, a.plot.NoWebGL) }

// presentingScale is how much larger the plot's type is while presenting.
const presentingScale = 1.4

func (a *App) style() render.Style {
	style := render.Style{Theme: render.Light, Hidden: a.state.Hidden}
	if a.chrome.Dark(a.plot.SystemDark()) {
		style.Theme = render.Dark
	}
	if a.state.Presenting && a.plot.Viewport(a.state).W > narrowPlot {
		style.TypeScale = presentingScale
	}
	return style
}

// narrowPlot is the width up to which a plot has no room for larger type.
const narrowPlot = 640

// overlays points out the step of the construction, the match in play, or else the
// inspected position, and any faults of a compared list.
func (a *App) overlays(s state.State, style render.Style) plot.Overlays {
	var notes render.Notes
	step, stepping := steps.Current(s)
	switch {
	case stepping && s.View == state.Grid:
		notes = stepNotes(s, step, style)
	case s.Playing():
		notes = positionNotes(s, match.Current(s), a.match.Hinting())
		notes.Targets = true
	case s.At != nil:
		notes = positionNotes(s, backend.SelectionOf(s).DisplayedSizes(), true)
	}
	if report := a.comparison.Report(); report != nil && !s.Playing() {
		notes.Wrong = cellsOf(s, report.Wrong)
		notes.Missing, notes.Entering = cellsOf(s, report.Missing), report.MissingAreEntering
	}
	if !s.Playing() && a.editor.Fault(s) == "" {
		notes.Counterexample = cellsOf(s, a.search.Counterexamples())
	}
	return plot.Overlays{Appearance: backend.Appearance{Style: style, HighlightedRow: a.why.Lit()}, Notes: notes}
}

func stepNotes(s state.State, step backend.Step, style render.Style) render.Notes {
	notes := render.Notes{Chosen: []render.Cell{step.Found}, Crossed: step.Rejected}
	notes.Rays = s.Game.(backend.Construction).ForbiddenRays(step.Found, style)
	if s.At != nil {
		cell, _ := backend.Of(s).Cell(s, backend.SelectionOf(s).DisplayedSizes())
		notes.Ringed = []render.Cell{cell}
	}
	return notes
}

// positionNotes marks a position with the lines of its moves, and perhaps with those that win.
func positionNotes(s state.State, sizes backend.Sizes, withWinning bool) render.Notes {
	g := backend.Of(s)
	from, placed := g.Cell(s, sizes)
	if !placed {
		return render.Notes{}
	}
	notes := render.Notes{Chosen: []render.Cell{from}, Rays: g.Rays(s, sizes)}
	if !withWinning {
		return notes
	}
	verdict, _ := solver.Judge(s.Solver(), sizes...) // There are no destinations until they are built.
	if projector, ok := g.(backend.Projector); ok && verdict.Losing {
		// Any of its dots may have been clicked.
		notes.Chosen = append(notes.Chosen, projector.DuplicateCells(s, sizes)...)
	}
	for _, destination := range verdict.Destinations {
		for _, way := range destination.Ways {
			if to, placed := g.Cell(s, way.Left); placed {
				notes.Moves = append(notes.Moves, render.Move{From: from, To: to})
			}
		}
	}
	return notes
}

func cellsOf(s state.State, positions []game.Position) []render.Cell {
	var cells []render.Cell
	for _, p := range positions {
		if cell, placed := backend.Of(s).Cell(s, p.Sizes()); placed {
			cells = append(cells, cell)
		}
	}
	return cells
}

// captionOf says what a state's picture shows.
func captionOf(s state.State) (title, detail string) {
	if s.Tool == state.Steps && s.View == state.Grid {
		return "The losing positions found so far", "A coloured cell has a move to one of them. The crosses are this step’s rejected cells."
	}
	return backend.ViewOf(s).Title, backend.ViewOf(s).Detail
}

// showCaption writes the two lines above the plot.
func (a *App) showCaption() {
	title, detail := a.plot.Amend(captionOf(a.state))
	if a.state.Playing() {
		title, detail = a.match.Caption(a.state)
	}
	if a.editor.Fault(a.state) != "" {
		detail = "The rules have a mistake, so this is still the last good game."
	}
	a.page.Text("caption-title", title)
	a.page.Text("caption-detail", detail)
}
