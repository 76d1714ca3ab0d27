package main

import (
	"fmt"
	"io"
	"math/big"
	"math/rand"
	"slices"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/compare"
	"coldmap/solver/export"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/grundy"
	"coldmap/solver/twopile/leap"
)

func native(name string, work func()) *figure {
	return timed("Go: "+name, func() float64 { return milliseconds(work) })
}

func constructed(m int64) *figure {
	return native("f("+spell.Grouped(m)+")", func() { expect(m, must(twopile.Sum(m)).Sum.String()) })
}

func leapt(m int64) *figure {
	return native("f("+spell.Grouped(m)+") by leaping", func() { expect(m, must(leap.Sum(m, leap.Options{}, nil)).Sum.String()) })
}

func prepared(m int64) *twopile.Solver {
	s := twopile.New(game.Standard())
	return must(s, s.Prepare(m))
}

// packages times the Go packages. What has no baseline of its own stands beside f(10^8).
func packages() {
	yardstick := constructed(1e8)
	packageSums(yardstick)
	packageFeatures(yardstick)
}

func packageSums(yardstick *figure) {
	row(constructed(small), unionFind(small), 0)
	row(constructed(large), unionFind(large), 1.0/7)
	row(yardstick, unionFind(1e8), 1.0/7)
	row(constructed(1e9), yardstick, 11)

	construction := once("Go: f(10,000,000,000) by the construction", "ms", func() float64 {
		return milliseconds(func() { expect(1e10, must(twopile.Sum(1e10)).Sum.String()) })
	})
	leaps := []*figure{leapt(1e10), leapt(1e11), leapt(1e12)}
	row(leaps[0], scaledUnionFind(1e10), 1.0/100)
	row(leaps[0], construction, 1.0/25)
	row(leaps[1], leaps[0], 3.5)
	row(leaps[2], leaps[1], 3.5)

	for _, length := range []int{19, 10_000} {
		n, _ := new(big.Int).SetString(randomDigits(length), 10)
		row(native(fmt.Sprintf("F(N), %d digits", length), func() { must(threeheap.Sum(n)) }), yardstick, 0)
	}
	for _, moves := range slices.Concat(namedMoves, hardMoves) {
		sum := func(m int64) *figure {
			name := fmt.Sprintf("f(%s), %s", spell.Grouped(m), movesName(moves))
			work := func() { must(solver.Sum(must(solver.WithMoves(standard(), moves)), big.NewInt(m), nil)) }
			if slices.Contains(hardMoves, moves) {
				return once("Go: "+name, "ms", func() float64 { return milliseconds(work) })
			}
			return native(name, work)
		}
		row(sum(1e7), sum(1e6), 15)
	}
}

func packageFeatures(yardstick *figure) {
	for _, m := range []int64{small, large} {
		row(native("table to "+spell.Grouped(m), func() { prepared(m) }), constructed(m), 0)
		row(timed("Go: winning moves of 1,000 positions to "+spell.Grouped(m), func() float64 {
			s := prepared(m)
			return milliseconds(func() {
				for range 1000 {
					must(s.WinningMoves(game.Pair(rand.Int63n(m/2), rand.Int63n(m/2))))
				}
			})
		}), yardstick, 0)
	}
	for _, m := range []int64{small, csvBound} {
		for _, contents := range []export.Contents{export.Positions, export.Sums} {
			file := export.File{Game: standard(), Bound: big.NewInt(m), Contents: contents, Format: export.CSV}
			row(native(fmt.Sprint("CSV of ", contents, " to ", spell.Grouped(m)), func() { must(file.Write(io.Discard, nil)) }), yardstick, 0)
		}
	}
	for _, m := range []int64{small, listBound} {
		row(timed("Go: comparing the pairs to "+spell.Grouped(m), func() float64 {
			request := compare.Request{Game: standard(), Kind: compare.Positions, Text: pairList(m)}
			return milliseconds(func() { must(request.Run(nil)) })
		}), yardstick, 0)
	}
	for _, side := range []int64{174, grundy.MaxSide} {
		row(native("Grundy values to "+spell.Grouped(side-1), func() { must(0, grundy.New(game.Standard()).Extend(side, nil)) }), yardstick, 0)
	}
	for _, m := range []int64{173, 1733} {
		row(native(fmt.Sprint("brute-force check to ", m), func() { must(solver.Check(standard(), m, nil)) }), yardstick, 0)
	}
}
