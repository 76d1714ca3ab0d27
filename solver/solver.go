// Package solver says what a solver of a take-away game must give, and builds the
// rest on that: sums, lists, Grundy values, perfect play and a check by brute force.
//
// The solvers themselves are in the folders under this one, such as
// [coldmap/solver/threeheap] and [coldmap/solver/twopile].
package solver

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"coldmap/game"
)

// A Game is a solver of one game: it knows which positions lose, and how the others are won.
//
// The functions of this package need no more. A game that knows better than they do also
// implements some of [FastGame], [Estimator], [Searcher], [Explainer], [Grouper], [Variable], [Verifier] and [TotalLister].
type Game interface {
	// Facts returns the game's names and fixed numbers.
	Facts() Facts
	// Rules returns the game that is solved.
	Rules() game.Rules
	// Label names the sum at a bound that is already written out, as in "f(1,000) with moves 1,1".
	Label(bound string) string

	// Limit returns the greatest bound that Losing accepts.
	Limit() *big.Int
	// Losing visits the P-positions, counted or not, in the order of [game.Rules.Compare].
	// It stops once it has passed all that the bound covers, or when visit returns false.
	// A game whose P-positions make one numbered sequence leaves no gap in that, so some
	// of the last ones may lie beyond the bound.
	Losing(bound int64, progress Progress, visit func(game.Position) bool) error

	// CheckRange says why a position is too large to be solved, or returns nil.
	CheckRange(p game.Position) error
	// PrepareFor does the work that WinningMoves needs before it can answer for p.
	PrepareFor(p game.Position, progress Progress) error
	// WinningMoves returns the distinct P-positions one move away from p.
	// Before PrepareFor, the error may wrap [ErrNotPrepared].
	WinningMoves(p game.Position) ([]game.Position, error)
}

// A FastGame replaces this package's generic sums, move descriptions and Grundy values with its own algorithms.
type FastGame interface {
	Game
	// Methods lists the ways to compute the sum, a proved one first.
	Methods() []Method
	// Growth is called by [Growth], which has checked the bound.
	Growth(bound int64, progress Progress, visit func(Gain) bool) error
	// Destinations is like [Game.WinningMoves], and also names every way to make each
	// move. The sizes are in the order in which the player sees them.
	Destinations(sizes ...int64) ([]Destination, error)
	// GrundyUpTo returns the values of all sizes that are nowhere greater than those of top.
	// If those are too large, the error wraps [ErrBound].
	GrundyUpTo(top game.Position, progress Progress) (GrundyValues, error)
}

// Facts are what a game is called, and its fixed numbers.
type Facts struct {
	Name        string // in a link and on the command line: "three-heap"
	Title       string // "Three heaps"
	SumLetter   string // "F"
	BoundLetter string // "N"
	Counted     string // what the sum counts, in the singular: "triple"
	Problem     int    // the number at Project Euler, or 0
	Modulus     int64  // what the puzzle, or a modulo statement, reduces the totals by, or 0
	QuickCheck  int64  // the greatest bound that Check covers in a moment, even in a browser
	GrundyLimit int64  // the greatest size along a plane of Grundy values
	// Columns lists what a b-file of positions can hold, besides each heap and their sum.
	Columns []Column
}

// Heaps returns how many sizes a position of a game has.
func Heaps(g Game) int { return g.Rules().Traits().Heaps() }

// The errors that solvers wrap.
var (
	ErrBound       = errors.New("bound out of range")
	ErrNotPrepared = errors.New("position past the prepared bound")
	ErrSegment     = errors.New("the segment does not fit the table")
)

var errNoSolver = errors.New("the solver is nil")

// Games is a list of games.
type Games []Game

// Find returns the game with this name.
func (games Games) Find(name string) (Game, error) {
	var names []string
	for _, g := range games {
		if g.Facts().Name == name {
			return g, nil
		}
		names = append(names, g.Facts().Name)
	}
	return nil, fmt.Errorf("there is no game called %q: choose %s", name, strings.Join(names, " or "))
}

// Progress is told now and then what fraction of a job is done. If it returns
// an error, the job stops with that error. It may be nil.
type Progress func(done float64) error

// Report calls p unless it is nil.
func (p Progress) Report(done float64) error {
	if p == nil {
		return nil
	}
	return p(done)
}

// Between returns the progress of a phase that takes the whole job from one fraction to another.
func (p Progress) Between(start, end float64) Progress {
	return func(done float64) error { return p.Report(start + done*(end-start)) }
}
