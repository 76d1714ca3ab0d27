// Package threeheap solves the three-heap game of Project Euler 488.
//
// A position is P exactly when (a+1) xor (b+1) xor (c+1) = 0. F(N) is the sum
// of a + b + c over the P-positions with 0 < a < b < c < N.
package threeheap

import (
	"fmt"
	"math/big"
	"math/bits"
	"sync"

	"coldmap/game"
	"coldmap/solver"
)

// Formula names the method of the sum, which goes block by block.
const Formula solver.MethodName = "formula"

// MaxExponent sets the greatest bound, 10^MaxExponent.
const MaxExponent = 10000

var limit = sync.OnceValue(func() *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(MaxExponent), nil)
})

// Sum returns F(n) and the number of positions that it counts.
func Sum(n *big.Int) (solver.Total, error) {
	if err := checkBound(n); err != nil {
		return solver.Total{}, err
	}
	sum, count := sumAndCount(n)
	return solver.Total{Sum: sum, Count: count, Method: Formula}, nil
}

func sumAndCount(n *big.Int) (sum, count *big.Int) {
	k := Blocks(n)
	if k == 0 {
		return num(0), num(0)
	}
	sum, count = wholeBlocks(k - 1)
	last := block(n, k)
	return add(sum, last.Subtotal), add(count, last.Count)
}

// Blocks returns how many blocks take part in F(n): those with 2^k < n.
func Blocks(n *big.Int) int {
	if n == nil || n.Sign() <= 0 {
		return 0
	}
	return max(0, sub(n, num(1)).BitLen()-1)
}

// BlockOf returns the share of block k in F(n), for 1 ≤ k ≤ Blocks(n).
func BlockOf(n *big.Int, k int) (Block, error) {
	if err := checkBound(n); err != nil {
		return Block{}, err
	}
	if k < 1 || k > Blocks(n) {
		return Block{}, fmt.Errorf("block %d is not among the %d of this bound", k, Blocks(n))
	}
	return block(n, k), nil
}

// Third returns the size that makes a P-position with heaps x and y. It is −1
// if they are equal.
func Third(x, y int64) int64 { return ((x + 1) ^ (y + 1)) - 1 }

// Locate returns the block k of a P-position, and its place there:
// c = p + n and b = p + t, where p = 2^k − 1. All three are 0 if c is not a heap.
func Locate(pos game.Position) (k int, n, t int64) {
	if pos.C < 0 || pos.C >= game.SizeLimit {
		return 0, 0, 0
	}
	k = bits.Len64(uint64(pos.C+1)) - 1
	p := int64(1)<<k - 1
	return k, pos.C - p, pos.B - p
}

func checkBound(n *big.Int) error { return solver.CheckBound(facts.BoundLetter, n, limit()) }
