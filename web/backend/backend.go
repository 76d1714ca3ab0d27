// Package backend defines the interface between the page and a game. Each game has one back end, which owns
// its views, layers, texts and panels. A back end reads values and returns values. It has no access to the app.
//
// [Game] is required. The optional interfaces are [Builder], [BuiltIn], [Typed], [Construction], [Projector],
// [Revealer] and [NumberSource]. A back end asserts at compile time each one that it implements.
package backend

import (
	"coldmap/game"
	"coldmap/render"
	"coldmap/solver"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A Game is the back end of one game with one set of moves.
type Game interface {
	state.Game

	Texts() Texts
	Views() []View
	// Cell returns the cell of sizes in the view of s, and false if that view has none.
	Cell(s state.State, sizes Sizes) (render.Cell, bool)
	// Pick returns the position that a click on c inspects.
	Pick(s state.State, c render.Cell) (Selection, error)
	// Rays returns the lines of the moves from sizes, or nil if the view of s does not draw them.
	Rays(s state.State, sizes Sizes) []render.Ray

	// DrawPosition draws sizes for the Position tab. If left is not nil, it marks the move that leaves left.
	DrawPosition(sizes, left Sizes) markup.HTML
	// DescribePosition returns what the Position tab shows below the verdict and the winning moves.
	DescribePosition(s state.State, p game.Position, losing bool) markup.HTML
	// DescribeMove returns the text for a move in a match, such as "9 → 2".
	DescribeMove(before, after Sizes) string
	// Board draws a turn, or returns false if the position is too large. Its buttons send
	// the action "pick" with a [Pick], and "play" with the [Sizes] that the move leaves.
	Board(Turn) (Board, bool)
	// ExplainSum returns the content of the Why tab.
	ExplainSum(SumResult) markup.HTML
}

// Of returns the back end of the game of s.
func Of(s state.State) Game { return s.Game.(Game) }

// A SumResult is a finished sum, with the index of the displayed page of its table.
type SumResult struct {
	job.Result
	Bound state.Bound
	Page  int
}

// A BuiltIn game has fixed rules, and sorts the heaps of its positions.
type BuiltIn interface {
	state.Arranger
	// RulesText returns the rules in the language that a [Typed] game parses.
	RulesText() string
}

// GrundyValue returns the Grundy value of p. A game that is not a [Builder] must have a solver that answers at once.
func GrundyValue(s state.State, p game.Position) (int64, error) {
	if builder, ok := s.Game.(Builder); ok {
		return builder.GrundyValue(p)
	}
	return solver.GrundyValue(s.Solver(), p, nil)
}

// A NumberSource rounds long numbers in its Why tab, and makes each a button for the action "copy-exact".
type NumberSource interface {
	// ExactDigits returns the digits of the number that the button with the argument name stands for.
	ExactDigits(sum SumResult, name string) string
}

// A Construction finds its P-positions in one sequence, numbered from 1, and can show each step.
type Construction interface {
	// PositionNumber returns the number of p, or 0 if p is not in the sequence.
	PositionNumber(p game.Position) int64
	// FindPosition answers a query. Until that position is built, the error wraps [solver.ErrNotPrepared].
	FindPosition(Query) (game.Position, error)
	// Step returns step n, and false if it is not built.
	Step(n int64) (Step, bool)
	// ForbiddenRays returns the lines on which found excludes later P-positions.
	ForbiddenRays(found render.Cell, style render.Style) []render.Ray
}

// A Query selects the P-position with Number or, if Number is 0, the one after or before From.
type Query struct {
	Number  int64
	From    game.Position
	Forward bool
}

// A Step is one step of a [Construction].
type Step struct {
	Text     markup.HTML
	Found    render.Cell
	Rejected []render.Cell
}
