package backend

import (
	"math/big"

	"coldmap/solver"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// SearchJob searches for a pattern with the request's Effort. It sends the result as one segment, for [PatternSource.LoadPattern].
const SearchJob job.Kind = "search"

// A PatternSource is the part of a [Typed] game that holds its pattern, for which the page runs [SearchJob] in a worker.
type PatternSource interface {
	// LoadPattern installs the result of a search, in place of any earlier one. It can change the [state.Spec] and the pictures.
	LoadPattern(data []byte) error
	// Pattern returns the summary of the installed result, or nil if there is none.
	Pattern() *Pattern
	// CheckSumBound returns why method cannot sum to bound with the installed result, or nil.
	CheckSumBound(method solver.MethodName, bound *big.Int) error
	// DescribeSlowLines returns a sentence that names the lines which make a table up to bound slow, or an empty string.
	DescribeSlowLines(bound int64) string

	// ExplainPosition returns the part of the Pattern tab that depends on s, such as the digits of the inspected position.
	ExplainPosition(s state.State) markup.HTML
	// ExplainPattern returns the rest of the tab, below the status, the formula and the guess. It is called once for each result.
	// Its buttons can send the action "copy-text" with the text, and "download" with the name of one of [Pattern.Files].
	ExplainPattern() markup.HTML
}

// A Pattern is the result of a search, as far as the Pattern tab shows it in the same way for every game.
type Pattern struct {
	Status      solver.PatternStatus
	CheckedUpTo int64  // the maximum heap of the table that the search used
	Reason      string // why a conjectured pattern has no proof

	Formula     string // empty if none fits
	FormulaNote string // defines the formula's variables
	Exceptions  string // to the formula, as in "(0, 1) loses", or empty

	Guess *solver.GuessVerdict // nil if the rules have no guess
	// GuessCheckedUpTo is the maximum heap up to which a guess that only agrees was tested.
	GuessCheckedUpTo int64

	Files []PatternFile
}

// A PatternFile is a download of the Pattern tab.
type PatternFile struct {
	Name    string
	Format  string // "walnut" or "dot", as on the command line
	Program string // that reads the format
	Content func() string
}
