package oneheap_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver/own/oneheap"
)

func TestSievedTotalsMatchBruteForce(t *testing.T) {
	const maxBound = 200
	for _, moves := range []string{"take n^2", "take 5; take n^3 + 2", "take n if prime(n)", "take 300", "take {63, 64, 65}", "take 3"} {
		for _, options := range []string{"", "; misere", "; count x mod 3 = 1", "; only x mod 7 != 2"} {
			rules := parseRules(t, moves+options)
			var expected [3]int64 // the sum, the count and the winning count
			for p, loses := range game.Outcomes(rules, maxBound) {
				switch {
				case !rules.Counts(p):
				case loses:
					expected[0] += p.A
					expected[1]++
				default:
					expected[2]++
				}
				s := oneheap.NewSolver(rules)
				total, err := s.SumTable(big.NewInt(p.A), nil)
				require.NoError(t, err)
				require.Equal(t, expected, [3]int64{total.Sum.Int64(), total.Count.Int64(), total.Winning.Int64()}, "%s to %d", rules.Text, p.A)
				assert.Zero(t, s.Sequence().Extent(), "%s needs no Grundy values", rules.Text)
			}
		}
	}
}
