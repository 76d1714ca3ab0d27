package leap

import (
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// sums holds the sums of the piles over the pairs before some column. The upper
// pairs' Σb is left out, since it follows from their Σa and their number.
type sums struct{ lowerA, lowerB, upperA uint128 }

// beams returns each beam's share of f(m).
func (a *atlas) beams(m int64) []greedy.Part {
	uppers, sumA := a.uppersBelow(upperSum, m+1)
	upper := greedy.Part{Count: uppers, A: sumA.big(), B: seriesSum(upperB, uppers, sumA).big()}
	return []greedy.Part{greedy.Lower: a.lowersUpTo(m), greedy.Upper: upper}
}

// lowersUpTo sums the lower pairs with a + b ≤ m.
//
// They are not quite in order of a + b. So it goes back to a start at which the
// state shows that every earlier pair counts, and tries the pairs from there one by one.
func (a *atlas) lowersUpTo(m int64) greedy.Part {
	last := a.find(lowerSum, m)
	first := last
	for first != a.seed.stretch && lowerSum.at(first.start.place())+64*int64(len(first.start.ahead)) > m {
		first = a.find(column, first.start.X-1)
	}
	count := first.start.lowers
	total := *a.sumsBefore(first)
	for s := first; s != last.next; s = s.next {
		for _, p := range a.lowerPairs(s) {
			if p.A+p.B <= m {
				count++
				total.lowerA = total.lowerA.plus(widen(p.A))
				total.lowerB = total.lowerB.plus(widen(p.B))
			}
		}
	}
	return greedy.Part{Count: count, A: total.lowerA.big(), B: total.lowerB.big()}
}

// sumsBefore returns the sums over the pairs before a stretch. They follow from
// its first state, because each value behind a frontier is taken exactly once.
func (a *atlas) sumsBefore(s *stretch) *sums {
	if s.sums != nil {
		return s.sums
	}
	x, d, t := s.start.X, s.start.D, s.start.T

	// The lower pairs' b − a are the values below d that no upper pair took, and those ahead.
	inD := triangle(d - 1).minus(a.sumUpper(upperD, d)).plus(s.start.aheadSum(board.FamilyD))
	// Their 2a − b are the values below t that no mirror image took, and those ahead.
	inT := triangle(t - 1).minus(a.sumLowerS(t)).minus(a.sumUpper(upperS, t)).plus(s.start.aheadSum(board.FamilyT))
	// The numbers below x that are no pair's b are the a of both beams.
	allA := triangle(x - 1).minus(a.sumLowerB(x)).minus(a.sumUpper(upperB, x))

	lowerA := inD.plus(inT)
	s.sums = &a.sums.take(1)[0]
	*s.sums = sums{lowerA: lowerA, lowerB: lowerA.plus(inD), upperA: allA.minus(lowerA)}
	a.meter.add(workOfSums)
	return s.sums
}

// uppersBelow returns the number and the Σa of the upper pairs whose value in a series is below v.
func (a *atlas) uppersBelow(upper series, v int64) (uppers int64, sumA uint128) {
	s := a.find(upper, v)
	columns, uppers := s.upperColumns(upper, v)
	return uppers, a.sumsBefore(s).upperA.plus(sumIndices(s.log, s.start.X, columns))
}

// seriesSum returns the sum of a series over the first upper pairs, from their number and their Σa.
func seriesSum(upper series, uppers int64, sumA uint128) uint128 {
	return sumA.times(upper.x).plus(triangle(uppers).times(upper.k))
}

// sumUpper returns the sum of the values of an upper series that are below v.
func (a *atlas) sumUpper(upper series, v int64) uint128 {
	uppers, sumA := a.uppersBelow(upper, v)
	return seriesSum(upper, uppers, sumA)
}

// sumLowerB returns the sum of the lower pairs' b that are below v.
func (a *atlas) sumLowerB(v int64) uint128 {
	s := a.find(lowerB, v)
	first, _ := lowerB.span(s)
	before := a.sumsBefore(s).lowerB.minus(s.start.aheadSum(board.FamilyU))
	return before.plus(sumIndices(s.lower[board.FamilyU], first, v-first))
}

// sumLowerS returns the sum of the lower pairs' 2b − a that are below v.
// Bit i of the even half stands for the value 2i, and of the odd half for 2i + 1.
func (a *atlas) sumLowerS(v int64) uint128 {
	s := a.find(lowerS, v)
	first, _ := lowerS.span(s)
	earlier := a.sumsBefore(s)
	even, odd := s.lower[board.EvenS], s.lower[board.OddS]

	indices := sumIndices(even, first/2, (v-first+1)/2).plus(sumIndices(odd, first/2, (v-first)/2))
	within := indices.times(2).plus(widen(countBits(odd, (v-first)/2)))
	indices = s.start.aheadSum(board.EvenS).plus(s.start.aheadSum(board.OddS))
	ahead := indices.times(2).plus(widen(s.start.aheadCount(board.OddS)))
	return earlier.lowerB.times(2).minus(earlier.lowerA).minus(ahead).plus(within)
}

// sumIndices returns the sum of first + i over the set bits i < n.
func sumIndices(words []uint64, first, n int64) uint128 {
	count, sum := sumBits(words, n)
	return widen(first).times(count).plus(widen(sum))
}
