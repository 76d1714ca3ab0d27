package pattern

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/own/sweep"
)

// drawTemplate draws one of some texts, with a small constant for each # and a heap for each @.
func drawTemplate(t *rapid.T, heapCount int, templates ...string) string {
	var text strings.Builder
	for _, r := range rapid.SampledFrom(templates).Draw(t, "template") {
		switch r {
		case '#':
			fmt.Fprint(&text, rapid.IntRange(1, 4).Draw(t, "constant"))
		case '@':
			text.WriteByte("xyz"[rapid.IntRange(0, heapCount-1).Draw(t, "heap")])
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

func drawRules(t *rapid.T) *rulebook.Rules {
	heapCount := rapid.SampledFrom([]int{2, 2, 2, 3}).Draw(t, "heap count")
	drawCondition := func() string {
		return drawTemplate(t, heapCount, "@ <= @", "@ != #", "@ + @ > #", "@ mod 3 != 1", "@ != @ + #", "xor(@, #) > @", "@/2 < @ or @ = #", "(@ - @) mod 2 = 0")
	}
	var lines []string
	for range rapid.IntRange(1, 3).Draw(t, "line count") {
		amounts := []string{drawTemplate(t, heapCount, "n", "n", "#", "#n", "n + #", "2^n", "@/2", "min(@, #)", "abs(@ - @)", "@ mod 3")}
		for len(amounts) < heapCount {
			amounts = append(amounts, drawTemplate(t, heapCount, "0", "0", "0", "0", amounts[0], "#", "m"))
		}
		line := "take " + strings.Join(rapid.Permutation(amounts).Draw(t, "amounts"), ", ")
		if strings.Contains(amounts[0], "n") && !strings.Contains(amounts[0], "min") {
			line += drawTemplate(t, heapCount, "", "", " if n <= #", " if n mod 2 = 1", " if n < @", " if "+drawCondition())
		}
		lines = append(lines, line)
	}
	for _, statement := range []string{"any order", "misere", "only " + drawCondition(), "count " + drawCondition()} {
		if rapid.Bool().Draw(t, statement) {
			lines = append(lines, statement)
		}
	}
	rules, err := rulebook.Read(strings.Join(lines, "\n"))
	if err != nil {
		t.Skip(err)
	}
	return rules
}

func TestProvedPatternsMatchATableOfTwiceTheSide(t *testing.T) {
	gameCount, provedCount := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		result, err := Search(rules, Options{Meter: rulebook.Budget(1e7)}, nil)
		if gameCount++; errors.Is(err, rulebook.ErrTooSlow) {
			return
		}
		require.NoError(t, err)
		if result.Status == solver.PatternProved {
			provedCount++
			t.Log(rules.Text)
			requireMatchesTable(t, result, 2*(result.CheckedUpTo+1))
		}
	})
	assert.Greater(t, 2*provedCount, gameCount, "too few generated games were proved for the test to mean much")
}

func requireMatchesTable(t *rapid.T, result *Result, side int64) {
	rules := result.Rules()
	table := sweep.NewTable(rules)
	require.NoError(t, table.Extend(side, nil))
	var count, sum int64
	for largest := range side {
		for sizes := range listShell(rules.HeapCount, largest) {
			p := game.Of(sizes...)
			if result.Losing.Accepts(sizes...) != table.Loses(p) {
				t.Fatalf("the automaton and the table differ at %v", p)
			}
			if table.Loses(p) && rules.Counts(p) {
				count++
				sum += p.Sum()
			}
		}
	}
	if result.CountError() == nil {
		total, err := result.Total(big.NewInt(side-1), nil)
		require.NoError(t, err)
		require.Equal(t, [2]int64{count, sum}, [2]int64{total.Count.Int64(), total.Sum.Int64()})
	}
	corner := slices.Collect(List(result.Positions, slices.Repeat([]automaton.Range{{Max: 12}}, rules.HeapCount)...))
	for i := 0; i < len(corner); i += 1 + len(corner)/12 {
		requireMatchingMoves(t, result, table, corner[i], corner[i/2])
	}
}

func requireMatchingMoves(t *rapid.T, result *Result, table *sweep.Table, from, other game.Position) {
	rules := result.Rules()
	var winning []rulebook.Move
	firstLines := map[game.Position]*rulebook.Line{}
	require.NoError(t, rules.EachMove(from, nil, func(move rulebook.Move) bool {
		if firstLines[move.To] == nil {
			firstLines[move.To] = move.Line
		}
		if table.Loses(move.To) && !slices.Contains(winning, move) {
			winning = append(winning, move)
		}
		return true
	}))
	actual, _ := result.WinningMoves(from, len(winning)+1)
	require.ElementsMatch(t, winning, actual, "from %v", from)
	for i, line := range rules.Lines {
		wins := slices.ContainsFunc(winning, func(move rulebook.Move) bool { return move.Line == line })
		require.Equal(t, wins, result.Wins[i].Accepts(from.Sizes()...), "from %v", from)
	}
	require.Same(t, firstLines[other], result.FindLine(from, other), "from %v to %v", from, other)
	move, hasMove := result.FirstMove(from)
	require.Equal(t, len(firstLines) > 0, hasMove, "from %v", from)
	require.Same(t, firstLines[move.To], move.Line, "from %v", from)
}
