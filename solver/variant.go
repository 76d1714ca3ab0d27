package solver

import (
	"fmt"
	"strings"
)

// A Variable game lets the user choose its moves.
type Variable interface {
	Variant() Variant
	// WithMoves returns a new solver of the same game with the typed moves, or those of the preset with that name.
	WithMoves(text string) (Game, error)
}

// A Variant is the choice of moves that a solver was made with.
type Variant struct {
	Option  string   // what a link and the command line call the choice: "moves"
	Moves   string   // as text that WithMoves reads: "1,1;2,3"
	Slug    string   // names the game and the choice in a file's name: "two-pile-moves-1x1"
	Note    string   // a sentence on anything in the typed moves that was left out, or nothing
	Presets []Preset // the choices that have a name, the usual one first
}

// IsDefault reports whether the moves are the usual ones, or cannot be chosen.
func (v Variant) IsDefault() bool { return len(v.Presets) == 0 || v.Moves == v.Presets[0].Moves }

// A Preset is a choice of moves that has a name.
type Preset struct {
	Name   string // one word in lower case: "wythoff"
	Title  string // "Wythoff"
	Moves  string // as [Variant] writes them
	About  string // a sentence, or nothing
	Source string // where the game is studied
	Bound  string // the bound of a puzzle's answer, or nothing
}

// VariantOf returns a game's variant. If its moves are fixed, that has only a slug.
func VariantOf(g Game) Variant {
	if variable, ok := g.(Variable); ok {
		return variable.Variant()
	}
	return Variant{Slug: g.Facts().Name}
}

// WithMoves is [Variable.WithMoves] for any game. One whose moves are fixed accepts only the empty text.
func WithMoves(g Game, text string) (Game, error) {
	if variable, ok := g.(Variable); ok {
		return variable.WithMoves(text)
	}
	if strings.TrimSpace(text) != "" {
		return nil, fmt.Errorf("the %s game has no moves to choose", g.Facts().Name)
	}
	return g, nil
}
