package pattern

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/game"
)

func BenchmarkSearch(b *testing.B) {
	for _, example := range [][2]string{{"euler-488", euler488}, {"wythoff", wythoff}, {"maharaja", maharaja}} {
		b.Run(example[0], func(b *testing.B) {
			rules := readRules(b, example[1])
			for b.Loop() {
				_, _ = Search(rules, Options{}, nil)
			}
		})
	}
}

func BenchmarkQueries(b *testing.B) {
	for _, example := range [][2]string{{"euler-488", euler488}, {"wythoff", wythoff}} {
		result, err := Search(readRules(b, example[1]), Options{}, nil)
		require.NoError(b, err)
		from := game.Of([]int64{1e18 + 1, 3e18, 2e18}[:result.rules.HeapCount]...)
		for _, query := range []struct {
			name string
			run  func()
		}{
			{"total-18-digits", func() { _, _ = result.Total(big.NewInt(1e18), nil) }},
			{"total-1000-digits", func() { _, _ = result.Total(MaxBound(), nil) }},
			{"winning-moves", func() { result.WinningMoves(from, 200) }},
			{"first-move", func() { result.FirstMove(from) }},
		} {
			b.Run(example[0]+"/"+query.name, func(b *testing.B) {
				for b.Loop() {
					query.run()
				}
			})
		}
	}
}
