package own

import (
	"encoding"
	"errors"
	"fmt"

	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/formula"
	"coldmap/solver/own/internal/codec"
	"coldmap/solver/own/oneheap"
	"coldmap/solver/own/pattern"
)

// MaxEffort is the maximum effort of [Game.Search].
const MaxEffort = pattern.MaxEffort

// A Pattern is the result of a search. It is immutable.
type Pattern struct {
	Status      solver.PatternStatus
	CheckedUpTo int64                // the maximum heap of the table that the search used
	Reason      string               // why a conjectured pattern has no proof
	Guess       *solver.GuessVerdict // nil if the rules have no guess
	Formula     *formula.Formula     // nil if none fits

	// Automaton is the search for an automaton. With one heap it is nil unless that found the pattern.
	Automaton *pattern.Result
	// OneHeap is the search for a period. It is nil with two or three heaps.
	OneHeap *oneheap.Result
}

// IsProved reports whether p is not nil and holds for heaps of every size.
func (p *Pattern) IsProved() bool { return p != nil && p.Status == solver.PatternProved }

// DFA returns the automaton of the losing positions, or nil if the pattern is not one.
func (p *Pattern) DFA() *automaton.DFA {
	if p.Automaton == nil {
		return nil
	}
	return p.Automaton.Losing
}

// Graphviz returns the pattern's automaton, which must exist, in the DOT language. A conjecture says so in a comment.
func (p *Pattern) Graphviz() string {
	if p.IsProved() {
		return p.DFA().Graphviz()
	}
	return "// Conjectured, not proved.\n" + p.DFA().Graphviz()
}

// Search looks for a pattern in the losing positions and for its proof, and the game then uses the result. The effort is
// from 0, the default, to [MaxEffort]. The budget is of work, so the same rules give the same result on every machine.
//
// A game searches by itself, at effort 0, when it is first asked for something that its table cannot reach.
func (g *Game) Search(effort int, progress solver.Progress) (*Pattern, error) {
	if effort < 0 || effort > MaxEffort {
		return nil, fmt.Errorf("effort %d is not between 0 and %d", effort, MaxEffort)
	}
	p, err := g.engine.search(effort, progress)
	if err != nil {
		return nil, err
	}
	if p.Formula, err = findFormula(p, progress); err != nil {
		return nil, err
	}
	g.usePattern(p)
	return p, nil
}

func findFormula(p *Pattern, progress solver.Progress) (*formula.Formula, error) {
	if p.OneHeap != nil && p.OneHeap.Period > 0 {
		return &formula.Formula{Text: p.OneHeap.DescribePeriod()}, nil
	}
	if p.DFA() == nil {
		return nil, nil
	}
	return formula.Find(p.DFA(), p.Automaton.Positions, func(int) error { return progress.Report(1) })
}

// Pattern returns the result of the last search, or nil if there has been none.
func (g *Game) Pattern() *Pattern { return g.pattern.Load() }

func (g *Game) usePattern(p *Pattern) {
	g.engine.usePattern(p)
	g.pattern.Store(p)
}

// DisableSearch stops the game from ever searching by itself, for a caller that must not block. Call it before any other method.
func (g *Game) DisableSearch() { g.isSearchDisabled = true }

func (g *Game) maySearch() bool { return !g.isSearchDisabled && g.Pattern() == nil }

// ensureSearched runs the default search, without the formula, unless there is a result already or the search is disabled.
func (g *Game) ensureSearched(progress solver.Progress) error {
	g.searchMutex.Lock()
	defer g.searchMutex.Unlock()
	if !g.maySearch() {
		return nil
	}
	p, err := g.engine.search(0, progress)
	if err == nil {
		g.usePattern(p)
	}
	return err
}

// MarshalPattern encodes the result of the last search for [Game.LoadPattern]. It returns nil if there has been none.
func (g *Game) MarshalPattern() []byte {
	p := g.Pattern()
	if p == nil {
		return nil
	}
	var result encoding.BinaryMarshaler = p.Automaton
	if p.OneHeap != nil {
		result = p.OneHeap
	}
	encoded, resultErr := result.MarshalBinary()
	data, err := codec.Encode(g.rules, (&encodedPattern{encoded, p.Formula}).visitFields)
	if err := errors.Join(resultErr, err); err != nil {
		panic("the result of a search cannot be encoded: " + err.Error())
	}
	return data
}

// LoadPattern makes the game use what [Game.MarshalPattern] gave for the same text of rules. It does not repeat the proof.
func (g *Game) LoadPattern(data []byte) error {
	var encoded encodedPattern
	if err := codec.Decode(g.rules, data, encoded.visitFields); err != nil {
		return err
	}
	p, err := g.engine.unmarshalPattern(encoded.result)
	if err != nil {
		return err
	}
	p.Formula = encoded.formula
	g.usePattern(p)
	return nil
}

// An encodedPattern is an engine's encoded result, with the formula.
type encodedPattern struct {
	result  []byte
	formula *formula.Formula
}

func (e *encodedPattern) visitFields(c *codec.Codec) {
	c.VisitString(&e.result)
	c.VisitOptional(&e.formula, func(f *formula.Formula) {
		c.VisitString(&f.Text)
		c.VisitString(&f.Note)
		c.VisitBool(&f.IsCondition)
		c.VisitSlice(&f.AlsoLosing, c.VisitPosition)
		c.VisitSlice(&f.NotLosing, c.VisitPosition)
	})
}
