package leap

import (
	"math/big"
	"math/bits"
)

// A uint128 holds a sum of piles, which stays below M² ≤ 10^26.
// Unlike a big.Int, it makes no garbage.
type uint128 struct{ high, low uint64 }

// widen converts a natural number.
func widen(n int64) uint128 { return uint128{low: uint64(n)} }

// triangle returns 1 + 2 + … + n, for n ≥ −1.
func triangle(n int64) uint128 {
	if n%2 == 0 {
		return widen(n / 2).times(n + 1)
	}
	return widen((n + 1) / 2).times(n)
}

func (u uint128) plus(v uint128) uint128 {
	low, carry := bits.Add64(u.low, v.low, 0)
	return uint128{u.high + v.high + carry, low}
}

func (u uint128) minus(v uint128) uint128 {
	low, borrow := bits.Sub64(u.low, v.low, 0)
	return uint128{u.high - v.high - borrow, low}
}

// times multiplies by a natural number.
func (u uint128) times(n int64) uint128 {
	high, low := bits.Mul64(u.low, uint64(n))
	return uint128{high + u.high*uint64(n), low}
}

func (u uint128) big() *big.Int {
	n := new(big.Int).SetUint64(u.high)
	n.Lsh(n, 64)
	return n.Or(n, new(big.Int).SetUint64(u.low))
}
