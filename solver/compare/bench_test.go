package compare_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/solver"
	"coldmap/solver/compare"
)

// firstPositions writes a game's first P-positions, each in a format.
func firstPositions(b *testing.B, g solver.Game, format string) []string {
	var rows []string
	region := solver.Region{Bound: math.MaxInt64, MaxA: math.MaxInt64}
	require.NoError(b, solver.SearcherOf(g).ListRegion(region, nil, func(p game.Position) bool {
		sizes := []any{p.A, p.B, p.C}[:solver.Heaps(g)]
		rows = append(rows, fmt.Sprintf(format, sizes...))
		return len(rows) < listing.MaxRows
	}))
	return rows
}

// sumsAtEach writes the sums at the multiples of a step.
func sumsAtEach(b *testing.B, g solver.Game, step int64) []string {
	var rows []string
	var sum int64
	require.NoError(b, solver.Growth(g, step*listing.MaxRows, nil, func(gain solver.Gain) bool {
		sum += gain.Sum
		if gain.Bound%step == 0 {
			rows = append(rows, fmt.Sprintf("%d,%d\n", gain.Bound, sum))
		}
		return true
	}))
	return rows
}

func shuffled(rows []string) []string {
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows
}

// BenchmarkMillionRows compares lists of the greatest length.
func BenchmarkMillionRows(b *testing.B) {
	measure := func(name string, g solver.Game, kind compare.Kind, expected compare.State, rows func() []string) {
		b.Run(name, func(b *testing.B) {
			text := strings.Join(rows(), "")
			b.ReportAllocs()
			for b.Loop() {
				require.Equal(b, expected, run(b, g, kind, text).State)
			}
		})
	}
	for name, format := range map[string]string{
		"CSV": "%d,%d\n", "spaces": "%d %d\n", "Python": "(%d, %d), ", "JSON": `{"a": %d, "b": %d}, `, "floats": "%d.0 %d.0\n",
	} {
		measure(name, piles(), compare.Positions, compare.Same, func() []string { return firstPositions(b, piles(), format) })
	}
	measure("shuffled triples", heaps(), compare.Positions, compare.Same, func() []string {
		rows := firstPositions(b, heaps(), "%d %d %d\n")
		lastRow := rows[len(rows)-1]
		lastC := lastRow[strings.LastIndexByte(lastRow, ' '):] // The rows with this c are incomplete.
		return shuffled(slices.DeleteFunc(rows, func(row string) bool { return strings.HasSuffix(row, lastC) }))
	})
	measure("other moves", withMoves(b, "1,1;2,3"), compare.Positions, compare.Differs, func() []string {
		return firstPositions(b, withMoves(b, "1,1;2,3"), "%d %d\n")[1:]
	})
	measure("all wrong", piles(), compare.Positions, compare.Differs, func() []string {
		return firstPositions(b, withMoves(b, "1,1"), "%d %d\n")
	})
	measure("sums of triples", heaps(), compare.Sums, compare.Same, func() []string { return sumsAtEach(b, heaps(), 1) })
	measure("sums of pairs", piles(), compare.Sums, compare.Same, func() []string { return sumsAtEach(b, piles(), 1) })
	measure("sums of pairs to 10^8", piles(), compare.Sums, compare.Same, func() []string { return sumsAtEach(b, piles(), 100) })
}
