package rulebook

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStringParsesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		expected := drawCondition(t, 2)
		line := []rune("take 1 if " + expected.String())
		statements, _, _ := tokenize(line)
		var actual *Expr
		if err := catchError(func() { actual = parseStatement(source{1, line, statements[0]}).condition.Expr }); err != nil {
			require.Regexp(t, "rounds down|rounded down|this is a subtraction", err.Error(), "only the parser's rules on constants may reject %v", expected)
			return
		}
		require.Equal(t, expected.String(), actual.String())
		require.True(t, expected.equals(actual), "%v", expected)
	})
}
