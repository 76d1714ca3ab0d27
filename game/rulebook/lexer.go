package rulebook

import (
	"strings"
	"unicode"

	"coldmap/game/typed"
)

// A token is a number, a word or a symbol.
type token struct {
	text       string // in its canonical spelling, or empty at the end of a statement
	start, end int    // the range of runes in its line
}

func (t token) isNumber() bool { return t.text != "" && isDigit(rune(t.text[0])) }

// canonicalSpellings maps alternative spellings to the canonical one. It also lists every symbol of two characters.
var canonicalSpellings = map[string]string{
	"·": "*", "%": "mod", "**": "**", "==": "=", "!=": "!=", "≠": "!=", "=\u0338": "!=", "<>": "!=",
	"<=": "<=", "≤": "<=", "⩽": "<=", "≦": "<=", ">=": ">=", "≥": ">=", "⩾": ">=", "≧": ">=", "=<": "=<", "=>": "=>",
	"&&": "and", "∧": "and", "||": "or", "∨": "or", "¬": "not", "∈": "in", "//": "//", "..": "..",
	"misère": "misere", "mise\u0300re": "misere", "misére": "misere",
}

// normalizeWhitespace gives every line the same ending and every space the same
// width, and drops invisible characters such as a byte order mark.
func normalizeWhitespace(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r) || unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// tokenize splits a line into statements at each semicolon, and ends each with an empty token.
// The statements after the first # are returned in commented, and commentStart is the index of that #, or len(line).
func tokenize(line []rune) (statements, commented [][]token, commentStart int) {
	folded, offsets := typed.FoldFormula(line)
	folded = []rune(strings.Map(unicode.ToLower, string(folded)))
	commentStart = len(line)
	var tokens []token
	output := &statements
	endStatement := func(offset int) {
		if len(tokens) > 0 || output == &commented {
			*output = append(*output, append(tokens, token{"", offset, offset}))
		}
		tokens = nil
	}
	for start, end := 0, 0; start < len(folded); start = end {
		end = findTokenEnd(folded, start)
		t := token{string(folded[start:end]), offsets[start], offsets[end]}
		switch {
		case t.text == " ":
		case t.text == ";":
			endStatement(t.start)
		case t.text == "#" && output == &statements:
			endStatement(t.start)
			output, commentStart = &commented, t.start
		case t.text == "∉":
			tokens = append(tokens, token{"not", t.start, t.start}, token{"in", t.start, t.end})
		case canonicalSpellings[t.text] != "":
			tokens = append(tokens, token{canonicalSpellings[t.text], t.start, t.end})
		default:
			tokens = append(tokens, t)
		}
	}
	endStatement(len(line))
	return statements, commented, commentStart
}

// findTokenEnd returns the end of the token that begins at start. A number may be written as 1_000 or 1e9.
func findTokenEnd(line []rune, start int) int {
	end := start + 1
	switch {
	case isDigit(line[start]):
		for end < len(line) && (isDigit(line[end]) || strings.ContainsRune("_e", line[end]) && end+1 < len(line) && isDigit(line[end+1])) {
			end++
		}
	case isLetter(line[start]):
		for end < len(line) && isLetter(line[end]) {
			end++
		}
	case end < len(line) && canonicalSpellings[string(line[start:end+1])] != "":
		end++
	}
	return end
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isLetter(r rune) bool { return unicode.IsLetter(r) || r == '\u0300' }
