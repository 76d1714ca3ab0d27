package state

import (
	"math/big"

	"coldmap/solver"
)

// A Game is what the state must know of a game with its moves. Each back end is one.
type Game interface {
	Solver() solver.Game
	// Spec returns the current limits. They grow when a pattern is proved, so callers must not keep the result.
	Spec() Spec
	// WithMoves returns the same game with the typed moves, and with nothing built yet.
	WithMoves(text string) (Game, error)
}

// A Spec lists what the page offers for a game, and so what a link to it may say.
type Spec struct {
	Views       []View
	DefaultView View
	MatchView   View     // the map on which matches are played, if that is not [Grid]
	Fixable     []string // the heaps of which a slice can fix one, if there is a choice
	DefaultHeap int64    // the fixed heap of a slice, until the user picks another
	Tools       []Tool
	Layers      []string // the keys of those that can be switched off
	World       int64    // how many cells a side the camera can roam over
	RandomSize  int64    // the greatest size that a new match starts with
	// Typed says that the user writes the rules. So a link always holds them, and the cost of work cannot be forecast.
	Typed bool
	// PlaySignature is equal for texts of typed rules that have the same moves and outcomes, whatever
	// their comments. SumSignature is equal if they also have the same sums.
	PlaySignature, SumSignature string

	DefaultBound int64 // the bound that the game opens with
	// HomeBound is what the first view shows: little enough for its dots to be told apart.
	HomeBound int64
	// OpeningBound is the most that a link without a camera opens on.
	OpeningBound int64
	// AutoSumLimit is the greatest bound whose sum a link may start by itself.
	AutoSumLimit *big.Int
	// The greatest bound, and how a message names it.
	BoundLimit     *big.Int
	BoundLimitName string
}

// Rules identifies a game and its moves. States with equal Rules have the same P-positions and sums.
type Rules struct {
	Game      string
	signature string
}

// Games lists the page's games, each with its standard moves. An empty link opens the first.
type Games []Game

// Open returns the game with this name, with nothing built yet.
func (games Games) Open(name string) (Game, error) {
	g, err := games.find(name)
	if err != nil {
		return nil, err
	}
	return Fresh(g), nil
}

func (games Games) find(name string) (Game, error) {
	var names []string
	for _, g := range games {
		if g.Solver().Facts().Name == name {
			return g, nil
		}
		names = append(names, g.Solver().Facts().Name)
	}
	return nil, errChoices(names)
}

// Fresh returns the same game with nothing built yet, so that the memory of the other can be freed.
func Fresh(g Game) Game {
	fresh, err := g.WithMoves(solver.VariantOf(g.Solver()).Moves)
	if err != nil {
		panic("a game cannot read its own moves: " + err.Error())
	}
	return fresh
}
