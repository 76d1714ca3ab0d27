package main

import (
	"errors"
	"fmt"
	"io"
	"math/big"
	"strconv"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own"
)

// These end a search that has given its report, and is not a success.
var (
	errRefuted  = errors.New("the guess is refuted")
	errUnproved = errors.New("no pattern is proved")
)

type patternCommand struct {
	gameChoice
	Effort int    `enum:"0,1,2" default:"0" help:"0, 1 or 2. Each level searches several times as long."`
	JSON   bool   `xor:"output" help:"Answer in JSON, with whole numbers as strings."`
	Format string `xor:"output" placeholder:"walnut|dot" help:"Write the automaton for Walnut or for Graphviz."`
}

func (patternCommand) Help() string {
	return `The exit code is 0 if a pattern is proved, 3 if it is conjectured or there is none, and 1 if a guess is refuted.

Examples:

  coldmap pattern own --rules wythoff
  coldmap pattern own --rules "take n, 0; any order; guess x = y"
  coldmap pattern own --rules euler-899 --format dot`
}

func (command patternCommand) Run(c *console) error {
	if command.Format != "" && command.Format != "walnut" && command.Format != "dot" {
		return fmt.Errorf("--format must be walnut or dot, not %q", command.Format)
	}
	chosen, err := command.choose(c)
	if err != nil {
		return err
	}
	g, isTyped := chosen.(*own.Game)
	if !isTyped {
		return errors.New("patterns are found from typed rules: choose the game own, with --rules")
	}
	p, err := g.Search(command.Effort, c.progress)
	if err != nil {
		return err
	}
	// The exit code must give the verdict even if nobody reads the report.
	if err := command.writeReport(c, g, p); err != nil && !isClosedPipe(err) {
		return err
	}
	switch {
	case p.Guess != nil && p.Guess.Status == solver.GuessRefuted:
		return errRefuted
	case !p.IsProved():
		return errUnproved
	}
	return nil
}

func (command patternCommand) writeReport(c *console, g *own.Game, p *own.Pattern) error {
	switch {
	case command.JSON:
		return c.writeJSON(describePattern(g, p))
	case command.Format == "":
		return c.writeLines(formatPattern(g, p)...)
	case !p.IsProved():
		c.note(formatStatus(p))
	}
	if p.Status == solver.PatternNone {
		return nil
	}
	if p.DFA() == nil {
		return errors.New("--format: the pattern is a period, not an automaton")
	}
	text, err := p.Graphviz(), error(nil)
	if command.Format == "walnut" {
		if text, err = p.DFA().Walnut(); err != nil {
			return fmt.Errorf("--format: %w; --format dot works for any", err)
		}
	}
	_, err = io.WriteString(c, text)
	return err
}

func formatPattern(g *own.Game, p *own.Pattern) []string {
	lines := []string{formatStatus(p)}
	if p.Formula != nil {
		lines = append(lines, "Formula: "+p.Formula.String())
	}
	if p.IsProved() && p.DFA() == nil {
		lines = append(lines, "Proof: "+p.OneHeap.DescribeProof())
	}
	if dfa := p.DFA(); dfa != nil {
		lines = append(lines, fmt.Sprintf("Automaton: %s, in the numeration %s", spell.Plural(int64(dfa.StateCount()), "state"), dfa.Numeration().Name()))
	}
	if p.IsProved() {
		if err := g.CheckSumBound(own.MethodAuto, big.NewInt(game.SizeLimit)); err != nil {
			lines = append(lines, "Sums: "+err.Error())
		}
	}
	if p.Guess != nil {
		lines = append(lines, "Guess: "+formatGuess(p.Guess))
	}
	return lines
}

func formatStatus(p *own.Pattern) string {
	switch p.Status {
	case solver.PatternProved:
		return "Proved for heaps of every size."
	case solver.PatternConjectured:
		return "Conjectured. " + formatConjecture(p)
	}
	return "No pattern was found in the heaps up to " + spell.Grouped(p.CheckedUpTo) + ". One may still exist, and --effort searches harder."
}

func formatConjecture(p *own.Pattern) string {
	return "It agrees with all heaps up to " + spell.Grouped(p.CheckedUpTo) + ", but has no proof: " + p.Reason + "."
}

func formatGuess(guess *solver.GuessVerdict) string {
	switch {
	case guess.Status == solver.GuessProved:
		return "proved"
	case guess.Status == solver.GuessAgrees:
		return "agrees as far as the table, but is not proved"
	case guess.IsOutOfRange:
		return "refuted, but only by heaps of 2^62 or more"
	case guess.CounterexampleLoses:
		return fmt.Sprintf("refuted by %v, which loses although the guess leaves it out", guess.Counterexample)
	}
	return fmt.Sprintf("refuted by %v, which wins although the guess says that it loses", guess.Counterexample)
}

type patternJSON struct {
	gameJSON
	Status      solver.PatternStatus `json:"status"`
	CheckedUpTo int64                `json:"checkedUpTo,string"`
	Reason      string               `json:"reason,omitempty"`
	Formula     string               `json:"formula,omitempty"`
	Period      *int64               `json:"period,string,omitempty"`
	Preperiod   *int64               `json:"preperiod,string,omitempty"`
	Automaton   *automatonJSON       `json:"automaton,omitempty"`
	Guess       *guessJSON           `json:"guess,omitempty"`
}

type automatonJSON struct {
	Numeration  string           `json:"numeration"`
	Weights     []string         `json:"weights"`
	Accepting   []string         `json:"accepting"`
	Transitions []transitionJSON `json:"transitions"`
}

type transitionJSON struct {
	From   int      `json:"from,string"`
	Digits []string `json:"digits"`
	To     int      `json:"to,string"`
}

type guessJSON struct {
	Status         solver.GuessStatus `json:"status"`
	Counterexample []string           `json:"counterexample,omitempty"`
}

func describePattern(g *own.Game, p *own.Pattern) patternJSON {
	description := patternJSON{gameJSON: describeGame(g), Status: p.Status, CheckedUpTo: p.CheckedUpTo, Reason: p.Reason}
	if p.Formula != nil {
		description.Formula = p.Formula.String()
	}
	if p.OneHeap != nil && p.OneHeap.Period > 0 {
		description.Period = new(p.OneHeap.Period)
		description.Preperiod = new(p.OneHeap.Preperiod)
	}
	if p.DFA() != nil {
		description.Automaton = describeAutomaton(p.DFA())
	}
	if p.Guess != nil {
		description.Guess = &guessJSON{Status: p.Guess.Status}
		if p.Guess.Status == solver.GuessRefuted && !p.Guess.IsOutOfRange {
			description.Guess.Counterexample = decimals(p.Guess.Counterexample.Sizes())
		}
	}
	return description
}

func describeAutomaton(dfa *automaton.DFA) *automatonJSON {
	const weightCount = 90
	description := &automatonJSON{Numeration: dfa.Numeration().Name(), Accepting: []string{}}
	for _, weight := range dfa.Numeration().BigWeights(weightCount) {
		description.Weights = append(description.Weights, weight.String())
	}
	for state := range dfa.StateCount() {
		if dfa.IsAccepting(state) {
			description.Accepting = append(description.Accepting, strconv.Itoa(state))
		}
		for _, t := range dfa.Transitions(state) {
			description.Transitions = append(description.Transitions, transitionJSON{t.From, decimals(t.Digits), t.To})
		}
	}
	return description
}
