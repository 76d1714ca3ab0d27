package spell

import (
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestGrouped(t *testing.T) {
	for n, want := range map[int64]string{
		0: "0", 999: "999", 1000: "1,000", -123456: "−123,456", math.MinInt64: "−9,223,372,036,854,775,808",
	} {
		assert.Equal(t, want, Grouped(n))
	}
}

func TestAbridged(t *testing.T) {
	assert.Equal(t, "111"+strings.Repeat(",111", 7), Abridged(strings.Repeat("1", 24)))
	assert.Equal(t, "1,234,567,…,789,012,345 (25 digits)", Abridged("1234567890123456789012345"))
}

func TestRough(t *testing.T) {
	for n, want := range map[int64]string{
		1<<36 - 1: "68,719,476,735", 1 << 60: "≈1.153e18", 999_940e9: "≈9.999e14", 999_960e9: "≈1.000e15", 1e18: "≈1.000e18",
	} {
		text, exact := Rough(big.NewInt(n))
		assert.Equal(t, want, text)
		assert.Equal(t, n < 1<<36, exact)
	}
}

func TestWords(t *testing.T) {
	assert.Equal(t, "1 pair", Plural(1, "pair"))
	assert.Equal(t, "0 ways", Plural(0, "way"))
	assert.Equal(t, "1,000 entries", Plural(1000, "entry"))
	assert.Empty(t, List())
	assert.Equal(t, "a", List("a"))
	assert.Equal(t, "a and b", List("a", "b"))
	assert.Equal(t, "a, b and c", List("a", "b", "c"))
	assert.Equal(t, "It failed.", Sentence(errors.New("it failed")))
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "1 ms", 3440 * time.Millisecond: "3.4 s", 59990 * time.Millisecond: "1 min 0 s",
		125 * time.Second: "2 min 5 s", 200 * time.Minute: "3 h 20 min",
		time.Second - 1: "999 ms", time.Second: "1.0 s", time.Hour - time.Second: "59 min 59 s", time.Hour - 1: "1 h 0 min",
	} {
		assert.Equal(t, want, Duration(d))
	}
}

func TestBytes(t *testing.T) {
	for n, want := range map[int64]string{
		1: "1 byte", 999: "999 bytes", 1000: "1 kB", 12_300: "12 kB", 999_499: "999 kB", 999_500: "1 MB",
		134e6: "134 MB", 999_499_999: "999 MB", 999_500_000: "1.0 GB", 1340e6: "1.3 GB",
	} {
		assert.Equal(t, want, Bytes(n))
	}
}
