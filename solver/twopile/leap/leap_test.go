package leap

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver"
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// pairsBound is the bound up to which the tests know every pair.
const pairsBound = 3_000_000

// knownPairs returns the construction's pairs, by beam, up to pairsBound and a little beyond.
var knownPairs = sync.OnceValue(func() (beams [2][]greedy.Pair) {
	for batch := range greedy.Batches(greedy.NewStandard(), pairsBound) {
		for beam := range beams {
			beams[beam] = append(beams[beam], batch.Pairs(beam)...)
		}
	}
	return beams
})

// constructed returns the construction's total, in print.
func constructed(t require.TestingT, m int64) string {
	total, err := greedy.Sum(greedy.NewStandard(), 2, m, nil)
	require.NoError(t, err)
	return printed(total.Total(Method))
}

func printed(total solver.Total) string {
	return fmt.Sprint(total.Sum, total.Count, total.Details)
}

// deepPlan has no base, so the recursion goes all the way down to the seed.
func deepPlan(stretch, leadIn int64) plan {
	p := newPlan(MaxBound, Options{stretch, leadIn})
	p.base = 0
	return p
}

func TestEverySmallBound(t *testing.T) {
	for m := range int64(200) {
		result, err := Sum(m, Options{Stretch: 64}, nil)
		require.NoError(t, err)
		require.Equal(t, constructed(t, m), printed(result.Total), "M = %d", m)
	}
}

func TestAgainstTheConstruction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Drawing the thousands apart keeps rapid from favouring tiny bounds.
		m := 1000*rapid.Int64Range(0, 15_000).Draw(t, "thousands") + rapid.Int64Range(0, 999).Draw(t, "units")
		p := deepPlan(64*rapid.Int64Range(1, 100).Draw(t, "stretch"), 64*rapid.Int64Range(96, 128).Draw(t, "lead-in"))
		result, err := p.sum(m, nil)
		require.NoError(t, err)
		require.Equal(t, constructed(t, m), printed(result.Total))
	})
}

// The bounds pass through the end of the seed and of many stretches, and then lie far apart.
func TestBoundsOnAPairAndJustBelow(t *testing.T) {
	a := newAtlas(deepPlan(64, 6144), &meter{})
	for beam, pairs := range knownPairs() {
		for i := 0; i < len(pairs) && pairs[i].A+pairs[i].B <= pairsBound; i += 1 + i/1200*2500 {
			for _, m := range []int64{pairs[i].A + pairs[i].B, pairs[i].A + pairs[i].B - 1} {
				var want [3]int64
				for _, p := range pairs[:min(i+100, len(pairs))] {
					if p.A+p.B <= m {
						want = [3]int64{want[0] + 1, want[1] + p.A, want[2] + p.B}
					}
				}
				got := a.beams(m)[beam]
				require.Equal(t, want, [3]int64{got.Count, got.A.Int64(), got.B.Int64()}, "beam %d, M = %d", beam, m)
			}
		}
	}
	assert.Positive(t, a.guesses)
}

// The construction gave these values. At 10^10 the sum passes the range of an int64.
func TestKnownSums(t *testing.T) {
	result, err := Sum(10_000_000_000, Options{}, nil)
	require.NoError(t, err)
	assert.Equal(t, "11541224579015221371 2308240590", fmt.Sprint(result.Sum, result.Count))
	running := result.Details.(greedy.Breakdown).Running
	assert.Equal(t, "115415472923050728 230827286", fmt.Sprint(running[8].Sum(), running[8].Count))
	assert.Equal(t, Method, result.Method)
	assert.Zero(t, result.Restarts)
	assert.Greater(t, result.Seams, result.Guesses/2)
	assert.Less(t, result.Columns, int64(4_040_000_000/30), "the construction settles 4.04·10^9 columns")
}

// f(10^10) still fits in 64 bits without a sign, so it takes a larger bound to need a carry or a borrow.
// The value was also found by a construction on plain bitsets.
func TestASumFarPast64Bits(t *testing.T) {
	result, err := Sum(100_000_000_000, Options{}, nil)
	require.NoError(t, err)
	assert.Equal(t, "1154130643162549557598 23082489108", fmt.Sprint(result.Sum, result.Count))
}

// Neither the margin, nor the sweep, nor the longest lengths may change a sum.
func TestPlansAgree(t *testing.T) {
	const m = 12_345_678
	noMargin, noSweep := deepPlan(64, 6144), deepPlan(1024, 6144)
	noMargin.margin = 1
	noSweep.sweepLimit = -board.WidestSweep
	want := constructed(t, m)
	for _, p := range []plan{noMargin, noSweep, deepPlan(MaxStretch, 2*MaxStretch+64), deepPlan(MaxStretch, MaxLeadIn)} {
		result, err := p.sum(m, nil)
		require.NoError(t, err)
		assert.Equal(t, want, printed(result.Total), "%+v", p)
	}
}

func TestSeamsCatchAShortLeadIn(t *testing.T) {
	const m = 100_000_000
	_, err := deepPlan(256, 256).attempt(m, &meter{})
	require.ErrorIs(t, err, errSeam)

	var seen []float64
	result, err := deepPlan(256, 256).sum(m, func(done float64) error {
		seen = append(seen, done)
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, constructed(t, m), printed(result.Total))
	assert.Greater(t, result.Restarts, 1)
	assert.Equal(t, int64(256)<<result.Restarts, result.Options.LeadIn)
	assert.IsIncreasing(t, seen)
}

// Wrong states feed other stretches before a seam shows them up. That must never hang or crash.
func TestWrongStatesDoNoOtherHarm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := deepPlan(64*rapid.Int64Range(1, 16).Draw(t, "stretch"), 64*rapid.Int64Range(1, 8).Draw(t, "lead-in"))
		_, err := p.attempt(rapid.Int64Range(0, MaxBound).Draw(t, "M")|1<<30, &meter{})
		require.ErrorIs(t, err, errSeam)
	})
}

// Reports come at equal steps of work. The estimate of the whole is at its worst, a ninth too high, a little above 10^9.
func TestProgressKeepsPaceWithTheWork(t *testing.T) {
	for _, m := range []int64{1_000_000_000, 1_000_010_000, 1_234_567_890, 3_000_000_000} {
		var seen []float64
		result, err := Sum(m, Options{}, func(done float64) error {
			seen = append(seen, done)
			return nil
		})
		require.NoError(t, err)
		assert.IsIncreasing(t, seen)
		assert.InDelta(t, 1, seen[len(seen)-1], 0)
		assert.Greater(t, int64(len(seen)), result.Columns/(2*reportEvery))
		for i, done := range seen {
			require.InDelta(t, float64(i+1)/float64(len(seen)), done, 0.125, "M = %d", m)
		}
	}
}

func TestCancelling(t *testing.T) {
	stop := errors.New("stop")
	for _, m := range []int64{0, MaxBound} {
		reports := 0
		_, err := Sum(m, Options{}, func(float64) error {
			reports++
			return stop
		})
		assert.ErrorIs(t, err, stop)
		assert.Equal(t, 1, reports)
	}
}

func TestOtherPanicsPassThrough(t *testing.T) {
	assert.PanicsWithValue(t, "mine", func() {
		_, _ = Sum(MaxBound, Options{}, func(float64) error { panic("mine") })
	})
}

func TestBadArguments(t *testing.T) {
	for _, m := range []int64{-1, MaxBound + 1} {
		_, err := Sum(m, Options{}, nil)
		assert.ErrorIs(t, err, solver.ErrBound)
	}
	bad := []Options{{Stretch: -64}, {Stretch: 100}, {Stretch: MaxStretch + 64}, {LeadIn: 1}, {LeadIn: MaxLeadIn + 64}}
	for _, options := range bad {
		_, err := Sum(10, options, nil)
		assert.ErrorIs(t, err, ErrOptions, "%+v", options)
	}
}

func TestCostRisesWithTheBound(t *testing.T) {
	var bytes []int64
	for m := int64(1); m < MaxBound; m += m/7 + 1 {
		bytes = append(bytes, Cost(m).Bytes)
	}
	assert.True(t, slices.IsSorted(append(bytes, Cost(MaxBound).Bytes)))
	assert.Positive(t, Cost(0).Seconds)
}

func BenchmarkSum(b *testing.B) {
	for _, m := range []int64{1e9, 1e10, 1e11} {
		b.Run(fmt.Sprint(m), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := Sum(m, Options{}, nil)
				require.NoError(b, err)
			}
		})
	}
}
