package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func twoPile(t *testing.T, vectors ...game.Vector) game.TwoPile {
	g, err := game.NewTwoPile(vectors...)
	require.NoError(t, err)
	return g
}

func losing(rules game.Rules, bound int64) (all []string) {
	for p, lost := range game.Outcomes(rules, bound) {
		if lost {
			all = append(all, p.Join(","))
		}
	}
	return all
}

func TestOutcomes(t *testing.T) {
	assert.Equal(t, []string{"0,1,2", "0,3,4", "1,3,5", "2,4,5", "2,3,6", "1,4,6", "0,5,6"}, losing(game.ThreeHeap{}, 8))
	assert.Equal(t, []string{"0,0", "1,3", "2,6", "4,5", "7,10", "8,14"}, losing(game.Standard(), 25))
	assert.Equal(t, []string{"0,0", "1,1", "2,2"}, losing(game.TwoPile{}, 5))
	assert.Equal(t, []string{"0,0", "1,1", "2,3"}, losing(twoPile(t, game.Vector{P: 2, Q: 2}), 6))
}

// someRules returns both games, and moves whose entries have a common factor.
func someRules(t *testing.T) []game.Rules {
	factored := twoPile(t, game.Vector{P: 2, Q: 4}, game.Vector{P: 3, Q: 3})
	return []game.Rules{game.ThreeHeap{}, game.Standard(), game.TwoPile{}, factored}
}

func TestTheRulesAgreeWithEachOther(t *testing.T) {
	const bound = 12
	for _, rules := range someRules(t) {
		for from := range rules.Within(bound) {
			moves := slices.Collect(rules.Moves(from))
			for to := range rules.Within(bound) {
				isMove := slices.Contains(moves, to)
				sources := slices.Collect(rules.(game.Reversible).Sources(to, bound))
				require.Equal(t, isMove, game.CheckMove(rules, from, to) == nil, "%v to %v", from, to)
				require.Equal(t, isMove, slices.Contains(sources, from), "%v to %v", from, to)
			}
		}
	}
}

func TestABoundCoversPositionsInTheirOrder(t *testing.T) {
	for _, rules := range someRules(t) {
		all := slices.Collect(rules.Within(20))
		assert.True(t, slices.IsSortedFunc(all, rules.Compare))
		for bound := int64(-2); bound < 20; bound++ {
			want := slices.DeleteFunc(slices.Clone(all), func(p game.Position) bool { return rules.LeastBound(p) > bound })
			assert.Equal(t, want, slices.AppendSeq([]game.Position{}, rules.Within(bound)), "bound %d", bound)
		}
	}
}

func TestAPositionKnowsItsHeaps(t *testing.T) {
	assert.Equal(t, "(0, 0, 0)", game.Of(0, 0, 0).String())
	assert.Equal(t, "(2, 1, 0)", game.Of(2, 1, 0).String())
	assert.Equal(t, "(2, 1)", game.Of(2, 1).String())
	assert.NotEqual(t, game.Of(2, 1), game.Of(2, 1, 0))
	assert.Equal(t, game.Position{A: 1, B: 3, C: 5}, game.Of(1, 3, 5))
}

// A bound past the limit is solved in another way, and must begin at once however great it is.
func TestAPositionIsPExactlyWhenNoMoveReachesOne(t *testing.T) {
	for _, rules := range someRules(t) {
		for bound, positions := range map[int64]int64{50: int64(len(slices.Collect(rules.Within(50)))), 1 << 50: 500} {
			isLosing := map[game.Position]bool{}
			for p, lost := range game.Outcomes(rules, bound) {
				wins := slices.ContainsFunc(slices.Collect(rules.Moves(p)), func(q game.Position) bool { return isLosing[q] })
				require.Equal(t, !wins, lost, "%v", p)
				isLosing[p] = lost
				if int64(len(isLosing)) == positions {
					break
				}
			}
			assert.Len(t, isLosing, int(positions))
		}
	}
}

func TestWhatIsNotAPositionHasNoMoves(t *testing.T) {
	for _, test := range []struct {
		rules       game.Rules
		good, wrong game.Position
	}{
		{game.Standard(), game.Position{A: 2, B: 3}, game.Position{A: -5, B: 3}},
		{game.Standard(), game.Position{A: 2, B: 3}, game.Position{A: 1, B: 3, C: 4}},
		{game.Standard(), game.Position{A: 2, B: 3}, game.Position{A: 2, B: game.SizeLimit}},
		{game.ThreeHeap{}, game.Position{A: 2, B: 5, C: 9}, game.Position{A: -1, B: 5, C: 9}},
		{game.ThreeHeap{}, game.Position{A: 2, B: 5, C: 9}, game.Position{A: 2, B: 2, C: 9}},
		{game.ThreeHeap{}, game.Position{A: 2, B: 5, C: 9}, game.Position{A: 2, B: 5}},
	} {
		assert.Error(t, game.CheckMove(test.rules, test.good, test.wrong), "%v", test.wrong)
		assert.Error(t, game.CheckMove(test.rules, test.wrong, test.good), "%v", test.wrong)
		assert.Empty(t, slices.Collect(test.rules.Moves(test.wrong)), "%v", test.wrong)
		assert.Empty(t, slices.Collect(test.rules.(game.Reversible).Sources(test.wrong, 20)), "%v", test.wrong)
	}
	assert.Empty(t, losing(nil, 10))
	assert.Empty(t, losing(game.Standard(), -1))
}

func TestSizesMayComeInAnyOrder(t *testing.T) {
	assert.NoError(t, game.Standard().CheckMove(game.Position{A: 9, B: 4}, game.Position{A: 7, B: 3}))
	assert.ErrorContains(t, game.Standard().CheckMove(game.Position{A: 9, B: 4}, game.Pair(4, 9)), "must take")
	assert.NoError(t, game.ThreeHeap{}.CheckMove(game.Position{A: 9, B: 2, C: 5}, game.Position{A: 5, B: 2, C: 1}))
}

func TestTheZeroVectorTakesNothing(t *testing.T) {
	assert.Zero(t, game.Vector{}.Steps(3, 4))
	assert.False(t, game.Vector{}.Divides(0, 0))
	assert.False(t, game.Standard().Takes(-2, -2))
}

func TestVectorsAreACopy(t *testing.T) {
	rules := game.Standard()
	rules.Vectors()[0].Q = 7
	assert.Equal(t, game.Standard(), rules)
}

func TestIllegalMovesSayWhy(t *testing.T) {
	from := game.Position{A: 2, B: 5, C: 9}
	assert.ErrorContains(t, game.ThreeHeap{}.CheckMove(from, from), "must take")
	assert.ErrorContains(t, game.ThreeHeap{}.CheckMove(from, game.Position{A: 1, B: 4, C: 9}), "only one heap")
	assert.ErrorContains(t, game.ThreeHeap{}.CheckMove(from, game.Position{A: 2, B: 7, C: 9}), "grow from 5 to 7")
	assert.ErrorContains(t, game.Standard().CheckMove(game.Pair(9, 20), game.Pair(8, 17)), "takes 1 and 3")
	assert.ErrorContains(t, game.Standard().CheckMove(game.Pair(9, 20), game.Pair(10, 17)), "cannot grow")
}

func TestPosition(t *testing.T) {
	p, err := game.ThreeHeap{}.Position(5, 1, 3)
	require.NoError(t, err)
	assert.Equal(t, "(1, 3, 5)", p.String())

	for want, sizes := range map[string][]int64{
		"equal":          {4, 1, 4},
		"3 sizes, not 2": {1, 2},
		"limit":          {1, 2, 1 << 62},
		"between":        {-1, 2, 3},
	} {
		_, err := game.ThreeHeap{}.Position(sizes...)
		assert.ErrorContains(t, err, want)
	}
}

func TestNewTwoPile(t *testing.T) {
	redundant := []game.Vector{{P: 2, Q: 1}, {P: 1, Q: 1}, {P: 1, Q: 2}, {P: 0, Q: 3}}
	assert.Equal(t, game.Standard(), twoPile(t, redundant...))

	var nine []game.Vector
	for q := range int64(9) {
		nine = append(nine, game.Vector{P: 1, Q: q + 1})
	}
	for want, vectors := range map[string][]game.Vector{"limit is 8": nine, "limit, 100": {{P: 101, Q: 1}}, "nothing": {{}}} {
		_, err := game.NewTwoPile(vectors...)
		assert.ErrorContains(t, err, want)
	}
}
