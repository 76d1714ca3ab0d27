package pattern

import (
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
	"coldmap/solver/threeheap"
)

const (
	euler488 = "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z"
	wythoff  = "take n, 0; take n, n; any order"
	maharaja = "take n, 0; take n, n; take 1, 2; any order"
)

func readRules(t testing.TB, text string) *rulebook.Rules {
	t.Helper()
	rules, err := rulebook.Read(text)
	require.NoError(t, err, text)
	return rules
}

// searchText returns a result that has been through its encoding, as the page's has.
func searchText(t *testing.T, text string, options Options) *Result {
	t.Helper()
	rules := readRules(t, text)
	if rules.HeapCount == 1 {
		options.LosingHeaps = func(side int64, meter rulebook.Meter) ([]uint64, error) { return solveOneHeap(rules, side, meter) }
	}
	result, err := Search(rules, options, nil)
	require.NoError(t, err, text)
	data, err := result.MarshalBinary()
	require.NoError(t, err)
	decoded, err := Unmarshal(rules, data)
	require.NoError(t, err)
	require.Equal(t, result, decoded, text)
	return decoded
}

func solveOneHeap(rules *rulebook.Rules, side int64, meter rulebook.Meter) ([]uint64, error) {
	words := make([]uint64, side/64+1)
	for x := range side {
		loses := uint64(1)
		if err := rules.EachMove(game.Of(x), meter, func(move rulebook.Move) bool {
			loses &^= words[move.To.A/64] >> (move.To.A % 64)
			return loses == 1
		}); err != nil {
			return nil, err
		}
		words[x/64] |= loses << (x % 64)
	}
	return words, nil
}

func TestReferencePatterns(t *testing.T) {
	data, err := os.ReadFile("testdata/patterns.tsv")
	require.NoError(t, err)
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			result := searchText(t, fields[1], Options{})
			require.Contains(t, strings.Split(fields[2], "|"), string(result.Status))
			if len(fields) == 3 {
				return
			}
			bound, _ := new(big.Int).SetString(fields[3], 10)
			total, err := result.Total(bound, nil)
			require.NoError(t, err)
			assert.Equal(t, fields[4:], []string{total.Count.String(), total.Sum.String()})
			assert.Equal(t, result.Status == solver.PatternProved, total.Method == solver.MethodAutomaton)
			assert.Equal(t, result.Status == solver.PatternConjectured, strings.Contains(result.Reason, "is not linear"))
		})
	}
}

func TestEuler488MatchesTheBuiltInGame(t *testing.T) {
	result, random := searchText(t, euler488, Options{}), rand.New(rand.NewPCG(488, 0))
	bounds := []*big.Int{MaxBound()}
	for _, digitCount := range []int{1, 2, 3, 7, 18, 19, 20, 64, 333, 999, 1000} {
		digits := []byte{byte('1' + random.IntN(9))}
		for len(digits) < digitCount {
			digits = append(digits, byte('0'+random.IntN(10)))
		}
		bound, _ := new(big.Int).SetString(string(digits), 10)
		bounds = append(bounds, bound)
	}
	for _, bound := range bounds {
		expected, err := threeheap.Sum(bound)
		require.NoError(t, err)
		actual, err := result.Total(new(big.Int).Sub(bound, big.NewInt(1)), nil)
		require.NoError(t, err)
		require.Equal(t, expected.Sum.String(), actual.Sum.String(), "N = %v", bound)
		require.Equal(t, expected.Count.String(), actual.Count.String(), "N = %v", bound)
	}
}

func TestLongPeriodIsBuiltDirectly(t *testing.T) {
	result := searchText(t, "take n, 0, 0 if n <= 22; any order; only z <= 2 or x <= 2 or y <= 2", Options{})
	require.Equal(t, solver.PatternProved, result.Status)
	assert.Equal(t, SourcePeriod, result.Source)
	assert.True(t, result.Loses(game.Of(23e16+5, 23e15+7, 2)))
	assert.False(t, result.Loses(game.Of(23e16+5, 23e15+7, 1)))
}

func TestFindPeriodMatchesDefinition(t *testing.T) {
	for bits := range 1 << 10 {
		sequence := make([]uint64, 10)
		for i := range sequence {
			sequence[i] = uint64(bits >> i & 1)
		}
		holds := func(p period) bool {
			return slices.Equal(sequence[p.end():], sequence[p.start:len(sequence)-p.length])
		}
		actual := findPeriod(sequence)
		require.True(t, holds(actual), "%v", sequence)
		for start := range actual.end() - 1 {
			require.False(t, holds(period{start, actual.end() - 1 - start}), "%v", sequence)
		}
	}
}

func TestGridDetectsEverySingleCellError(t *testing.T) {
	const side = 70
	for _, n := range []*automaton.Numeration{automaton.Base2, automaton.Pell} {
		d := automaton.NewBuilder(n, nil).Divisible(automaton.Form{Coefficients: map[int]int64{0: 1, 1: 2}}, 3)
		for flipped := int64(-1); flipped < side*side; flipped += 49 {
			g := newGrid(2, side, func(int) error { return nil }, func(_, x, start int64) (word uint64) {
				for y := start; y < start+64; y++ {
					if d.Accepts(x, y) != (x*side+y == flipped) {
						word |= 1 << (y - start)
					}
				}
				return word
			})
			require.Equal(t, flipped < 0, g.agreesWith(d, side), "%s, cell %d", n.Name(), flipped)
		}
	}
}

func TestOneHeap(t *testing.T) {
	result := searchText(t, "take n if 2n <= x; guess x in {0, 1, 3, 7}", Options{})
	require.Equal(t, solver.PatternProved, result.Status)
	assert.Equal(t, []game.Position{game.Of(1<<60 - 1)}, slices.Collect(List(result.Losing, automaton.Range{Min: 1e18, Max: 2e18})))
	assert.Equal(t, &solver.GuessVerdict{Status: solver.GuessRefuted, Counterexample: game.Of(15), CounterexampleLoses: true}, result.Guess)

	late := searchText(t, "take 1; take 2 if x = 10^9 + 2", Options{})
	assert.Equal(t, solver.PatternNone, late.Status)
}

func TestSmallTableSupportsNoConjecture(t *testing.T) {
	// The second line first overflows at x = 39, which ends the table.
	result := searchText(t, "take n, 0; take 0, n if x^12 >= 0", Options{})
	assert.Equal(t, solver.PatternNone, result.Status)
	assert.GreaterOrEqual(t, result.CheckedUpTo, int64(minSide))
}

func TestTotalErrors(t *testing.T) {
	for count, expected := range map[string]string{
		"count x <= y\ncount prime(x)": `line 3, "count prime(x)", is not linear`,
		"count xor(x, y) = 3":          `line 2, "count xor(x, y) = 3", is not linear: it has a xor`,
		"count x mod 1000003 = 0":      `line 2, "count x mod 1000003 = 0", needs too large an automaton`,
	} {
		result := searchText(t, wythoff+"\n"+count, Options{})
		assert.Equal(t, solver.PatternProved, result.Status)
		_, err := result.Total(big.NewInt(10), nil)
		require.ErrorIs(t, err, ErrCount)
		assert.ErrorContains(t, err, expected)
	}
	for _, bound := range []*big.Int{big.NewInt(-1), new(big.Int).Add(MaxBound(), big.NewInt(1))} {
		_, err := searchText(t, wythoff, Options{}).Total(bound, nil)
		require.ErrorIs(t, err, solver.ErrBound)
	}
	_, err := searchText(t, "take n, 0, 0; take n, n, 0; take n, n, n; any order", Options{}).Total(big.NewInt(10), nil)
	require.ErrorIs(t, err, ErrNoPattern)
}

func TestGuess(t *testing.T) {
	refuted := func(loses bool, sizes ...int64) solver.GuessVerdict {
		return solver.GuessVerdict{Status: solver.GuessRefuted, Counterexample: game.Of(sizes...), CounterexampleLoses: loses}
	}
	proved, agrees := solver.GuessVerdict{Status: solver.GuessProved}, solver.GuessVerdict{Status: solver.GuessAgrees}
	for text, expected := range map[string]solver.GuessVerdict{
		euler488 + "; guess xor(x + 1, y + 1, z + 1) = 0": proved,
		euler488 + "; guess xor(x, y, z) = 0":             refuted(true, 0, 1, 2),
		// Neither count nor any order applies to a guess.
		"take n, 0; any order; count x > 5; guess x = y":         proved,
		wythoff + "; count x <= y; guess y = 2x":                 refuted(true, 2, 1),
		"take n, 0; any order; guess x = y and x != 10^18":       refuted(true, 1e18, 1e18),
		"take n, 0; any order; guess x = y or x = y + 10^15":     refuted(false, 1e15, 0),
		"take n, 0; any order; guess x = y and x/4 < 2^61":       {Status: solver.GuessRefuted, IsOutOfRange: true},
		"take n, 0; any order; guess x = y and x < 2^62":         {Status: solver.GuessRefuted, IsOutOfRange: true},
		"take n, 0; any order; guess x*x = y*y":                  agrees,
		"take n, 0; any order; guess x*x = y*y and x*y != 90000": refuted(true, 300, 300),
		"take n, 0; any order; guess x = y and x^40 >= 0":        agrees,
		// There is no pattern, so the prover or the table decides.
		maharaja + "; guess x = 0 and y = 0":                       refuted(true, 1, 3),
		maharaja + "; guess x*y = 3 or x + y = 0":                  refuted(true, 4, 5),
		"take n, 0; take 0, n; take 1, 1 if x > 10^9; guess x = y": refuted(false, 1e9+1, 1e9+1),
		// The rules are not linear, so the table decides.
		"take n, 0; take 0, n; take n^2, 0; guess x = y":                 agrees,
		"take n, 0; take 0, n; take n^2, 0; guess x = y and x != 300":    refuted(true, 300, 300),
		"take n, 0; take 0, n; only not prime(x); guess x = 0 and y = 0": refuted(true, 1, 1),
	} {
		result := searchText(t, text, Options{})
		assert.Equal(t, &expected, result.Guess, text)
	}
}

func TestGuessSuppliesWhatNoTableShows(t *testing.T) {
	const rules = "take n, 0; take 0, n; only x != 10^12"
	result := searchText(t, rules+"; guess x < 10^12 and y = x or x > 10^12 and y = x - 1", Options{})
	assert.Equal(t, solver.PatternProved, result.Status)
	assert.Equal(t, SourceGuess, result.Source)
	assert.Equal(t, solver.GuessProved, result.Guess.Status)
}

func TestListShellVisitsEachCellOnceInOrder(t *testing.T) {
	var shell [][]int64
	for sizes := range listShell(3, 1) {
		shell = append(shell, slices.Clone(sizes))
	}
	assert.Equal(t, [][]int64{{0, 0, 1}, {0, 1, 0}, {0, 1, 1}, {1, 0, 0}, {1, 0, 1}, {1, 1, 0}, {1, 1, 1}}, shell)
}

func TestLargeAutomataEndWithinTheBudget(t *testing.T) {
	for _, text := range []string{
		"take n, 0; take 0, n; take 1, 0 if x mod 1009 = 0 and y mod 1013 = 0",
		"take n, 0; take 0, n; take n, 0 if 999983x = 1000003y + n",
		wythoff + "; take n, 0 if 997n = 991y",
	} {
		result := searchText(t, text, Options{Meter: rulebook.Budget(tableBudget + learningBudget + proofBudget)})
		assert.Equal(t, solver.PatternConjectured, result.Status, text)
		assert.Equal(t, "the proof ran out of budget", result.Reason, text)
	}
}

func TestMeterIsChargedInSmallStepsAndCancels(t *testing.T) {
	const maxStep = 2e5
	rules := readRules(t, maharaja+"; count x < y; guess x*y >= 0")
	for _, maxWork := range []int{1, 1e5, 1e7} {
		budget := rulebook.Budget(maxWork)
		_, err := Search(rules, Options{Meter: func(work int) error {
			assert.Less(t, work, int(maxStep))
			return budget(work)
		}}, nil)
		assert.ErrorIs(t, err, rulebook.ErrTooSlow)
	}
}

func TestEffortEnlargesTheTable(t *testing.T) {
	const text = "take n, 0; take 0, n; only x != 3000"
	assert.Equal(t, solver.PatternNone, searchText(t, text, Options{}).Status)
	assert.Equal(t, solver.PatternProved, searchText(t, text, Options{Effort: 1}).Status)
}

func TestProgressCancels(t *testing.T) {
	var fractions []float64
	result, err := Search(readRules(t, maharaja), Options{}, func(done float64) error {
		if fractions = append(fractions, done); len(fractions) == 5 {
			return assert.AnError
		}
		return nil
	})
	require.ErrorIs(t, err, assert.AnError)
	assert.Nil(t, result)
	assert.Len(t, fractions, 5)
	assert.IsIncreasing(t, append(fractions, 1))
}

func TestSearchRejectsInvalidOptions(t *testing.T) {
	for expected, options := range map[string]Options{"effort": {Effort: MaxEffort + 1}, "LosingHeaps": {}} {
		_, err := Search(readRules(t, "take 1"), options, nil)
		assert.ErrorContains(t, err, expected)
	}
}

func TestUnmarshalRejectsOtherRules(t *testing.T) {
	data, err := searchText(t, wythoff, Options{}).MarshalBinary()
	require.NoError(t, err)
	_, err = Unmarshal(readRules(t, maharaja), data)
	require.ErrorContains(t, err, "checksum")
}

func TestMovesFarOut(t *testing.T) {
	const largest = game.SizeLimit - 1
	nim := searchText(t, "take n, 0, 0; any order", Options{})
	moves, isComplete := nim.WinningMoves(game.Of(largest, 1e18, 5), 10)
	assert.True(t, isComplete)
	assert.Equal(t, []rulebook.Move{{To: game.Of(int64(1e18)^5, 1e18, 5), Line: nim.rules.Lines[0]}}, moves)
	assert.Equal(t, nim.rules.Lines[0], nim.FindLine(game.Of(largest, 1e18, 5), game.Of(largest, 7, 5)))
	assert.Nil(t, nim.FindLine(game.Of(largest, 1e18, 5), game.Of(0, 7, 5)))
	assert.Nil(t, nim.FindLine(game.Of(largest, 1e18, 5), game.Of(largest, 7)))

	odd := searchText(t, "take 2n + 1, 0", Options{})
	moves, isComplete = odd.WinningMoves(game.Of(largest, 3), 200)
	assert.False(t, isComplete)
	assert.Len(t, moves, 200)
	assert.False(t, odd.HasMove(game.Of(0, largest)))
}
