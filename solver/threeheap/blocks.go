// F(N) is summed block by block.
//
// The largest heap puts a P-position in one block k ≥ 1. With p = 2^k − 1,
// the block's positions are
//
//	c = p + n,  b = p + t,  a = (n xor t) − 1,  for 0 ≤ t < n ≤ m,
//
// where m = p, or less if the bound cuts the block. Block 2, for instance,
// holds (0,3,4), (1,3,5), (2,4,5), (2,3,6), (1,4,6) and (0,5,6). They sum to 60.
// The two with a = 0 sum to 18 and do not count, which leaves F(8) = 42.
//
// The sums of b and c are polynomials in p and m. The sum of a needs
// S(m+1), where S(n) is the sum of i xor t over all t < i < n.
//
// Only the last block can be cut. The others add up as geometric series.

package threeheap

import "math/big"

// A Block is the share of one dyadic block in F(N).
type Block struct {
	P, M       *big.Int // p = 2^k − 1, and the greatest n below the bound
	Count      *big.Int // the positions with a > 0
	Raw        *big.Int // the sum over all positions
	Correction *big.Int // the sum over those with a = 0
	Subtotal   *big.Int // Raw − Correction
}

func block(bound *big.Int, k int) Block {
	p := sub(shl(num(1), k), num(1))
	m := sub(bound, add(p, num(1)))
	if m.Cmp(p) > 0 {
		m.Set(p)
	}
	var (
		rows = add(m, num(1))
		all  = shr(mul(m, rows), 1) // m(m+1)/2 positions
		q    = shr(rows, 1)         // of which q have a = 0
		base = sub(shl(p, 1), num(1))
		// Each position adds (n xor t) + n + t + 2p − 1, and n + t averages m.
		raw        = add(xorSum(rows), mul(all, add(m, base)))
		correction = mul(q, add(base, shl(q, 1)))
	)
	return Block{P: p, M: m, Count: sub(all, q), Raw: raw, Correction: correction, Subtotal: sub(raw, correction)}
}

// wholeBlocks sums blocks 1 to k, uncut. With h = 2^(j−1), block j counts
// 2h² − 2h positions, which sum to 14h³ − 21h² + 7h.
func wholeBlocks(k int) (sum, count *big.Int) {
	series := func(power int) *big.Int { // the sum of h^power
		return new(big.Int).Quo(sub(shl(num(1), power*k), num(1)), num(1<<power-1))
	}
	h1, h2, h3 := series(1), series(2), series(3)
	sum = add(sub(mul(num(14), h3), mul(num(21), h2)), mul(num(7), h1))
	count = mul(num(2), sub(h2, h1))
	return sum, count
}

// xorSum returns S(n).
//
// For r ≤ 2^j, S(2^j + r) = (8^j − 4^j)/4 + r·(3·4^j − 2^j)/2 + S(r). Summing
// that over the bits of n, and collecting the terms of n², gives
// 4·S(n) = V(n) − n², where V(n) is the sum of 8^j + 6·4^j·(n mod 2^j) over the
// set bits j of n.
func xorSum(n *big.Int) *big.Int {
	v, _ := weigh(n)
	return shr(sub(v, mul(n, n)), 2)
}

// weigh returns V(n) and W(n), the sum of 4^j over the set bits j of n. It
// splits n in halves, so the work is a few multiplications of n's size, where
// going bit by bit would be quadratic.
func weigh(n *big.Int) (v, w *big.Int) {
	if n.BitLen() <= shortBits {
		return weighShort(n.Int64())
	}
	h := n.BitLen() / 2
	high := shr(n, h)
	low := sub(n, shl(high, h))
	vHigh, wHigh := weigh(high)
	vLow, wLow := weigh(low)
	cross := mul(mul(num(6), low), wHigh)
	return add(add(shl(vHigh, 3*h), shl(cross, 2*h)), vLow), add(shl(wHigh, 2*h), wLow)
}

// shortBits is the length up to which V(n) fits in an int64.
const shortBits = 20

// weighShort is weigh for a short n, bit by bit.
func weighShort(n int64) (*big.Int, *big.Int) {
	var v, w int64
	for j := 0; n>>j > 0; j++ {
		bit := n >> j & 1
		below := n & (1<<j - 1)
		v += bit * (1<<(3*j) + 6<<(2*j)*below)
		w += bit << (2 * j)
	}
	return num(v), num(w)
}

func num(n int64) *big.Int           { return big.NewInt(n) }
func add(x, y *big.Int) *big.Int     { return new(big.Int).Add(x, y) }
func sub(x, y *big.Int) *big.Int     { return new(big.Int).Sub(x, y) }
func mul(x, y *big.Int) *big.Int     { return new(big.Int).Mul(x, y) }
func shl(x *big.Int, k int) *big.Int { return new(big.Int).Lsh(x, uint(k)) }
func shr(x *big.Int, k int) *big.Int { return new(big.Int).Rsh(x, uint(k)) }
