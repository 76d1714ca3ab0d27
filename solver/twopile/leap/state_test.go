package leap

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/solver/internal/bitset"
	"coldmap/solver/twopile/internal/board"
	"coldmap/solver/twopile/internal/greedy"
)

// trueState works out the state at column x, and the sums before it, from the
// list of pairs. Its frontiers are held back by the lag.
func trueState(x, lag int64) (*state, sums) {
	s := &state{Frontier: board.Frontier{X: x, D: 1, T: 1}}
	var before sums
	var inD, inT bitset.Set
	var lowers []greedy.Pair
	for beam, pairs := range knownPairs() {
		for _, p := range pairs {
			if p.A >= x {
				break
			}
			inD.Add(p.B - p.A)
			inT.Add(2*p.B - p.A)
			if beam == greedy.Upper {
				s.uppers++
				before.upperA.low += uint64(p.A)
				continue
			}
			inT.Add(2*p.A - p.B)
			lowers = append(lowers, p)
			s.lowers++
			before.lowerA.low += uint64(p.A)
			before.lowerB.low += uint64(p.B)
		}
	}
	for inD.Has(s.D) {
		s.D++
	}
	for inT.Has(s.T) {
		s.T++
	}
	s.D -= lag
	s.T -= lag
	for _, p := range lowers {
		putAhead(s, board.FamilyU, p.B)
		putAhead(s, board.FamilyD, p.B-p.A)
		putAhead(s, board.FamilyT, 2*p.A-p.B)
		putAhead(s, board.EvenS+int(p.A%2), (2*p.B-p.A)/2)
	}
	return s, before
}

// putAhead adds a bit of a family to a state, unless it lies behind the frontiers.
func putAhead(s *state, family int, bit int64) {
	i := bit - s.First()[family]
	if i < 0 {
		return
	}
	for int64(len(s.ahead)) <= i/64 {
		s.ahead = append(s.ahead, layer{})
	}
	s.ahead[i/64][family] |= 1 << (i % 64)
}

// Frontiers that lag are still right. They make the range, and what lies ahead, as wide as we like.
func TestStatesOfAnyWidth(t *testing.T) {
	a := newAtlas(deepPlan(1024, 6144), &meter{})
	rapid.Check(t, func(t *rapid.T) {
		x := 64 * rapid.Int64Range(200, 3000).Draw(t, "x")
		columns := 64 * rapid.Int64Range(1, 64).Draw(t, "columns")
		lag := rapid.Int64Range(0, 700).Draw(t, "lag")
		start, before := trueState(x, lag)
		require.GreaterOrEqual(t, int64(len(start.ahead)), lag/64)
		require.Equal(t, before, *a.sumsBefore(&stretch{start: start}))

		want, _ := trueState(x+columns, 0)
		got := a.settle(start, columns)
		require.True(t, want.equal(got), "want %+v, got %+v", want, got)
	})
}

func TestARangeTooWideForTheScratchBoardIsRefused(t *testing.T) {
	a := newAtlas(deepPlan(1024, 6144), &meter{})
	start, _ := trueState(512_000, maxMargin/2+64)
	assert.PanicsWithValue(t, abort{errTooWide}, func() { a.settle(start, 64) })
}

// Where to start looking for d must not matter.
func TestGuessesBecomeTrue(t *testing.T) {
	a := newAtlas(deepPlan(1024, 6144), &meter{})
	rapid.Check(t, func(t *rapid.T) {
		x := 64 * rapid.Int64Range(500, 3000).Draw(t, "x")
		want, _ := trueState(x+a.LeadIn, 0)
		got := a.leadIn(a.guess(x, rapid.Int64Range(x/4, 3*x/4).Draw(t, "d")))
		require.True(t, want.equal(got), "want %+v, got %+v", want, got)
	})
}

func TestASeamComparesTheWholeState(t *testing.T) {
	changes := map[string]func(*state){
		"d":           func(s *state) { s.D++ },
		"t":           func(s *state) { s.T++ },
		"lowers":      func(s *state) { s.lowers++ },
		"uppers":      func(s *state) { s.uppers++ },
		"far layer":   func(s *state) { s.ahead[1][board.OddS] ^= 1 },
		"extra layer": func(s *state) { s.ahead = append(s.ahead, layer{1}) },
	}
	end, _ := trueState(6400, 200)
	for name, change := range changes {
		start, _ := trueState(6400, 200)
		join := func() { new(atlas).join(&stretch{end: end}, &stretch{start: start}) }
		assert.NotPanics(t, join)
		change(start)
		assert.PanicsWithValue(t, abort{errSeam}, join, name)
	}
}
