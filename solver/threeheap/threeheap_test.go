package threeheap

import (
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
)

func power(base, exponent int64) *big.Int { return new(big.Int).Exp(num(base), num(exponent), nil) }

func TestEverySmallBoundAgainstBruteForce(t *testing.T) {
	const top = 140
	var sum, count [top + 1]int64
	for p, lost := range game.Outcomes(game.ThreeHeap{}, top) {
		for n := p.C + 1; lost && p.A > 0 && n <= top; n++ {
			sum[n] += p.A + p.B + p.C
			count[n]++
		}
	}
	for n := range int64(top + 1) {
		total, err := Sum(num(n))
		require.NoError(t, err)
		require.Equal(t, sum[n], total.Sum.Int64(), "N = %d", n)
		require.Equal(t, count[n], total.Count.Int64(), "N = %d", n)
	}
	_, err := solver.Check(Solver{}, 70, nil)
	assert.NoError(t, err)
}

func TestKnownSums(t *testing.T) {
	for _, known := range []struct {
		n          *big.Int
		sum, count string
	}{
		{num(1001), "244247042", "162740"},
		{power(10, 6), "237890537551600350", "158963413676"},
		{power(10, 18), "212792437286035727507525600861887810613999465216737278", "145077246994062490240840424409967276"},
		{power(2, 64), "1569275433846670190363453213690274293029246902368397688830", "56713727820156410558782357164918483628"},
		{
			power(10, 30), "188609220675250349851663617956033497284400474262317288752721240866220587071964669638868990",
			"133997707262383678508642079368226608453586384263050454280876",
		},
	} {
		total, err := Sum(known.n)
		require.NoError(t, err)
		assert.Equal(t, known.sum, total.Sum.String())
		assert.Equal(t, known.count, total.Count.String())
	}
}

// xorSumByBits returns S(n). Bit j adds 2^j for each way to pick one number that has it and one that lacks it.
func xorSumByBits(n *big.Int) *big.Int {
	sum := new(big.Int)
	for j := range n.BitLen() {
		ones := shl(shr(n, j+1), j)
		if n.Bit(j) == 1 {
			ones = add(ones, sub(n, shl(shr(n, j), j)))
		}
		sum.Add(sum, shl(mul(ones, sub(n, ones)), j))
	}
	return sum
}

func TestLargeBoundsAddUpBlockByBlock(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for _, length := range []int{19, 20, 21, 40, 41, 64, 333, 2000} {
		n := add(shl(num(1), length-1), new(big.Int).Rand(random, shl(num(1), length-1)))
		require.Equal(t, xorSumByBits(n).String(), xorSum(n).String())

		sum := new(big.Int)
		for k := 1; k <= Blocks(n); k++ {
			b, err := BlockOf(n, k)
			require.NoError(t, err)
			sum.Add(sum, b.Subtotal)
		}
		total, err := Sum(n)
		require.NoError(t, err)
		assert.Equal(t, sum.String(), total.Sum.String())
	}
}

func TestBadArguments(t *testing.T) {
	for _, n := range []*big.Int{nil, num(-1), add(power(10, MaxExponent), num(1))} {
		_, err := Sum(n)
		assert.ErrorIs(t, err, solver.ErrBound)
	}
	_, err := Sum(power(10, MaxExponent))
	assert.NoError(t, err)
	_, err = BlockOf(num(8), 3)
	assert.Error(t, err)
	_, err = Solver{}.WinningMoves(game.Position{A: 1, B: 1, C: 2})
	assert.Error(t, err)
}

func TestNothingIsBelowANilBound(t *testing.T) {
	assert.Zero(t, Blocks(nil))
	_, err := BlockOf(nil, 1)
	assert.ErrorIs(t, err, solver.ErrBound)
	k, _, _ := Locate(game.Position{C: -1})
	assert.Zero(t, k)
}

func TestNoNumberIsShared(t *testing.T) {
	bound := num(100)
	b, err := BlockOf(bound, 2)
	require.NoError(t, err)
	seen := []*big.Int{bound, limit()}
	for _, n := range []*big.Int{b.P, b.M, b.Count, b.Raw, b.Correction, b.Subtotal, Solver{}.Limit()} {
		require.False(t, slices.Contains(seen, n), "%v is shared", n)
		seen = append(seen, n)
	}
}

func TestProgressFollowsTheShareOfPositionsListed(t *testing.T) {
	const n = 256
	var listed, shares []float64
	var count float64
	progress := func(done float64) error {
		listed, shares = append(listed, count), append(shares, done)
		return nil
	}
	require.NoError(t, solver.List(Solver{}, n, progress, func(game.Position) bool {
		count++
		return true
	}))
	require.NotEmpty(t, shares)
	for i, share := range shares {
		require.InDelta(t, listed[i]/count, share, 0.15)
	}
}

func TestGainsAtTheLimitMatchTheSums(t *testing.T) {
	for _, n := range []int64{1<<26 - 1, 1 << 26, 1<<26 + 1, solver.MaxGrowthBound - 1, solver.MaxGrowthBound} {
		sum, count := sumAndCount(num(n))
		sumBefore, countBefore := sumAndCount(num(n - 1))
		want := solver.Gain{Bound: n, Sum: sub(sum, sumBefore).Int64(), Count: sub(count, countBefore).Int64()}
		assert.Equal(t, want, gainOf(n-1))
	}
}
