package leap

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestUint128AgainstBigInt(t *testing.T) {
	modulus := new(big.Int).Lsh(big.NewInt(1), 128)
	// Rapid favours small numbers, which never carry, so half of the words are counted from the top.
	word := rapid.OneOf(rapid.Uint64(), rapid.Map(rapid.Uint64(), func(n uint64) uint64 { return ^n }))
	draw := func(t *rapid.T) (uint128, *big.Int) {
		u := uint128{word.Draw(t, "high"), word.Draw(t, "low")}
		exact, _ := new(big.Int).SetString(fmt.Sprintf("%x%016x", u.high, u.low), 16)
		return u, exact
	}
	rapid.Check(t, func(t *rapid.T) {
		check := func(operation string, want *big.Int, got uint128) {
			require.Equal(t, want.Mod(want, modulus).String(), got.big().String(), operation)
		}
		u, x := draw(t)
		v, y := draw(t)
		n := int64(word.Draw(t, "n") / 2)
		check("plus", new(big.Int).Add(x, y), u.plus(v))
		check("minus", new(big.Int).Sub(x, y), u.minus(v))
		check("times", new(big.Int).Mul(x, big.NewInt(n)), u.times(n))
		check("widen", big.NewInt(n), widen(n))
	})
}

func TestTriangle(t *testing.T) {
	for _, n := range []int64{-1, 0, 1, 2, 3, MaxBound - 1, MaxBound, math.MaxInt64 - 2, math.MaxInt64 - 1} {
		want := new(big.Int).Mul(big.NewInt(n), big.NewInt(n+1))
		assert.Equal(t, want.Rsh(want, 1).String(), triangle(n).big().String(), n)
	}
}
