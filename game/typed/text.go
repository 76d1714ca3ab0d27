package typed

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"coldmap/game/spell"
)

// cellBreak stands for every tab and line break. They come between the cells of a paste.
const cellBreak = "\t"

var spellings = strings.NewReplacer(
	"**", "^", `\times`, "*", `\cdot`, "*",
	"{,}", ",", `\,`, " ", "$", "",
	"{", "(", "}", ")", "[", "(", "]", ")",
)

// normalise spells text in ASCII as far as it means the same. It drops the
// spaces at both ends, and the full stop of a sentence that the text was copied from.
func normalise(text string) (string, error) {
	if len(text) > utf8.UTFMax*MaxLength || utf8.RuneCountInString(text) > MaxLength {
		return "", fmt.Errorf("the text is longer than the limit, %s", spell.Plural(MaxLength, "character"))
	}
	folded, _ := FoldFormula([]rune(text))
	clean := strings.TrimSpace(spellings.Replace(string(folded)))
	if len(clean) > 1 && !strings.HasSuffix(clean, "..") {
		clean = strings.TrimSpace(strings.TrimSuffix(clean, "."))
	}
	return clean, nil
}

// dropName removes the start of "M = 100", if the name is one of these letters.
func dropName(text, letters string) string {
	name, value, found := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	if found && len(name) == 1 && strings.Contains(letters, strings.ToLower(name)) {
		return strings.TrimSpace(value)
	}
	return text
}

// splitAt cuts text at each of these characters, and returns the parts that hold more than spaces and commas.
func splitAt(text, separators string) []string {
	var parts []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		part = strings.Trim(part, ", "+cellBreak)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Quote puts the start of a user's text in quotation marks, for a message.
func Quote(text string) string { return "“" + Shorten(text) + "”" }

// Shorten returns the start of a user's text.
func Shorten(text string) string {
	const longest = 32
	text = strings.TrimSpace(text)
	runes := []rune(text[:min(len(text), utf8.UTFMax*(longest+1))])
	if len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
