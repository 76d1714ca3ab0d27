package typed

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// The fast way to read a cell must agree with the full one, wherever both read it.
func TestPlainDigitsAgreesWithNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[0-9]{1,4}([.,][0-9]{0,4}){0,2}(e\+?[0-9])?`).Draw(t, "text")
		fast, isPlain := plainDigits(text)
		full, err := number(text)
		switch {
		case isPlain && err == nil:
			require.Equal(t, full.String(), fast)
		case isPlain:
			require.Regexp(t, ",00?$", text)
		}
	})
}
