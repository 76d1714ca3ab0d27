package render

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDigitsAreCountedOnBothSidesOfEachPowerOfTen(t *testing.T) {
	numbers := []int64{math.MaxInt64}
	for exponent := range 19 {
		power := int64(math.Pow10(exponent))
		numbers = append(numbers, power-1, power, power+1)
	}
	for _, n := range numbers {
		assert.Equal(t, len(strconv.FormatInt(n, 10)), countDigits(n), n)
	}
}
