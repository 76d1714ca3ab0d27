package automaton

import (
	"errors"
	"fmt"
	"slices"
)

// ErrTooLarge is wrapped by the error of an operation that exceeds a limit on memory.
var ErrTooLarge = errors.New("the automaton is too large")

// ErrNumeration is wrapped by the error for a set that is not regular in the builder's numeration.
var ErrNumeration = errors.New("the numeration cannot express the set")

// These limits keep one operation within about 70 MB, and what a builder retains within 32 MB.
const (
	maxSymbolCount = 1 << 14
	maxStateCount  = 1 << 18
	maxEdgeCount   = 1 << 21 // of an automaton before minimization
	maxCellCount   = 1 << 22 // of a transition table, or of the subsets of a projection
	maxRetained    = 1 << 23 // cells
)

// A Builder constructs automata in one numeration, within a budget.
//
// Its first error is sticky: from then on every operation returns an empty set at once.
// So a result means nothing until [Builder.Err] has returned nil after it.
type Builder struct {
	numeration    *Numeration
	meter         func(work int) error
	retainedCells int
	err           error
}

// NewBuilder returns a builder. The meter, which may be nil, is told of all work in units of about 2 ns, and
// an error from it becomes the builder's. The amounts depend only on the operations, never on the platform.
func NewBuilder(numeration *Numeration, meter func(work int) error) *Builder {
	return &Builder{numeration: numeration, meter: meter}
}

// Numeration returns the system of the automata that the builder accepts and returns.
func (b *Builder) Numeration() *Numeration { return b.numeration }

// Err returns the first error.
func (b *Builder) Err() error { return b.err }

// Fail sets the builder's error, unless it already has one.
func (b *Builder) Fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

// AddWork charges work to the meter, and reports whether the builder is still free of errors.
func (b *Builder) AddWork(work int) bool {
	if b.err == nil && b.meter != nil {
		b.err = b.meter(work)
	}
	return b.err == nil
}

// Retain returns d, and charges it to the limit on the memory of the automata that the caller keeps.
func (b *Builder) Retain(d *DFA) *DFA {
	b.retainedCells += len(d.next)
	b.checkLimit("retained cell count", b.retainedCells, maxRetained)
	return d
}

func (b *Builder) checkLimit(quantity string, value, limit int) bool {
	if value > limit {
		b.Fail(fmt.Errorf("%w: %s %d exceeds %d", ErrTooLarge, quantity, value, limit))
	}
	return b.err == nil
}

// countSymbols returns the size of the alphabet over some tracks, and whether work on it may start.
func (b *Builder) countSymbols(tracks []int, operands ...*DFA) (count int, ok bool) {
	for _, operand := range operands {
		if operand.numeration != b.numeration {
			b.Fail(fmt.Errorf("operand has numeration %s, expected %s", operand.numeration.name, b.numeration.name))
		}
	}
	count = 1
	for range tracks {
		count = min(count*b.numeration.Radix(), maxSymbolCount+1)
	}
	return count, b.checkLimit("symbol count", count, maxSymbolCount) && b.AddWork(1000+4*count)
}

// Empty returns the empty set over some tracks.
func (b *Builder) Empty(tracks ...int) *DFA {
	tracks = mergeTracks(tracks, nil)
	symbolCount, ok := b.countSymbols(tracks)
	if !ok {
		tracks, symbolCount = nil, 1
	}
	next := slices.Repeat([]int32{Dead}, symbolCount)
	next[0] = 0
	return &DFA{b.numeration, tracks, symbolCount, next, []bool{false}}
}

// Universe returns the set of all tuples over some tracks.
func (b *Builder) Universe(tracks ...int) *DFA {
	universe := &DFA{b.numeration, nil, 1, []int32{0}, []bool{true}}
	for _, track := range tracks {
		greedy := b.tabulate([]int{track}, b.numeration.GreedyStateCount(), b.numeration.NextGreedyState, func(int) bool { return true })
		universe = b.And(universe, greedy)
	}
	return universe
}

// FromFunc returns the set that an arbitrary automaton accepts on greedy words. The tracks must be
// ascending, next must return [Dead] or a state below stateCount, and next(0, 0) must be 0.
func (b *Builder) FromFunc(tracks []int, stateCount int, next func(state, symbol int) int, isAccepting func(state int) bool) *DFA {
	if !slices.Equal(tracks, mergeTracks(tracks, nil)) {
		b.Fail(fmt.Errorf("tracks %v are not strictly ascending", tracks))
	}
	if stateCount < 1 || next(0, 0) != 0 {
		b.Fail(errors.New("state 0 must exist and loop on symbol 0"))
	}
	return b.restrictToGreedy(b.tabulate(slices.Clone(tracks), stateCount, next, isAccepting))
}

func (b *Builder) restrictToGreedy(d *DFA) *DFA {
	if b.numeration.IsBase() {
		return d
	}
	return b.And(d, b.Universe(d.tracks...))
}

// tabulate returns the minimal form of an automaton, which may still accept words that are not greedy.
func (b *Builder) tabulate(tracks []int, stateCount int, next func(state, symbol int) int, isAccepting func(state int) bool) *DFA {
	symbolCount, ok := b.countSymbols(tracks)
	g := newGraph(tracks, symbolCount)
	for state := 0; ok && state < stateCount; state++ {
		for symbol := range symbolCount {
			switch target := next(state, symbol); {
			case target < Dead || target >= stateCount:
				b.Fail(fmt.Errorf("state %d has target %d, expected less than %d", state, target, stateCount))
			case target != Dead:
				g.addEdge(symbol, int32(target))
			}
		}
		ok = b.endState(g, isAccepting(state), 3*symbolCount)
	}
	return b.minimize(g)
}

// Rename returns d with its i-th track renamed to tracks[i]. The new names must be distinct.
func (b *Builder) Rename(d *DFA, tracks ...int) *DFA {
	sorted := mergeTracks(tracks, nil)
	if len(tracks) != len(d.tracks) || len(sorted) != len(tracks) {
		b.Fail(fmt.Errorf("cannot rename tracks %v to %v", d.tracks, tracks))
	}
	if _, ok := b.countSymbols(sorted, d); !ok {
		return b.Empty()
	}
	if slices.IsSorted(tracks) {
		return &DFA{d.numeration, sorted, d.symbolCount, d.next, d.accepting}
	}
	original := mapSymbols(b.numeration.Radix(), sorted, tracks)
	return b.tabulate(sorted, d.StateCount(), func(state, symbol int) int { return d.Next(state, int(original[symbol])) }, d.IsAccepting)
}
