// Package state holds the one value that the address, the panel and the picture
// are drawn from, and writes it as a link.
package state

import (
	"cmp"
	"math/big"
	"strconv"

	"coldmap/game"
	"coldmap/game/typed"
	"coldmap/render"
	"coldmap/render/solid"
	"coldmap/solver"
)

// A View names one picture of a game in a link.
type View string

// Grid is the view that every game has: the map on which matches are played.
const Grid View = "grid"

// Solid is the view in three dimensions, of a game with three heaps.
const Solid View = "3d"

// A Tool is one of the panel's tabs.
type Tool string

// The tools.
const (
	Position Tool = "position"
	Pattern  Tool = "pattern"
	Why      Tool = "why"
	Steps    Tool = "steps"
	Play     Tool = "play"
	Compare  Tool = "compare"
)

// Tools lists them in the order of their tabs.
var Tools = []Tool{Position, Pattern, Why, Steps, Play, Compare}

// MaxStep is the last step of a construction that can be shown.
const MaxStep = 2000

// MaxWidth is the maximum Width.
const MaxWidth = 1_000_000_000

// MaxEffort is the maximum Effort.
const MaxEffort = 2

// NoValue is the Value with which no Grundy value is lit.
const NoValue = -1

// State is all that a link holds.
type State struct {
	Game  Game
	Bound Bound
	// Method is the method of the sum, or empty for the default one.
	Method solver.MethodName
	// Effort is the number of times that the search for a pattern has been given a larger budget.
	Effort int64

	View   View
	Camera render.Camera // zero until the plot's size is known
	Rows   float64       // how many cells are in view from bottom to top, or zero if that is not known
	Heap   int64         // the fixed heap of a slice
	Fixed  string        // the name of that heap, if the user has chosen one
	Width  int64         // the length of a row in the view of one heap in rows, or 0 for the default
	Value  int64         // the Grundy value that is lit
	Log    bool          // a chart's axis is logarithmic
	Slope  Slope         // that a chart's residuals are measured from
	Hidden render.Hidden

	Angles    solid.Angles // from which three dimensions are seen
	AllOrders bool         // They show every order of a position's heaps.

	At     *game.Position // the inspected position
	Mirror bool           // it was picked below the diagonal

	Tool      Tool
	Exporting bool  // the export menu is open
	Step      int64 // of the construction, from 1
	Match     Match

	Tour       int64 // the stop of the tour, from 1, or 0 outside it
	Presenting bool
}

// New returns the state in which a game opens.
func New(g Game) State {
	spec := g.Spec()
	return State{
		Game:   g,
		Bound:  Bound{Text: strconv.FormatInt(spec.DefaultBound, 10), Value: big.NewInt(spec.DefaultBound)},
		View:   spec.DefaultView,
		Heap:   spec.DefaultHeap,
		Value:  NoValue,
		Angles: solid.FirstAngles,
		Tool:   Position,
		Step:   1,
	}
}

// SumOnly returns the state that has only the game of s and what its sum depends on.
func (s State) SumOnly() State {
	plain := New(s.Game)
	plain.Bound, plain.Method, plain.Effort = s.Bound, s.Method, s.Effort
	return plain
}

// Solver returns the solver of the state's game, with its moves.
func (s State) Solver() solver.Game { return s.Game.Solver() }

// Variant returns the choice of moves of the state's game.
func (s State) Variant() solver.Variant { return solver.VariantOf(s.Solver()) }

// Rules identifies the state's game and moves.
func (s State) Rules() Rules {
	return Rules{s.Solver().Facts().Name, cmp.Or(s.Game.Spec().SumSignature, s.Variant().Moves)}
}

// FixedHeap returns the name of the heap that a slice fixes, or nothing if the game gives no choice. The usual one is the last.
func (s State) FixedHeap() string {
	names := s.Game.Spec().Fixable
	if len(names) == 0 {
		return ""
	}
	return cmp.Or(s.Fixed, names[len(names)-1])
}

// ReadPosition reads a position of the state's game that is within range.
func (s State) ReadPosition(text string) (game.Position, error) {
	p, err := typed.Position(text, s.Solver().Rules())
	if err != nil {
		return p, err
	}
	return p, s.Solver().CheckRange(p)
}
