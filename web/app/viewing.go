// This file holds the actions of the controls around the plot.

package app

import (
	"math"
	"slices"

	"coldmap/game"
	"coldmap/game/typed"
	"coldmap/web/backend"
	"coldmap/web/state"
)

func (a *App) chooseView(name string) {
	view, err := state.OneOf(name, a.state.Game.Spec().Views...)
	if !a.messages.report(onPlot, err) {
		a.plot.ChangeView(&a.state, func() { a.state.View = view })
	}
}

func (a *App) chooseAxis(axis string) {
	a.plot.ChangeView(&a.state, func() { a.state.Log = axis == "log" })
}

func (a *App) typeSlope(text string) {
	slope, err := state.ReadSlope(text)
	if !a.messages.report(viewFields, err) {
		a.state.Slope = slope
		a.page.Reset("slope")
	}
}

// toggleLayer switches a layer off or on. Until the next frame, the legend can still name those of the last game.
func (a *App) toggleLayer(key string) {
	if slices.Contains(a.state.Game.Spec().Layers, key) {
		a.state.Hidden = a.state.Hidden.Toggle(key)
	}
}

func (a *App) typeHeap(text string) {
	heap, err := typed.Whole(text, game.SizeLimit-1)
	if !a.messages.report(viewFields, err) {
		a.fixHeap(heap)
	}
}

// typeWidth sets the length of a row. A blank text restores the default.
func (a *App) typeWidth(text string) {
	width, err := typed.Whole(text, state.MaxWidth)
	if isBlank(text) {
		width, err = 0, nil
	}
	if !a.messages.report(viewFields, err) {
		a.state.Width = width
		a.page.Reset("width")
		a.plot.FrameBound(&a.state, a.state.Bound.Clamp(a.state.Game.Spec().OpeningBound))
	}
}

func (a *App) slideHeap(string) {
	a.fixHeap(a.plot.GetSliderSize(number(a.page.Value("heap-slider"))))
}

// chooseFixed says which heap a slice fixes. It keeps the inspected position in the slice.
func (a *App) chooseFixed(name string) {
	if !slices.Contains(a.state.Game.Spec().Fixable, name) {
		return
	}
	a.state.Fixed = name
	if a.state.At != nil {
		backend.Reveal(&a.state, *a.state.At)
	}
	a.fixHeap(a.state.Heap)
}

func (a *App) fixHeap(heap int64) {
	a.state.Heap = heap
	a.page.Reset("heap")
	a.plot.ShowSomeDots(&a.state)
}

// lightValue follows the field for the lit Grundy value as it is typed in.
func (a *App) lightValue(string) {
	text := a.page.Value("value")
	value, err := typed.Whole(text, game.SizeLimit-1)
	if isBlank(text) || a.messages.report(viewFields, err) {
		value = state.NoValue
	}
	a.state.Value = value
}

// The factors by which a button, a key or a double click zooms.
const (
	zoomIn  = 2
	zoomOut = 0.5
)

func zoomFactor(out bool) float64 {
	if out {
		return zoomOut
	}
	return zoomIn
}

func (a *App) zoom(way string) {
	a.inspector.CancelFraming()
	a.plot.Zoom(&a.state, zoomFactor(way == "out"))
}

func (a *App) fit(string) {
	a.inspector.CancelFraming()
	if whole := a.plot.FrameBound(&a.state, a.state.Bound.Clamp(math.MaxInt64)); !whole {
		extent := backend.Of(a.state).Texts().Extent
		a.messages.say(asideOnPlot, "The bound reaches past what can be plotted, so this is all of the plot: "+extent+".")
	}
}
