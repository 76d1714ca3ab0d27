package backend

import (
	"slices"

	"coldmap/game"
	"coldmap/render"
	"coldmap/web/state"
)

// A View is one picture of a game.
type View struct {
	Name          state.View
	Label         string // on its button
	Title, Detail string // the caption: what a dot is, and what the colours and the axes mean
	Controls      []Control
	// CaptionSuffix, if it is not nil, returns a sentence for the end of the caption.
	CaptionSuffix func(state.State) string
	Picture       func(s state.State, appearance Appearance) render.Picture
	// Tooltip returns what the tooltip adds about p, which may be empty.
	Tooltip func(s state.State, p game.Position, losing bool) string
}

// A Control is a setting that only some views have, by the id of its element.
type Control string

// The controls.
const (
	AxisControl  Control = "axis"
	SlopeControl Control = "slope-controls"
	HeapControl  Control = "slice-controls"
	WidthControl Control = "width-controls"
	ValueControl Control = "value-controls"
	OrderControl Control = "order-controls"
	LookControl  Control = "look-controls"
)

// Controls lists every control.
var Controls = []Control{AxisControl, SlopeControl, HeapControl, WidthControl, ValueControl, OrderControl, LookControl}

// An Appearance is what a picture depends on besides the state.
type Appearance struct {
	Style          render.Style
	HighlightedRow int // the hovered row of the Why table, from 1; or 0
}

// ViewOf returns the view that a state shows.
func ViewOf(s state.State) View {
	views := Of(s).Views()
	view := views[slices.IndexFunc(views, func(v View) bool { return v.Name == s.View })]
	if view.CaptionSuffix != nil {
		view.Detail += " " + view.CaptionSuffix(s)
	}
	return view
}

// ViewNames returns the names of some views.
func ViewNames(views []View) []state.View {
	var names []state.View
	for _, v := range views {
		names = append(names, v.Name)
	}
	return names
}

// A Selection is a position that was picked in a view.
type Selection struct {
	game.Position
	// Mirror says that the view shows the position twice, and this is the one below the diagonal.
	Mirror bool
}

// SelectionOf returns a state's inspected position. There must be one.
func SelectionOf(s state.State) Selection { return Selection{*s.At, s.Mirror} }

// DisplayedSizes returns the sizes in the order in which they were picked.
func (p Selection) DisplayedSizes() Sizes {
	sizes := p.Sizes()
	if p.Mirror && len(sizes) == 2 {
		slices.Reverse(sizes)
	}
	return sizes
}

// A Revealer has views that show only some positions at a time, as a slice does.
type Revealer interface {
	// Reveal changes the view's settings, if necessary, so that p is visible.
	Reveal(s *state.State, p game.Position)
}

// Reveal is [Revealer.Reveal] for any game.
func Reveal(s *state.State, p game.Position) {
	if revealer, ok := s.Game.(Revealer); ok {
		revealer.Reveal(s, p)
	}
}

// A Projector has views in which cells and positions do not correspond one to one.
type Projector interface {
	// DuplicateCells returns the cells of sizes in the view of s, other than the one that [Game.Cell] returns.
	DuplicateCells(s state.State, sizes Sizes) []render.Cell
	// MoveTo returns the sizes that a click on c requests as the move from from. They can differ from those of [Game.Pick].
	MoveTo(s state.State, from Sizes, c render.Cell) (Sizes, error)
}
