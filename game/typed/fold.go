// This file is the text normalizer for everything that users type: numbers, positions, lists and rules.

package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// operatorVariants maps symbols to the ASCII operator that they stand for in a formula.
// The middle dot, ·, is not among them, because it also serves as a decimal mark.
var operatorVariants = map[rune]rune{
	'×': '*', '⋅': '*', '∙': '*', '•': '*', '∗': '*', '✕': '*', '✖': '*', '⨯': '*',
	'÷': '/', '∕': '/', '⁄': '/', 'ˆ': '^', '—': '-', '∣': '|',
}

var (
	superscripts      = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵐˣʸᶻ")
	plainSuperscripts = []rune("0123456789+-()nmxyz")
)

// FoldFormula spells a formula in ASCII, as far as it means the same, and drops invisible characters. It writes
// superscripts as a power: 10⁷⁺¹ becomes 10^(7+1). For each rune of the result, and for its end, offsets has the
// index of the rune of text that it came from. An inserted rune has the index of the next rune of text.
func FoldFormula(text []rune) (folded []rune, offsets []int) {
	emit := func(offset int, runes ...rune) {
		for _, r := range runes {
			folded, offsets = append(folded, r), append(offsets, offset)
		}
	}
	inSuperscript := false
	for offset, r := range text {
		if r = foldRune(r); r < 0 {
			continue
		}
		index := slices.Index(superscripts, r)
		switch {
		case index >= 0 && !inSuperscript:
			emit(offset, '^', '(')
		case index < 0 && inSuperscript:
			emit(offset, ')')
		}
		if inSuperscript = index >= 0; inSuperscript {
			r = plainSuperscripts[index]
		} else if operator, found := operatorVariants[r]; found {
			r = operator
		}
		emit(offset, r)
	}
	if inSuperscript {
		emit(len(text), ')')
	}
	return folded, append(offsets, len(text))
}

// ASCII spells a text of many lines in ASCII, as far as it means the same. Unlike [FoldFormula], it leaves bullets and superscripts.
func ASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return r
		}
		return foldRune(r)
	}, text)
}

// foldRune returns the ASCII character that means the same as r, if there is one. It returns
// a tab for every line break, and −1 for the invisible marks that come along with a paste.
func foldRune(r rune) rune {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	switch r {
	case '\t', '\n', '\v', '\f', '\r', '\u0085', '\u2028', '\u2029':
		return '\t'
	case '−', '‐', '‑', '‒', '–', '﹣':
		return '-'
	case '’':
		return '\''
	case '“', '”':
		return '"'
	case '、', '٬':
		return ','
	case '。':
		return '.'
	case '\u037e': // the Greek question mark
		return ';'
	case 'ℎ': // the mathematical italic h
		return 'h'
	case 0:
		return unicode.ReplacementChar
	}
	switch {
	case r < utf8.RuneSelf:
		return r
	case '！' <= r && r <= '～': // the full-width forms
		return r - '！' + '!'
	case '𝐀' <= r && r <= '𝚣': // the mathematical alphabets: bold, italic and so on
		return rune(letters[int(r-'𝐀')%len(letters)])
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsDigit(r):
		return foldDigit(r)
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

// foldDigit converts a digit of any script. Unicode keeps each script's digits in a row, from zero.
func foldDigit(r rune) rune {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
