package rulebook

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func TestIsPrime(t *testing.T) {
	// The first are strong pseudoprimes to several bases.
	for _, start := range []int64{1373653, 25326001, 3215031751, 4759123141, 2152302898747, 341550071728321, 3825123056546413051, -5, 67*67 - 150, 1<<32 - 150, 997 * 997, 1009 * 1009, math.MaxInt64 - 300} {
		for n := start; n < start+300; n++ {
			require.Equal(t, n > 1 && big.NewInt(n).ProbablyPrime(0), isPrime(n), n)
		}
	}
}

func TestPrimeIsChargedByItsOperand(t *testing.T) {
	measureWork := func(text string) (total int) {
		require.NoError(t, mustRead(t, text).EachMove(game.Of(100, 0), func(work int) error {
			total += work
			return nil
		}, func(Move) bool { return true }))
		return total
	}
	assert.Greater(t, measureWork("take n, 0 if prime(n + 2^61)"), 100*measureWork("take n, 0 if prime(n + 2^6)"))
	assert.Greater(t, measureWork("take n, 0; only prime(x + 2^61) or x >= 0"), 100*measureWork("take n, 0; only prime(x + 2^6) or x >= 0"))
	assert.Greater(t, mustRead(t, "take 1 if prime(x + 2^61)").Lines[0].Cost, getPrimalityCost(1<<61))
	assert.Less(t, mustRead(t, "take 1 if prime(x + 2^6)").Lines[0].Cost, getPrimalityCost(1<<31))

	_, err := mustRead(t, "take n, 0 if prime(2^61 - 1 + 0n) and n < 0x").HasMove(game.Of(100, 0), Budget(10_000))
	assert.ErrorIs(t, err, ErrTooSlow)
}
