package threeheap

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coldmap/game"
)

func TestGrundyAgainstTheRules(t *testing.T) {
	values := maps.Collect(game.GrundyValues(game.ThreeHeap{}, 48))
	assert.EqualValues(t, 3, values[game.Position{A: 1, B: 4, C: 9}])
	assert.EqualValues(t, 7, values[game.Position{A: 3, B: 10, C: 13}])
	for p, want := range values {
		for _, heaps := range [][3]int64{{p.A, p.B, p.C}, {p.C, p.A, p.B}, {p.B, p.C, p.A}, {p.B, p.A, p.C}} {
			got, ok := Grundy(heaps[0], heaps[1], heaps[2])
			require.True(t, ok)
			require.Equal(t, want, got, "%v", heaps)
		}
	}
}

func TestGrundyIsZeroOnlyAtTheThirdHeapAtDepth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heaps := rapid.SliceOfNDistinct(rapid.Int64Range(0, game.SizeLimit-2), 3, 3, rapid.ID).Draw(t, "heaps")
		third := Third(heaps[0], heaps[1])
		for _, z := range []int64{third, heaps[2]} {
			value, ok := Grundy(heaps[0], heaps[1], z)
			require.True(t, ok)
			require.Equal(t, z == third, value == 0)
		}
	})
}

func TestOnlyPositionsHaveAGrundyValue(t *testing.T) {
	for _, heaps := range [][3]int64{{1, 1, 2}, {1, 2, 1}, {2, 1, 1}, {-1, 2, 3}, {1, 2, game.SizeLimit}} {
		_, ok := Grundy(heaps[0], heaps[1], heaps[2])
		assert.False(t, ok, "%v", heaps)
	}
}
