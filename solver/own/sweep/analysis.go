// This file classifies the lines of a game into the kinds of move that sweep.go describes, for tables of any size.
//
// The conjuncts of a condition that use no counter only say where the line applies. They become its guard, and
// the kind depends on the rest. So take n, 0 if gcd(x, y) = 1 is a ray with a guard, though it is not linear.

package sweep

import (
	"math"
	"math/bits"

	"coldmap/game/rulebook"
)

type moveKind int

const (
	kindLinear    moveKind = iota // translations and inverted pieces
	kindConstant                  // one translation that is a single step, or none
	kindListed                    // reads no heap, so its steps are listed once
	kindTabulated                 // reads one heap, so its steps are listed for each size of that
	kindTried                     // any other
)

// A move is the analysis of one variant of a line.
type move struct {
	line, variant *rulebook.Line
	guard         condition
	unguarded     *rulebook.Line // variant without the conjuncts of guard
	kind          moveKind

	// For kindLinear, pieces has all the moves. So do translations and inversions together, until [analysis.refineMoves].
	pieces       []piece
	translations []translation
	inversions   []inversion
}

// An analysis holds what is true of some rules at every table size. It is immutable.
type analysis struct {
	rules     *rulebook.Rules
	moves     []*move
	positions condition
	// isSymmetric says that permuting the heaps changes neither positions nor moves, as with any order.
	isSymmetric    bool
	hasDifferences bool // Some inversion reads which earlier cells lose.
	isSparse       bool // Some ray leaves only a few losing cells on each line in its direction.
}

// analyzeRules returns an incomplete result if progress has an error afterwards.
func analyzeRules(rules *rulebook.Rules, progress *progressMeter) *analysis {
	a := &analysis{rules: rules, positions: compilePositions(rules, progress)}
	analyzer := newMoveAnalyzer(progress)
	for _, line := range rules.Lines {
		for i := 0; i < len(line.Variants) && progress.err == nil; i++ {
			a.moves = append(a.moves, analyzer.analyzeMove(line, line.Variants[i]))
		}
	}
	a.isSymmetric = rules.AnyOrder || a.detectSymmetry(analyzer)
	moves := a.moves
	a.moves = nil
	for _, m := range moves {
		a.moves = append(a.moves, m.avoidPointInversions()...)
	}
	a.refineMoves(progress)
	return a
}

// compilePositions returns the cells that only allows.
func compilePositions(rules *rulebook.Rules, progress *progressMeter) (positions condition) {
	only := compileCondition(rulebook.JoinConditions(rules.Only), rules.HeapCount, progress)
	if !rules.AnyOrder || only.isAlwaysTrue() {
		return only
	}
	isAdded := map[string]bool{}
	for _, order := range rules.Permutations() {
		for _, c := range only.permute(order, rules.HeapCount) {
			if key := c.getKey(); !isAdded[key] {
				positions, isAdded[key] = append(positions, c), true
			}
		}
	}
	return positions
}

// A moveAnalyzer compiles each distinct guard once, since a set of amounts can give a line thousands of variants.
type moveAnalyzer struct {
	guards   map[string]condition
	progress *progressMeter
}

func newMoveAnalyzer(progress *progressMeter) *moveAnalyzer {
	return &moveAnalyzer{guards: map[string]condition{}, progress: progress}
}

func (a *moveAnalyzer) analyzeMove(line, variant *rulebook.Line) *move {
	guard, rest := partitionConjuncts(variant.Condition, func(e *rulebook.Expr) bool { return e.Uses&rulebook.CounterVariables == 0 })
	m := &move{line: line, variant: variant, guard: a.compileGuard(guard, len(variant.Amounts)), unguarded: variant}
	if guard != nil { // A new line lacks the limits on the counters, which may follow from the guard.
		m.unguarded = (&rulebook.Line{NonEmptyHeaps: variant.NonEmptyHeaps}).With(variant.Amounts, rest)
	}
	_ = a.progress.addWork(100 + variant.Cost)
	if m.unguarded.Uses == 0 && m.evaluateConstant() || m.unguarded.Uses != 0 && m.linearize(a.progress) {
		return m
	}
	return m.toDirect()
}

// toDirect returns the move with a kind that evaluates its line instead of reading its linear form.
func (m *move) toDirect() *move {
	direct := &move{line: m.line, variant: m.variant, guard: m.guard, unguarded: m.unguarded}
	if ranges, _ := m.unguarded.VariableRanges(math.MaxInt16); max(ranges[rulebook.N].Max, ranges[rulebook.M].Max) == math.MaxInt64 {
		direct.guard, direct.unguarded = alwaysTrue, m.variant
	}
	heapCount := bits.OnesCount(uint(direct.unguarded.Uses & rulebook.HeapVariables))
	direct.kind = min(kindListed+moveKind(heapCount), kindTried)
	return direct
}

func (a *moveAnalyzer) compileGuard(e *rulebook.Expr, heapCount int) condition {
	if e == nil {
		return alwaysTrue
	}
	text := e.String()
	if _, found := a.guards[text]; !found {
		a.guards[text] = compileCondition(e, heapCount, a.progress)
	}
	return a.guards[text]
}

// evaluateConstant sets the fields of kindConstant, and reports whether the move has that kind.
// It spares the members of a set the cost of a linear form.
func (m *move) evaluateConstant() (ok bool) {
	m.kind = kindConstant
	return m.unguarded.EachAmounts(math.MaxInt16, nil, func(amounts rulebook.Amounts) bool {
		step := cellFromAmounts(amounts, len(m.variant.Amounts))
		m.translations = append(m.translations, translation{first: step, count: 1, sourceGuard: m.guard, targetGuard: alwaysTrue})
		return true
	}) == nil
}

// linearize sets the fields of kindLinear, and reports whether the move has that kind.
func (m *move) linearize(progress *progressMeter) (ok bool) {
	if m.pieces, ok = getPieces(m.unguarded, len(m.variant.Amounts), progress); !ok {
		return false
	}
	for _, p := range m.pieces {
		if t, isTranslation := p.getEchelonForm(targetEnd).getTranslation(); isTranslation {
			t.piece, t.sourceGuard = p, t.sourceGuard.intersect(m.guard)
			m.translations = append(m.translations, t)
		} else if !m.addInversions(p, progress) {
			return false
		}
	}
	return true
}

// getReadAxis returns the axis of the heap that a move of kindTabulated reads.
func (m *move) getReadAxis() int {
	return getFirstAxis(len(m.variant.Amounts)) + bits.TrailingZeros(uint(m.unguarded.Uses&rulebook.HeapVariables))
}

// narrowRanges returns the ranges of the variant's variables, with 0 for each counter that the move has eliminated.
func (m *move) narrowRanges(ranges rulebook.Intervals) rulebook.Intervals {
	if m.unguarded.Uses&rulebook.CounterVariables == 0 {
		ranges[rulebook.N], ranges[rulebook.M] = rulebook.Interval{}, rulebook.Interval{}
	}
	return ranges
}

// countCounterValues returns the number of pairs of values that the counters have within ranges.
func countCounterValues(ranges rulebook.Intervals) float64 {
	return (float64(ranges[rulebook.N].Max) + 1) * (float64(ranges[rulebook.M].Max) + 1)
}

// A forwardScanner enumerates the targets of the moves from a cell.
type forwardScanner struct {
	*scanner
	domain *predicate
}

// getForwardScanners returns scanners that together give all the moves but for the guard. It fails unless the move is linear.
func (m *move) getForwardScanners(progress *progressMeter) (scanners []forwardScanner, ok bool) {
	for _, p := range m.pieces {
		s, ok := newScanner(p, sourceEnd)
		if !ok {
			return nil, false
		}
		scanners = append(scanners, forwardScanner{s, newPredicate(s.getDomain(0), p.heapCount, progress)})
	}
	return scanners, m.kind == kindLinear
}
