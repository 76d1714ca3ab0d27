// This file holds the actions of the export menu, and the figure that is printed.

package app

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/solver/export"
	"coldmap/web/app/exports"
	"coldmap/web/app/plot"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

func (a *App) export(kind string) {
	if a.pointToMistake("nothing was exported") {
		return
	}
	var err error
	switch kind {
	case "csv":
		a.exportList(export.Positions, export.CSV, "")
	case "bfile":
		a.exportList(export.Positions, export.BFile, a.page.Value("column"))
	case "table-csv":
		a.exportList(export.Sums, export.CSV, "")
	case "table-bfile":
		a.exportList(export.Sums, export.BFile, a.page.Value("table-column"))
	case "grundy":
		err = a.exportGrundy(export.CSV)
	case "grundy-bfile":
		err = a.exportGrundy(export.BFile)
	case "png":
		err = a.exportPicture()
	}
	if err != nil {
		a.exports.Refuse(err)
	}
}

// exported returns the state that every file is made from. Its bound is that of the result on show, if there is one.
func (a *App) exported() state.State {
	s := a.state
	if shown := a.sums.Shown(s); shown != nil {
		s.Bound, s.Method = shown.Bound, shown.RequestedMethod
	}
	return s
}

func (a *App) exportList(contents export.Contents, format export.Format, column string) {
	s := a.exported()
	request := job.NewRequest(job.List, s.Solver(), s.Bound.Value)
	request.Contents = contents
	request.Format = format
	request.Column = column
	rows := exports.Rows{Request: request}
	if shown := a.sums.Shown(s); shown != nil && contents == export.Positions && solver.Heaps(s.Solver()) > 1 {
		rows.Remark = func(written int64) string {
			if fmt.Sprint(written) == shown.Count {
				return ""
			}
			return " The next term may lie past the bound, and a b-file cannot skip a term, so it ends there."
		}
	}
	a.exports.AskRows(job.ListFile(s.Solver(), request).Name(), rows)
}

func (a *App) exportGrundy(format export.Format) error {
	largest, err := typed.Whole(a.page.Value("grundy-size"), a.state.Solver().Facts().GrundyLimit)
	if err != nil {
		return fmt.Errorf("sizes of the matrix: %w", err)
	}
	g := a.state.Solver()
	request := job.NewRequest(job.Grundy, g, big.NewInt(largest))
	request.Heap = a.state.Heap
	request.Fixed = a.state.FixedHeap()
	request.Format = format
	a.exports.AskRows(job.MatrixFile(g, request).Name(), exports.Rows{Request: request})
	return nil
}

// downloadPatternFile saves one of the files of the Pattern tab.
func (a *App) downloadPatternFile(name string) {
	if content, found := a.search.File(name); found && !a.pointToMistake("nothing was exported") {
		a.host.Download(content, name)
		a.chrome.Toast("Saved " + name + ".")
	}
}

func (a *App) exportPicture() error {
	if a.plot.LacksWebGL() {
		return errors.New("a PNG needs the plot, which needs WebGL 2")
	}
	width, err := a.posterSide("width")
	if err != nil {
		return err
	}
	height, err := a.posterSide("height")
	if err != nil {
		return err
	}
	s := a.exported()
	scene, heading := a.paperScene(), headingOf(s)
	name := export.Stem(s.Solver(), s.Bound.Value) + "-" + string(s.View) + ".png"
	a.exports.AskPicture(name, exports.Picture{Game: backend.Of(s), LayOut: func() (render.Poster, backend.DataRequest) {
		poster := layOutPoster(heading, func(h render.Heading) render.Poster { return render.NewPoster(scene(), h, width, height) })
		return poster, backend.DataRequest{State: s, View: poster.View}
	}})
	return nil
}

// paperScene returns a function that makes the plot's scene for paper, which is white whatever the theme.
func (a *App) paperScene() func() render.Scene {
	s := a.exported()
	return a.plot.Snapshot(s, a.overlays(s, render.Style{Theme: render.Light, Hidden: s.Hidden}))
}

// headingOf names what a state's picture shows, for a reader who cannot see the page's controls.
func headingOf(s state.State) render.Heading {
	view := backend.ViewOf(s)
	title := cmp.Or(backend.Of(s).Texts().Title, s.Solver().Facts().Title)
	if !s.Variant().IsDefault() && !s.Game.Spec().Typed {
		title += ", moves " + cmp.Or(s.Variant().Moves, "none")
	}
	title += ": " + view.Label + " view"
	if slices.Contains(view.Controls, backend.HeapControl) {
		title += ", with " + cmp.Or(s.FixedHeap(), "one heap") + " fixed at " + spell.Grouped(s.Heap)
	}
	caption, detail := captionOf(s)
	if s.Method == solver.MethodConjecture {
		detail += " " + s.Solver().Label(s.Bound.String()) + " rests on a conjecture, but only solved positions are drawn."
	}
	return render.Heading{Title: title, Subtitle: caption + ". " + detail}
}

// layOutPoster calls layOut with heading, and again with an amended one if the poster's dots stand for cubes of cells.
func layOutPoster(heading render.Heading, layOut func(render.Heading) render.Poster) render.Poster {
	poster := layOut(heading)
	if space := poster.View.Space; space == nil || space.Grain(poster.View) == "" {
		return poster
	}
	heading.Subtitle = plot.AmendForCubes(heading.Subtitle)
	return layOut(heading)
}

func (a *App) posterSide(name string) (int, error) {
	side, err := typed.Whole(a.page.Value("png-"+name), render.MaxPosterSide)
	if err == nil && side < render.MinPosterSide {
		err = fmt.Errorf("%d is below the least, %d", side, render.MinPosterSide)
	}
	if err != nil {
		return 0, fmt.Errorf("the PNG’s %s: %w", name, err)
	}
	return int(side), nil
}

// Figure returns the poster that the page is printed with, and false if there can be none.
func (a *App) Figure() (render.Poster, bool) {
	scene := a.paperScene()
	return layOutPoster(headingOf(a.state), func(h render.Heading) render.Poster { return render.NewFigure(scene(), h) }), !a.plot.LacksWebGL()
}

// showExportOptions writes what the export menu and the printed page say of the game.
func (a *App) showExportOptions() {
	s := a.exported()
	for id, contents := range map[string]export.Contents{"column": export.Positions, "table-column": export.Sums} {
		var options []markup.HTML
		for _, column := range export.Columns(s.Solver(), contents) {
			options = append(options, markup.El("option", column))
		}
		a.page.HTML(id, options)
	}
	subject, isOneHeap := s.Solver().Label(s.Bound.String()), solver.Heaps(s.Solver()) == 1
	if isOneHeap {
		subject += ", as single heaps"
	}
	a.page.Text("export-subject", subject)
	a.page.SetVisible("export-grundy-bfile", isOneHeap)

	fixed := ""
	if solver.Heaps(s.Solver()) > 2 {
		fixed = ", with " + cmp.Or(s.FixedHeap(), "one heap") + " at " + spell.Grouped(s.Heap)
	}
	a.page.Text("grundy-subject", fixed)

	words := backend.Of(s).Texts()
	rules, result := words.Rule, ""
	if s.Game.Spec().Typed {
		rules = s.Variant().Moves
	}
	if shown := a.sums.Shown(s); shown != nil {
		result = words.Definition + " " + shown.Sentence(s) + " " + words.Methods[shown.Method].Summary
	}
	a.page.Text("paper-rules", rules)
	a.page.Text("paper-result", result)
}
