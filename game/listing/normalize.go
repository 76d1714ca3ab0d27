package listing

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coldmap/game/typed"
)

var (
	symbols = strings.NewReplacer("…", "...", "⋮", "...", "⋯", "...", "→", ">", "≡", "=", "│", "|", "┆", "|")
	// The length in the type of a Go array would be read as a number of its row.
	arrayTypes = strings.NewReplacer("[2]int", "int", "[3]int", "int")
)

// normalize ends each line with \n, spells text in ASCII where that means the same,
// and removes control characters, so that no message can send one to a terminal.
func normalize(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	text = strings.ReplaceAll(stripEscapes(text), "->", ">")
	if strings.Contains(text, "]int") {
		text = arrayTypes.Replace(text)
	}
	if isPrintableASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t' || !unicode.IsControl(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return utf8.RuneError
	}, typed.ASCII(symbols.Replace(text)))
}

func isPrintableASCII(text string) bool {
	for _, c := range []byte(text) {
		if c > '~' || c < ' ' && c != '\n' && c != '\t' {
			return false
		}
	}
	return true
}

// stripEscapes removes the ANSI sequences that set a colour or erase a line, such as ESC[1;32m.
func stripEscapes(text string) string {
	parts := strings.Split(text, "\x1b[")
	for i := 1; i < len(parts); i++ {
		if rest := strings.TrimLeft(parts[i], digits+";"); startsWithAny(rest, "mK") {
			parts[i] = rest[1:]
		}
	}
	return strings.Join(parts, "")
}

// extractModuli removes each phrase such as "mod 10^9" from text, and returns its modulus by line.
// A small number could be a result, so it is a modulus only if it equals gameModulus.
func extractModuli(text string, gameModulus int64) (rest string, moduli map[int]string) {
	const minDigitCount = 7
	keywords := []string{"modulo ", "mod ", "% "}
	if !slices.ContainsFunc(keywords, func(keyword string) bool { return strings.Contains(text, keyword) }) {
		return text, nil
	}
	moduli = map[int]string{}
	digitsOf := map[string]string{} // Formulas are slow to evaluate, so each is evaluated once.
	var numbers typed.Cells
	var kept strings.Builder
	lineNumber := 0
	for line := range strings.Lines(text) {
		lineNumber++
		for _, keyword := range keywords {
			before, after, _ := strings.Cut(line, keyword)
			literal := after[:modulusLength(after)]
			if _, isKnown := digitsOf[literal]; !isKnown {
				digitsOf[literal], _ = numbers.Digits(literal)
			}
			modulus := digitsOf[literal]
			isModulus := len(modulus) >= minDigitCount || gameModulus > 0 && modulus == big.NewInt(gameModulus).String()
			if isModulus && modulus[0] != '-' && strings.TrimSpace(before) != "" {
				moduli[lineNumber], line = modulus, before+after[len(literal):]
			}
		}
		kept.WriteString(line)
	}
	return kept.String(), moduli
}

// modulusLength returns the length of the number at the start of text, which may be in parentheses: "(10^9 + 7)".
func modulusLength(text string) int {
	if strings.HasPrefix(text, "(") {
		return strings.IndexByte(text, ')') + 1
	}
	length := numberLength(text, ",")
	if rest, isSum := strings.CutPrefix(text[length:], " + "); isSum {
		return length + len(" + ") + len(firstToken(rest))
	}
	return length
}
