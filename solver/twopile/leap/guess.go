package leap

import "coldmap/solver/twopile/internal/board"

// typicalRange is the range x − d − t that a guess aims for.
const typicalRange = 4

// The surplus is how many more lower pairs D calls for than T does.
const (
	// surplusSlope is how fast it is observed to grow when d rises by one and t
	// falls by one. Any value above 1 would lead to a balance, only more slowly.
	surplusSlope = 1.535
	// smallSurplus is the most that is removed by moving one frontier alone, which widens the range.
	smallSurplus = 12
)

// guess returns a state for column x, starting from an estimate of d.
//
// It has nothing ahead, so its lower pairs have taken just the values below d,
// and those below t, that no other pair took. Each lower pair takes one of
// each, so the two counts must be equal. Settling a column never changes their
// difference, and a guess in which they differed could never become true.
func (a *atlas) guess(x, d int64) state {
	t := x - d - typicalRange
	inD, inT := a.lowersInD(d), a.lowersInT(t)
	for surplus := inD - inT; surplus < -smallSurplus || surplus > smallSurplus; surplus = inD - inT {
		step := int64(float64(surplus) / surplusSlope)
		d -= step
		t += step
		inD, inT = a.lowersInD(d), a.lowersInT(t)
	}
	// Lowering a frontier by one lowers its count by at most one, so these steps never go too far.
	for inD > inT {
		d -= inD - inT
		inD = a.lowersInD(d)
	}
	for inT > inD {
		t -= inT - inD
		inT = a.lowersInT(t)
	}
	// Every positive number below x is the a or the b of exactly one pair.
	uppers := x - 1 - a.countLowerB(x) - a.countUppers(upperB, x) - inD
	return state{Frontier: board.Frontier{X: x, D: d, T: t}, lowers: inD, uppers: uppers}
}

// lowersInD returns how many positive values below d are left for the b − a of lower pairs.
func (a *atlas) lowersInD(d int64) int64 { return d - 1 - a.countUppers(upperD, d) }

// lowersInT returns how many positive values below t are left for the 2a − b of lower pairs.
func (a *atlas) lowersInT(t int64) int64 { return t - 1 - a.countLowerS(t) - a.countUppers(upperS, t) }

// countUppers returns how many values of an upper series are below v.
func (a *atlas) countUppers(upper series, v int64) int64 {
	_, uppers := a.find(upper, v).upperColumns(upper, v)
	return uppers
}

// countLowerB returns how many lower pairs have b < v.
func (a *atlas) countLowerB(v int64) int64 {
	s := a.find(lowerB, v)
	first, _ := lowerB.span(s)
	return s.start.lowers - s.start.aheadCount(board.FamilyU) + countBits(s.lower[board.FamilyU], v-first)
}

// countLowerS returns how many lower pairs have 2b − a < v.
func (a *atlas) countLowerS(v int64) int64 {
	s := a.find(lowerS, v)
	first, _ := lowerS.span(s)
	before := s.start.lowers - s.start.aheadCount(board.EvenS) - s.start.aheadCount(board.OddS)
	return before + countBits(s.lower[board.EvenS], (v-first+1)/2) + countBits(s.lower[board.OddS], (v-first)/2)
}
