package sweep_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver/own/sweep"
)

var (
	benchmarkRules = flag.String("rules", "euler-260", "the rules, or the name of an example, for the benchmarks")
	benchmarkBound = flag.Int64("bound", 1000, "the largest heap for the benchmarks")
)

// These benchmarks are for profiles. The figures that users see come from make bench.

func BenchmarkSum(b *testing.B) {
	rules := readRules(b, *benchmarkRules)
	for b.Loop() {
		computeTotals(b, rules, *benchmarkBound)
	}
}

func BenchmarkTable(b *testing.B) {
	rules := readRules(b, *benchmarkRules)
	for b.Loop() {
		require.NoError(b, sweep.NewTable(rules).Extend(*benchmarkBound+1, nil))
	}
}

func BenchmarkGrundyTable(b *testing.B) {
	rules := readRules(b, *benchmarkRules)
	for b.Loop() {
		require.NoError(b, sweep.NewGrundyTable(rules).Extend(min(*benchmarkBound, sweep.GrundyLimit(rules))+1, nil))
	}
}

// BenchmarkFinder tints a square of 256 × 256 cells at the bound.
func BenchmarkFinder(b *testing.B) {
	rules, bound := readRules(b, *benchmarkRules), *benchmarkBound
	table := sweep.NewTable(rules)
	require.NoError(b, table.Extend(bound+1, nil))
	for b.Loop() {
		finder := sweep.NewFinder(table, rules.Lines)
		for i := range int64(256 * 256) {
			sizes := []int64{bound - i/256, bound - i%256, bound / 2}
			if _, err := finder.First(game.Of(sizes[:rules.HeapCount]...), nil); err != nil {
				b.Fatal(err)
			}
		}
	}
}
