package rulebook

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPastedTextIsNormalized(t *testing.T) {
	const clean = "# T\ntake 2*n, n - 1 if n^2 <= x and n != 2 or x mod 7 >= 5\nmisere"
	expected := mustRead(t, clean)
	for _, text := range []string{
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n",
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "\n", "\u2028"),
		strings.ReplaceAll(clean, " ", "\u00a0"),
		strings.ReplaceAll(clean, " ", "\t\u200b"),
		"# T\ntake 2×n, n − 1 if n² ≤ x && n ≠ 2 || x % 7 ≥ 5\nMISÈRE",
		"# T\ntake ２·n，n – 1 if n**2<=x and not n==2 or x mod 7>=5；mise\u0300re",
		"# T\n𝐭𝐚𝐤𝐞 2•𝑛, 𝑛 ‐ 1 if 𝑛ˆ2 ⩽ 𝑥 ∧ 𝑛 <> 2 ∨ 𝑥 mod 𝟕 ≧ 5\nmisere",
	} {
		r := mustRead(t, text)
		assert.Equal(t, [2]any{"T", true}, [2]any{r.Title, r.Misere}, text)
		assert.Equal(t, 2, r.Lines[0].Number, text)
		for x := range int64(30) {
			assert.Equal(t, listMoves(expected, x, 20), listMoves(r, x, 20), text)
		}
	}
}
