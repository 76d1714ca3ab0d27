package codec

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
)

type record struct {
	sizes          []int64
	guess          *solver.GuessVerdict
	set, absentSet *automaton.DFA
}

func (r *record) visitFields(c *Codec) {
	c.VisitSlice(&r.sizes, c.VisitInteger)
	c.VisitGuess(&r.guess)
	c.VisitDFA(&r.set)
	c.VisitDFA(&r.absentSet)
}

func TestDecodeAcceptsOnlyIntactData(t *testing.T) {
	rules := &rulebook.Rules{}
	expected := record{
		sizes: []int64{-1, 1 << 62},
		guess: &solver.GuessVerdict{Status: solver.GuessRefuted, Counterexample: game.Of(5, 6, 0), CounterexampleLoses: true},
		set:   automaton.NewBuilder(automaton.Pell, nil).Constant(0, 99),
	}
	data, err := Encode(rules, expected.visitFields)
	require.NoError(t, err)
	var actual record
	require.NoError(t, Decode(rules, data, actual.visitFields))
	assert.Equal(t, expected, actual)

	require.ErrorIs(t, Decode(&rulebook.Rules{Misere: true}, data, new(record).visitFields), ErrMalformed)
	require.ErrorContains(t, Decode(rules, data, func(*Codec) {}), "follow the last field")
	for i := range data {
		damaged := slices.Clone(data)
		damaged[i] ^= 4
		require.ErrorIs(t, Decode(rules, damaged, new(record).visitFields), ErrMalformed)
		require.ErrorIs(t, Decode(rules, data[:i], new(record).visitFields), ErrMalformed)
	}
	for i := range len(data) - 4 {
		truncated, err := Encode(rules, func(c *Codec) { c.data = slices.Clone(data[:i]) })
		require.NoError(t, err)
		require.ErrorIs(t, Decode(rules, truncated, new(record).visitFields), ErrMalformed)
	}
}
