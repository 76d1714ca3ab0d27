package main

import (
	"fmt"
	"math/big"
	"os"
	"strings"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

// gameChoice is the part of every command that says which game it is about.
type gameChoice struct {
	Game      string   `arg:"" help:"three-heap, two-pile, or own for a game whose rules you give."`
	Moves     []string `sep:"none" placeholder:"MOVES" help:"Other moves for two piles, as in \"1,1;2,3\", or wythoff or nim."`
	Rules     []string `sep:"none" xor:"rules" placeholder:"TEXT" help:"The rules of own, as in \"take n, 0; take n, n; any order\", or an example: ${examples}."`
	RulesFile *string  `xor:"rules" placeholder:"PATH" help:"A file with the rules of own."`
}

// choose returns a new solver for the game and its moves.
func (choice gameChoice) choose(c *console) (solver.Game, error) {
	g, err := solver.Games{threeheap.Solver{}, twopile.New(game.Standard()), own.Default()}.Find(choice.Game)
	hasRules := choice.Rules != nil || choice.RulesFile != nil
	switch {
	case err != nil:
		return nil, err
	case choice.Game == own.Name && (!hasRules || choice.Moves != nil):
		return nil, fmt.Errorf("the game own takes its moves from --rules TEXT or --rules-file PATH. The text can name an example: %s", rulebook.ExampleNames())
	case choice.Game != own.Name && hasRules:
		return nil, fmt.Errorf("the %s game has its own rules: to give yours, choose the game own", choice.Game)
	case choice.RulesFile != nil:
		text, err := readRules(*choice.RulesFile)
		if err != nil {
			return nil, fmt.Errorf("--rules-file: %w", err)
		}
		return withMoves(c, g, *choice.RulesFile, text)
	case choice.Rules != nil:
		return withMoves(c, g, "--rules", strings.Join(choice.Rules, "\n"))
	case choice.Moves != nil:
		return withMoves(c, g, "--moves", strings.Join(choice.Moves, ";"))
	}
	return g, nil
}

// withMoves is [solver.WithMoves], with an error that says where the text came from.
func withMoves(c *console, g solver.Game, source, text string) (solver.Game, error) {
	g, err := solver.WithMoves(g, text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	if note := solver.VariantOf(g).Note; note != "" {
		c.note(note)
	}
	return g, nil
}

func readRules(path string) (string, error) {
	const mostBytes = 16 * rulebook.MaxCharacters
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := readText(file, mostBytes)
	if len(text) == mostBytes {
		return "", fmt.Errorf("%s is longer than the limit, %s", path, spell.Plural(rulebook.MaxCharacters, "character"))
	}
	return text, err
}

// gameJSON is the start of every JSON answer.
type gameJSON struct {
	Game  string  `json:"game"`
	Moves *string `json:"moves,omitempty"` // Nim's are empty, and a game with fixed moves has none.
	Rules string  `json:"rules,omitempty"`
}

func describeGame(g solver.Game) gameJSON {
	description := gameJSON{Game: g.Facts().Name}
	switch variant := solver.VariantOf(g); variant.Option {
	case "moves":
		description.Moves = new(variant.Moves)
	case "rules":
		description.Rules = variant.Moves
	}
	return description
}

func readBound(g solver.Game, text string, limit *big.Int) (*big.Int, error) {
	bound, err := typed.Number(text, limit, solver.LimitName(limit))
	if err != nil {
		return nil, fmt.Errorf("the bound %s: %w", g.Facts().BoundLetter, err)
	}
	return bound, nil
}
