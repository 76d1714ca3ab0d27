package automaton

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A testSet is a set over the tracks 0, 1 and 2, or some of them, with its definition.
type testSet struct {
	*DFA
	contains func(values [3]int64) bool
}

func evaluate(form Form, values [3]int64) int64 {
	sum := form.Constant
	for track, coefficient := range form.Coefficients {
		sum += coefficient * values[track]
	}
	return sum
}

func generateConstraint(b *Builder, random *rand.Rand, trackCount int) testSet {
	form := Form{map[int]int64{}, random.Int64N(21) - 10}
	for _, track := range random.Perm(trackCount)[:1+random.IntN(2)] {
		form.Coefficients[track] = random.Int64N(5) - 2
	}
	switch modulus := 1 + random.Int64N(3); random.IntN(4) {
	case 0:
		return testSet{b.Zero(form), func(v [3]int64) bool { return evaluate(form, v) == 0 }}
	case 1:
		return testSet{b.Divisible(form, modulus), func(v [3]int64) bool { return evaluate(form, v)%modulus == 0 }}
	}
	return testSet{b.NonPositive(form), func(v [3]int64) bool { return evaluate(form, v) <= 0 }}
}

func generateSet(b *Builder, random *rand.Rand, trackCount int) testSet {
	x, y := generateConstraint(b, random, trackCount), generateConstraint(b, random, trackCount)
	set := []testSet{
		{b.And(x.DFA, y.DFA), func(v [3]int64) bool { return x.contains(v) && y.contains(v) }},
		{b.Or(x.DFA, y.DFA), func(v [3]int64) bool { return x.contains(v) || y.contains(v) }},
		{b.AndNot(x.DFA, y.DFA), func(v [3]int64) bool { return x.contains(v) && !y.contains(v) }},
		{b.SymmetricDifference(x.DFA, y.DFA), func(v [3]int64) bool { return x.contains(v) != y.contains(v) }},
		{b.Not(x.DFA), func(v [3]int64) bool { return !x.contains(v) }},
	}[random.IntN(5)]
	set.DFA = b.Extend(set.DFA, []int{0, 1, 2}[:trackCount]...)
	return set
}

// forEachSet runs a check on seeded random sets in every numeration.
func forEachSet(t *testing.T, check func(b *Builder, set testSet, random *rand.Rand)) {
	for _, n := range Numerations() {
		random := rand.New(rand.NewPCG(1, uint64(n.weights[5])))
		for i := range 6 {
			b, trackCount := NewBuilder(n, nil), 2
			if n.Radix() <= 3 {
				trackCount += i % 2
			}
			check(b, generateSet(b, random, trackCount), random)
			require.NoError(t, b.Err())
		}
	}
}

// listByDefinition returns the tuples within some ranges in lexicographic order.
func (s testSet) listByDefinition(ranges ...Range) (tuples [][]int64) {
	padded := append(slices.Clone(ranges), Range{})
	for x := padded[0].Min; x <= padded[0].Max; x++ {
		for y := padded[1].Min; y <= padded[1].Max; y++ {
			for z := padded[2].Min; z <= padded[2].Max; z++ {
				if s.contains([3]int64{x, y, z}) {
					tuples = append(tuples, []int64{x, y, z}[:len(ranges)])
				}
			}
		}
	}
	return tuples
}

func collect(tuples func(func([]int64) bool)) (list [][]int64) {
	for tuple := range tuples {
		list = append(list, slices.Clone(tuple))
	}
	return list
}

func TestListMatchesDefinition(t *testing.T) {
	forEachSet(t, func(_ *Builder, set testSet, random *rand.Rand) {
		for _, origin := range []int64{0, 5, 1e18} {
			var ranges []Range
			for range set.tracks {
				low := origin + random.Int64N(4)
				ranges = append(ranges, Range{low, low + random.Int64N(14) - 1})
			}
			expected := set.listByDefinition(ranges...)
			require.Equal(t, expected, collect(set.List(ranges...)), "%s %v", set.numeration.name, ranges)
			for _, tuple := range expected {
				require.True(t, set.Accepts(tuple...))
			}
		}
	})
}

func TestListCommonMatchesIntersection(t *testing.T) {
	forEachSet(t, func(b *Builder, set testSet, random *rand.Rand) {
		other := generateConstraint(b, random, 2)
		require.Equal(t, collect(b.And(set.DFA, other.DFA).List(set.cube(9)...)), collect(ListCommon(other.DFA, set.DFA, set.cube(9)...)))
	})
}

func TestTotalMatchesDefinition(t *testing.T) {
	forEachSet(t, func(_ *Builder, set testSet, random *rand.Rand) {
		bound := random.Int64N(30)
		tuples, expectedSum := set.listByDefinition(set.cube(bound)...), int64(0)
		for _, value := range slices.Concat(tuples...) {
			expectedSum += value
		}
		count, sum, err := set.Total(big.NewInt(bound), nil)
		require.NoError(t, err)
		require.Equal(t, [2]int64{int64(len(tuples)), expectedSum}, [2]int64{count.Int64(), sum.Int64()})
	})
}

func TestTotalAtHugeBound(t *testing.T) {
	bound := new(big.Int).Exp(big.NewInt(10), big.NewInt(1000), nil)
	// There are N(N + 1)/2 pairs with x < y ≤ N, and each value is in N of them.
	expectedCount := new(big.Int).Add(bound, big.NewInt(1))
	expectedCount.Rsh(expectedCount.Mul(expectedCount, bound), 1)
	for _, n := range Numerations() {
		less := NewBuilder(n, nil).NonPositive(Form{map[int]int64{0: 1, 1: -1}, 1})
		count, sum, err := less.Total(bound, nil)
		require.NoError(t, err)
		assert.Equal(t, expectedCount, count, n.name)
		assert.Equal(t, new(big.Int).Mul(expectedCount, bound), sum, n.name)
	}
}

// newLattice returns the triples that are multiples of 5, of 5 and of 3.
func newLattice(n *Numeration) *DFA {
	b := NewBuilder(n, nil)
	lattice := b.Universe()
	for track, modulus := range []int64{5, 5, 3} {
		lattice = b.And(lattice, b.Divisible(Form{Coefficients: map[int]int64{track: 1}}, modulus))
	}
	return lattice
}

func TestTotalOfALatticeWithManyEqualSubtotals(t *testing.T) {
	for _, n := range []*Numeration{Base2, newBase(7)} {
		// At the bound 15k the tracks have 3k + 1, 3k + 1 and 5k + 1 values, each with the mean 15k/2.
		k := new(big.Int).Exp(big.NewInt(11), big.NewInt(150), nil)
		getLinear := func(factor, constant int64) *big.Int {
			value := new(big.Int).Mul(k, big.NewInt(factor))
			return value.Add(value, big.NewInt(constant))
		}
		expectedCount := new(big.Int).Mul(getLinear(3, 1), getLinear(3, 1))
		expectedCount.Mul(expectedCount, getLinear(5, 1))
		count, sum, err := newLattice(n).Total(getLinear(15, 0), nil)
		require.NoError(t, err)
		assert.Equal(t, expectedCount, count, n.name)
		assert.Equal(t, new(big.Int).Mul(expectedCount, getLinear(45, 0)), sum.Lsh(sum, 1), n.name)
	}
}

func BenchmarkTotalAtHugeBound(b *testing.B) {
	lattice, bound := newLattice(Base2), new(big.Int).Exp(big.NewInt(10), big.NewInt(1000), nil)
	for b.Loop() {
		_, _, err := lattice.Total(bound, nil)
		require.NoError(b, err)
	}
}

func TestTotalReturnsErrors(t *testing.T) {
	multiples := NewBuilder(Base2, nil).Divisible(Form{Coefficients: map[int]int64{0: 1}}, 1001)
	_, _, err := multiples.Total(new(big.Int).Lsh(big.NewInt(1), 3000), func(float64) error { return assert.AnError })
	require.ErrorIs(t, err, assert.AnError)
	_, _, err = multiples.Total(big.NewInt(-1), nil)
	require.ErrorContains(t, err, "negative")
	multiples = NewBuilder(Base2, nil).Divisible(Form{Coefficients: map[int]int64{0: 1}}, 50_001)
	_, _, err = multiples.Total(new(big.Int).Lsh(big.NewInt(1), 3300), nil)
	require.ErrorIs(t, err, ErrTooLarge)
}

func TestExistsMatchesDefinition(t *testing.T) {
	forEachSet(t, func(b *Builder, set testSet, _ *rand.Rand) {
		projection := b.Exists(set.DFA, 0)
		for y := range int64(8) {
			for z := range int64(8) {
				tuple := []int64{y, z}[:len(projection.tracks)]
				witnesses := set.listByDefinition([]Range{{0, 60}, {y, y}, {z, z}}[:len(set.tracks)]...)
				require.Equal(t, len(witnesses) > 0, projection.Accepts(tuple...), "%s %v", set.numeration.name, tuple)
			}
		}
	})
}

func TestLeastMatchesDefinition(t *testing.T) {
	forEachSet(t, func(b *Builder, set testSet, _ *rand.Rand) {
		actual, isFound := b.Least(set.DFA)
		require.Equal(t, !set.IsEmpty(), isFound)
		if isFound {
			require.Equal(t, set.listByDefinition(set.cube(slices.Max(actual))...)[0], actual)
			require.Empty(t, set.listByDefinition(set.cube(slices.Max(actual)-1)...))
		}
	})
}

func TestEqualSetsHaveEqualTables(t *testing.T) {
	forEachSet(t, func(b *Builder, set testSet, random *rand.Rand) {
		other := generateConstraint(b, random, 2)
		require.True(t, set.Equal(b.Or(b.And(other.DFA, set.DFA), b.AndNot(set.DFA, other.DFA))))
		require.False(t, set.Equal(b.Not(set.DFA)))
	})
}

func TestRenamePermutesValues(t *testing.T) {
	b := NewBuilder(Pell, nil)
	renamed := b.Rename(b.Zero(Form{map[int]int64{0: 1, 1: -2, 2: 3}, 1}), 7, 4, 5)
	assert.True(t, renamed.Equal(b.Zero(Form{map[int]int64{7: 1, 4: -2, 5: 3}, 1})))
	require.NoError(t, b.Err())
}

// Addition is total and unique, which fails if a sign is settled wrongly after any prefix.
func TestAdditionIsAFunctionInEveryNumeration(t *testing.T) {
	for _, n := range Numerations() {
		b := NewBuilder(n, nil)
		form := Form{map[int]int64{0: 1, 1: 1, 2: -1}, 3}
		sum, atMost := b.Zero(form), b.NonPositive(form)
		less := b.NonPositive(Form{form.Coefficients, 4})
		assert.True(t, b.Exists(sum, 2).Equal(b.Universe(0, 1)), n.name)
		assert.True(t, b.SymmetricDifference(atMost, less).Equal(sum), n.name)
		assert.True(t, b.Not(atMost).Equal(b.NonPositive(Form{map[int]int64{0: -1, 1: -1, 2: 1}, -2})), n.name)
		require.NoError(t, b.Err())
	}
}

func TestLargeConstants(t *testing.T) {
	for _, n := range Numerations() {
		b := NewBuilder(n, nil)
		for _, constant := range []int64{65, 1000, 1e18 + 7} {
			shifted := b.Zero(Form{map[int]int64{0: 1, 1: -1}, constant})
			assert.Equal(t, [][]int64{{0, constant}, {1, constant + 1}}, collect(shifted.List(Range{0, 1}, Range{0, math.MaxInt64})), n.name)
			count, _, err := b.NonPositive(Form{map[int]int64{0: 1}, -constant}).Total(big.NewInt(math.MaxInt64), nil)
			require.NoError(t, err)
			assert.Equal(t, constant+1, count.Int64(), n.name)
		}
		beyond := b.Zero(Form{map[int]int64{0: 1}, math.MinInt64})
		_, isFound := b.Least(beyond)
		assert.False(t, isFound || beyond.IsEmpty(), n.name)
		require.NoError(t, b.Err())
	}
}

func TestListFinite(t *testing.T) {
	b := NewBuilder(Fibonacci, nil)
	three := b.Or(b.Constant(0, 1e18), b.NonPositive(Form{map[int]int64{0: 1}, -1}))
	tuples, ok := three.ListFinite(3)
	assert.True(t, ok)
	assert.Equal(t, [][]int64{{0}, {1}, {1e18}}, tuples)
	_, ok = three.ListFinite(2)
	assert.False(t, ok)
	_, ok = NewBuilder(Base2, nil).Powers(0, 1<<40).ListFinite(100)
	assert.False(t, ok, "the set is infinite, with two values that fit")
}

func TestDigitSets(t *testing.T) {
	b := NewBuilder(Base2, nil)
	xor := testSet{b.XorZero(2, 0, 1), func(v [3]int64) bool { return v[0]^v[1] == v[2] }}
	assert.Equal(t, xor.listByDefinition(xor.cube(9)...), collect(xor.List(xor.cube(9)...)))
	assert.Equal(t, [][]int64{{1}, {8}, {64}}, collect(b.Powers(0, 8).List(Range{0, 511})))
	require.NoError(t, b.Err())
	for _, build := range []func(*Builder){func(b *Builder) { b.XorZero(0, 1) }, func(b *Builder) { b.Powers(0, 6) }} {
		b := NewBuilder(Base3, nil)
		build(b)
		require.ErrorIs(t, b.Err(), ErrNumeration)
	}
}

func TestBuilderRejectsInvalidInput(t *testing.T) {
	accept := func(int) bool { return true }
	for expected, build := range map[string]func(*Builder){
		"loop on symbol 0": func(b *Builder) { b.FromFunc([]int{0}, 2, func(int, int) int { return 1 }, accept) },
		"has target":       func(b *Builder) { b.FromFunc([]int{0}, 1, func(_, symbol int) int { return symbol }, accept) },
		"ascending":        func(b *Builder) { b.FromFunc([]int{1, 0}, 1, func(int, int) int { return 0 }, accept) },
		"cannot rename":    func(b *Builder) { b.Rename(b.Universe(0, 1), 2, 2) },
		"has numeration":   func(b *Builder) { b.Not(NewBuilder(Pell, nil).Universe(0)) },
		"not positive":     func(b *Builder) { b.Divisible(Form{}, 0) },
		"magnitude":        func(b *Builder) { b.Zero(Form{Coefficients: map[int]int64{0: math.MinInt64}}) },
		"state count":      func(b *Builder) { b.Divisible(Form{Coefficients: map[int]int64{0: 1}}, 1000003) },
		"symbol count":     func(b *Builder) { b.Empty(rand.Perm(15)...) },
	} {
		b := NewBuilder(Base2, nil)
		build(b)
		assert.ErrorContains(t, b.Err(), expected)
	}
}

func TestMeterErrorIsSticky(t *testing.T) {
	errBudget := errors.New("budget exhausted")
	for budget := 0; ; budget += 997 {
		remaining := budget
		b := NewBuilder(Fibonacci, func(work int) error {
			require.GreaterOrEqual(t, remaining, 0, "the meter was called after its error")
			if remaining -= work; remaining < 0 {
				return errBudget
			}
			return nil
		})
		even := b.Exists(b.Zero(Form{Coefficients: map[int]int64{0: 1, 1: -2}}), 1)
		isEqual := even.Equal(b.Divisible(Form{Coefficients: map[int]int64{0: 1}}, 2))
		if b.Err() == nil {
			assert.True(t, isEqual)
			assert.Positive(t, budget)
			return
		}
		require.ErrorIs(t, b.Err(), errBudget)
	}
}

func TestEncodingRoundTrips(t *testing.T) {
	forEachSet(t, func(b *Builder, set testSet, random *rand.Rand) {
		data, err := set.AppendBinary(nil)
		require.NoError(t, err)
		var decoded DFA
		require.NoError(t, decoded.UnmarshalBinary(data))
		require.True(t, set.Equal(&decoded))
		require.ErrorIs(t, decoded.UnmarshalBinary(data[:random.IntN(len(data))]), ErrMalformed)
		require.ErrorIs(t, decoded.UnmarshalBinary(append(data, 0)), ErrMalformed)
		data[1+random.IntN(len(data)-1)] ^= 1
		if decoded.UnmarshalBinary(data) == nil {
			require.True(t, decoded.Equal(b.And(&decoded, b.Universe(decoded.tracks...))), "the result is not canonical")
		}
	})
}

func TestText(t *testing.T) {
	less := Form{map[int]int64{0: 1, 1: -1}, 1}
	d := NewBuilder(Base2, nil).NonPositive(less)
	walnut, err := d.Walnut()
	require.NoError(t, err)
	assert.Equal(t, "msd_2 msd_2\n\n0 0\n0 0 -> 0\n0 1 -> 1\n1 1 -> 0\n\n1 1\n0 0 -> 1\n0 1 -> 1\n1 0 -> 1\n1 1 -> 1\n", walnut)
	assert.Contains(t, d.Graphviz(), "\t0 -> 0 [label=\"0 0\\n1 1\"];\n\t0 -> 1 [label=\"0 1\"];\n\t1 [shape=doublecircle];\n")
	assert.Equal(t, []Step{{4, []int{1, 1}, 0}, {2, []int{1, 0}, Dead}, {1, []int{0, 1}, Dead}}, d.Trace(6, 5))
	_, err = NewBuilder(Pell, nil).NonPositive(less).Walnut()
	assert.ErrorContains(t, err, "pell")
}
