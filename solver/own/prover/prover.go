// Package prover decides whether an automaton accepts exactly the losing positions of some rules, at every size.
// A proof trusts only this package, package automaton and the rules' linear form, wherever the automaton came from.
//
// Call a position eligible if it may lose: every position, or in misère play every one with a move. A position loses if
// and only if it is eligible and has no move to a losing position. Every move lowers a heap and raises none, so by induction
// exactly one set P satisfies that equation. To satisfy it is to meet three conditions:
//
//  1. P lies within the eligible set.
//  2. No move leads from P to P.
//  3. Every other eligible position has a move into P.
//
// [Game.Check] computes the equation's right side as an automaton, and compares it with P. A move never leads to a
// later position in the order by largest heap and then lexicographically. So by the same induction, the least position
// at which the two sides differ is the least at which P is wrong.
package prover

import (
	"errors"
	"fmt"
	"slices"

	"coldmap/game/rulebook"
	"coldmap/solver/automaton"
)

// LinearRules are rules in a form that can be compiled in several numerations.
type LinearRules struct {
	rules       *rulebook.Rules
	positions   []*conjunction
	moves       [][]*conjunction // by line
	numerations []*automaton.Numeration
}

var (
	errSplit = errors.New("it leaves two heaps")
	errBase  = errors.New("no supported base can express all the powers and xors up to this line")
)

// Linearize prepares some rules. Its error is a [*LineError] for the first line of only, or move, that is not linear.
// The meter, which may be nil, can end the work with its own error.
func Linearize(rules *rulebook.Rules, meter rulebook.Meter) (*LinearRules, error) {
	const workPerCase, maxCaseCount = 5000, 20_000
	l := &LinearRules{rules: rules}
	err := blameLine(rules.Only, func(prefix *rulebook.Line) (err error) {
		l.numerations = automaton.Numerations()
		if l.positions, err = linearizeLine(prefix, rules.Permutations()...); err != nil {
			return err
		}
		return l.restrictNumerations(l.positions)
	})
	if err != nil {
		return nil, err
	}
	caseCount := 0
	for _, line := range rules.Lines {
		var moves []*conjunction
		for _, variant := range line.Variants {
			conjunctions, err := linearizeLine(variant, typedOrder)
			if err == nil {
				err = l.restrictNumerations(conjunctions)
			}
			if variant.IsSplit {
				err = errSplit
			}
			if err != nil {
				return nil, &LineError{line, err}
			}
			if caseCount += len(conjunctions); caseCount > maxCaseCount {
				return nil, fmt.Errorf("%w: case count %d exceeds %d", automaton.ErrTooLarge, caseCount, maxCaseCount)
			}
			if err := meter.AddWork(workPerCase * (1 + len(conjunctions))); err != nil {
				return nil, err
			}
			moves = append(moves, conjunctions...)
		}
		l.moves = append(l.moves, moves)
	}
	return l, nil
}

func (l *LinearRules) restrictNumerations(conjunctions []*conjunction) error {
	l.numerations = slices.DeleteFunc(l.numerations, func(n *automaton.Numeration) bool { return !areRegularIn(conjunctions, n) })
	if len(l.numerations) == 0 {
		return errBase
	}
	return nil
}

// Numerations returns the systems in which the rules can be compiled. There is at least one.
func (l *LinearRules) Numerations() []*automaton.Numeration { return slices.Clone(l.numerations) }

// A Relation holds some moves of one line, before only judges where they land. Its tracks are some of the heaps,
// and [ResultTrack] + i for each heap i that can change. Every other heap keeps its size.
type Relation struct {
	*automaton.DFA
	LineIndex int // in [rulebook.Rules.Lines]
}

// ResultTracks returns, for each heap, the track that holds its size after the move.
func (r Relation) ResultTracks(heapCount int) []int {
	tracks := HeapTracks(heapCount)
	for heap := range tracks {
		if slices.Contains(r.Tracks(), ResultTrack+heap) {
			tracks[heap] += ResultTrack
		}
	}
	return tracks
}

// A Game is some rules as automata in one numeration. Its sets of positions have the [HeapTracks].
type Game struct {
	Rules     *rulebook.Rules
	Positions *automaton.DFA // the sizes that only allows
	Eligible  *automaton.DFA
	Relations []Relation // in the order of the lines
}

// Compile builds the rules in the builder's numeration. The error is the builder's.
func (l *LinearRules) Compile(b *automaton.Builder) (*Game, error) {
	c := newCompiler(b)
	g := &Game{Rules: l.rules, Positions: b.Retain(c.compileUnion(l.positions, HeapTracks(l.rules.HeapCount)...))}
	for lineIndex, moves := range l.moves {
		for changedHeaps := range rulebook.HeapVariables + 1 {
			group := slices.DeleteFunc(slices.Clone(moves), func(move *conjunction) bool { return move.changedHeaps != changedHeaps })
			var tracks []int
			for _, heap := range HeapTracks(l.rules.HeapCount) {
				if changedHeaps.Has(heap) {
					tracks = append(tracks, heap, ResultTrack+heap)
				}
			}
			if len(group) > 0 {
				g.Relations = append(g.Relations, Relation{b.Retain(c.compileUnion(group, tracks...)), lineIndex})
			}
		}
	}
	g.Eligible = g.Positions
	if l.rules.Misere {
		withoutMove := g.Positions
		for _, predecessors := range g.findPredecessors(b, g.Positions) {
			withoutMove = b.AndNot(withoutMove, predecessors)
		}
		g.Eligible = b.Retain(b.AndNot(g.Positions, withoutMove))
	}
	if b.Err() != nil {
		return nil, b.Err()
	}
	return g, nil
}

// findPredecessors returns, for each line, the positions from which it has a move into a set of sizes.
func (g *Game) findPredecessors(b *automaton.Builder, targets *automaton.DFA) []*automaton.DFA {
	sets := slices.Repeat([]*automaton.DFA{b.Empty(g.Positions.Tracks()...)}, len(g.Rules.Lines))
	for _, r := range g.Relations {
		moves := b.And(r.DFA, b.Rename(targets, r.ResultTracks(g.Rules.HeapCount)...))
		sources := b.And(b.Exists(moves, ResultTrack, ResultTrack+1, ResultTrack+2), g.Positions)
		sets[r.LineIndex] = b.Retain(b.Or(sets[r.LineIndex], sources))
	}
	return sets
}

// A Verdict is the outcome of [Game.Check].
type Verdict struct {
	IsProved bool
	// Counterexample holds the least sizes, by largest heap and then in order, at which a
	// refuted candidate is wrong. It is nil if one of them does not fit an int64.
	Counterexample []int64
	// Wins holds, for each line, the positions from which it has a move into the candidate.
	Wins []*automaton.DFA
}

// Check proves or refutes that the candidate is the set of losing positions. The error is the builder's, and then nothing is known.
func (g *Game) Check(b *automaton.Builder, candidate *automaton.DFA) (Verdict, error) {
	if !slices.Equal(candidate.Tracks(), g.Positions.Tracks()) {
		return Verdict{}, fmt.Errorf("candidate has tracks %v, expected %v", candidate.Tracks(), g.Positions.Tracks())
	}
	verdict := Verdict{Wins: g.findPredecessors(b, candidate)}
	implied := g.Eligible
	for _, wins := range verdict.Wins {
		implied = b.AndNot(implied, wins)
	}
	if verdict.IsProved = implied.Equal(candidate); !verdict.IsProved {
		verdict.Counterexample, _ = b.Least(b.SymmetricDifference(implied, candidate))
	}
	if b.Err() != nil {
		return Verdict{}, b.Err()
	}
	return verdict, nil
}
