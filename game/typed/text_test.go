package typed

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestQuoteTrimsAndShortens(t *testing.T) {
	longest := strings.Repeat("é", 32)
	assert.Equal(t, "“"+longest+"”", Quote(" "+longest+"\n"))
	assert.Equal(t, "“"+longest+"…”", Quote(longest+"é"))
}

func TestFullWidthFormsAreReadAsASCII(t *testing.T) {
	assert.Equal(t, "!(,^~", strings.Map(foldRune, "！（，＾～"))
}

// The last five rows, of mathematical digits, follow one another in Unicode without a gap.
func TestDigitsOfOtherScriptsKeepTheirValues(t *testing.T) {
	for _, digits := range []string{
		"٠١٢٣٤٥٦٧٨٩", "०१२३४५६७८९", "０１２３４５６７８９",
		"𝟎𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡", "𝟢𝟣𝟤𝟥𝟦𝟧𝟨𝟩𝟪𝟫", "𝟬𝟭𝟮𝟯𝟰𝟱𝟲𝟳𝟴𝟵", "𝟶𝟷𝟸𝟹𝟺𝟻𝟼𝟽𝟾𝟿",
	} {
		n, err := Whole(digits, 1e9)
		assert.NoError(t, err, digits)
		assert.EqualValues(t, 123456789, n, digits)
	}
}

func TestFoldFormula(t *testing.T) {
	folded, offsets := FoldFormula([]rune("2•𝑛²\u200b‐𝐗ⁿ"))
	assert.Equal(t, "2*n^(2)-X^(n)", string(folded))
	assert.Equal(t, []int{0, 1, 2, 3, 3, 3, 5, 5, 6, 7, 7, 7, 8, 8}, offsets)
}
