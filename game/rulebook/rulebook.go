// Package rulebook is the front end for the rules of a take-away game, typed as a few lines of text:
//
//	# Maharaja Nim
//	take n, 0
//	take n, n
//	take 1, 2
//	any order
//
// The language is described in docs/your-game.md. [Read] runs these stages:
//
//	lexer.go                              text → tokens
//	parser.go, parser_expr.go             tokens → the statements and expressions of ast.go
//	ambiguity.go, checks.go               reject ambiguous syntax, and statements that do not fit together
//	lower.go                              statements → [Line] values, with a variant for each set member and order
//	growthcheck.go, termination.go        reject lines that make a heap grow (witness.go), and unbounded counters
//
// Each raises its errors through diagnostics.go. A line then has two meanings, which tests hold equal.
// The evaluator enumerates its moves (evaluator.go, moves.go, rules.go), and is the definition that the
// engines under [coldmap/solver/own] are tested against. Its [LinearForm] is what those engines compile
// (linearform.go, linearize.go). The text that the page shows comes from summary.go, sample.go and checkmove.go.
package rulebook

import (
	"fmt"
	"strings"
)

// The limits on a text of rules.
const (
	MaxCharacters   = 4000 // apart from the members of sets
	MaxStatements   = 32
	MaxDepth        = 24     // of brackets
	MaxSetSize      = 1000   // also of the digits of an octal code
	MaxSumHeapCount = 10_000 // K in heaps K

	maxTotalCharacters = 5 * MaxCharacters
)

// Rules is a game as [Read] found it. It is immutable, so any number of goroutines may use it.
//
// It implements [game.Rules], whose methods can neither fail nor be stopped: they take a value past
// 64 bits as the end of the moves, or as a condition that fails. A solver reports that error first.
// To see it here, or to limit the work, use [Rules.EachMove], [Rules.IsPosition] and [Rules.IsCounted].
//
// If HeapCount is 1, the methods take positions of one heap, though a split leads to two.
type Rules struct {
	Text      string // with plain spaces and line ends
	Title     string // the comment on the first line, if there is one
	HeapCount int    // the number of heaps that a move applies to: 1, 2 or 3
	AnyOrder  bool
	Misere    bool

	SumHeapCount int   // K of heaps K, and otherwise 1
	Unordered    bool  // heaps K unordered
	Modulus      int64 // M of modulo M, and otherwise 0

	Lines []*Line // the moves, in the order in which they were typed
	Only  []*Line
	Count []*Line
	Guess []*Line // at most one
}

// Read reads a text of rules. Its error is an [*Error].
func Read(text string) (r *Rules, err error) {
	text = normalizeWhitespace(text)
	err = catchError(func() {
		statements, title := parse(text)
		r = lower(statements, checkStatements(statements))
		r.Text, r.Title = text, title
	})
	return r, err
}

// ReadOrExample reads a text of rules, or the example that it names.
func ReadOrExample(text string) (*Rules, error) {
	if example, found := FindExample(text); found {
		return Read(example.Text)
	}
	if name := strings.TrimSpace(text); resemblesExampleName(name) {
		return nil, &Error{Reason: fmt.Sprintf("there is no example called %q: choose %s, or write rules", name, ExampleNames())}
	}
	return Read(text)
}

// ParseCondition parses one condition on the heaps x, y and z. Its error is an [*Error].
func ParseCondition(text string) (condition *Expr, err error) {
	line := []rune(normalizeWhitespace("only " + text))
	err = catchError(func() {
		statements, _, _ := tokenize(line)
		s := parseStatement(source{1, line, statements[0]})
		if s.checkScope(Z + 1); len(statements) > 1 {
			s.errorf(s.getFullSpan(), "expected one condition")
		}
		condition = s.condition.Expr
	})
	return condition, err
}
