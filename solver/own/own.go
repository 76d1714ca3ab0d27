// Package own solves any game that is written in the language of [coldmap/game/rulebook].
//
// A [Game] serves the functions of package solver, and picks the engine. Two or three heaps have the table of package
// sweep, and the automaton that package pattern learns from it and proves. One heap has package oneheap.
// No game is known by name.
package own

import (
	"strings"
	"sync"
	"sync/atomic"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/oneheap"
	"coldmap/solver/own/sweep"
)

// Name is the game's name in a link and on the command line.
const Name = "own"

const boundLetter = "N"

// A Game is the [solver.Game] of some rules. Any number of goroutines may
// use it at once, but none may while it is being prepared or its table extended.
type Game struct {
	rules  *rulebook.Rules
	engine engine

	pattern          atomic.Pointer[Pattern] // nil before the first search
	searchMutex      sync.Mutex              // held during a search that the game starts by itself
	isSearchDisabled bool
}

var (
	_ solver.FastGame    = (*Game)(nil)
	_ solver.Variable    = (*Game)(nil)
	_ solver.Searcher    = (*Game)(nil)
	_ solver.Verifier    = (*Game)(nil)
	_ solver.TotalLister = (*Game)(nil)
	_ solver.TypedGame   = (*Game)(nil)
)

// New returns the solver of some rules.
func New(rules *rulebook.Rules) *Game {
	if rules.HeapCount == 1 {
		return &Game{rules: rules, engine: oneHeapEngine{oneheap.NewSolver(rules), rules}}
	}
	g := &Game{rules: rules}
	g.engine = &multiHeapEngine{Solver: sweep.NewSolver(rules), rules: rules, tableSearcher: solver.TableSearcher{Game: g}}
	return g
}

// Read returns the solver of a text of rules, or of the example that it names.
func Read(text string) (*Game, error) {
	rules, err := rulebook.ReadOrExample(text)
	if err != nil {
		return nil, err
	}
	return New(rules), nil
}

// Default returns the solver of the example that stands for this game until rules are given: Maharaja Nim.
func Default() *Game {
	g, err := Read("maharaja")
	if err != nil {
		panic(err)
	}
	return g
}

// Rules implements [solver.Game].
func (g *Game) Rules() game.Rules { return g.engine.Rules() }

// Rulebook returns the rules with their lines.
func (g *Game) Rulebook() *rulebook.Rules { return g.rules }

// Table returns the game's own table, which begins empty. The game is prepared for whatever that covers.
// It is nil in a game on one heap.
func (g *Game) Table() *Table {
	if e, ok := g.engine.(*multiHeapEngine); ok {
		return e.Table()
	}
	return nil
}

// OneHeap returns the engine of a game on one heap, and otherwise nil.
func (g *Game) OneHeap() *oneheap.Solver {
	e, _ := g.engine.(oneHeapEngine)
	return e.Solver
}

// Verify implements [solver.Verifier].
func (g *Game) Verify(bound int64, progress solver.Progress) (solver.Verification, error) {
	if oneHeap := g.OneHeap(); oneHeap != nil {
		return oneHeap.Verify(bound, progress)
	}
	return solver.VerifyOutcomes(g, bound, progress)
}

// Facts implements [solver.Game].
func (g *Game) Facts() solver.Facts {
	facts := solver.Facts{Name: Name, Title: "Your game", SumLetter: "S", BoundLetter: boundLetter, Counted: "position", Modulus: g.rules.Modulus}
	g.engine.completeFacts(&facts)
	return facts
}

// Label implements [solver.Game], as in "S(1,000) of Maharaja Nim".
func (g *Game) Label(bound string) string {
	if g.rules.Title == "" {
		return "S(" + bound + ")"
	}
	return "S(" + bound + ") of " + g.rules.Title
}

// Variant implements [solver.Variable]. Its moves are the text of the rules.
func (g *Game) Variant() solver.Variant {
	variant := solver.Variant{Option: "rules", Moves: g.rules.Text, Slug: slug(g.rules.Title)}
	for _, e := range rulebook.Examples() {
		variant.Presets = append(variant.Presets, solver.Preset{Name: e.Name, Title: e.Title, Moves: e.Text, About: e.About, Source: e.Source, Bound: e.Bound})
	}
	return variant
}

// slug makes a short name that is safe for any file system from a title: "own-misere-wythoff".
func slug(title string) string {
	const longest = 48
	plain := strings.NewReplacer("'", "", "’", "", "è", "e", "é", "e").Replace(strings.ToLower(title))
	words := strings.FieldsFunc(Name+" "+plain, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name := strings.Join(words, "-")
	return strings.TrimSuffix(name[:min(len(name), longest)], "-")
}

// WithMoves implements [solver.Variable].
func (g *Game) WithMoves(text string) (solver.Game, error) {
	other, err := Read(text)
	if err != nil {
		return nil, err
	}
	return other, nil
}
