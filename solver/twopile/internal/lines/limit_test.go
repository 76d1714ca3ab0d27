package lines_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/solver/twopile"
	"coldmap/solver/twopile/internal/greedy"
	"coldmap/solver/twopile/internal/lines"
)

// A table asks for whole batches, which reach a little past half of the bound.
func TestABoardHoldsTheGreatestBound(t *testing.T) {
	assert.LessOrEqual(t, int64(twopile.MaxOtherBound/2+2*greedy.BatchColumns), int64(lines.MaxColumn))
}
