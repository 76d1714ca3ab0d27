package typed

import "strings"

const (
	digits = "0123456789"
	marks  = " ,._'" // what may stand among the digits of one number
)

// A byteSet is faster to look in than a string, which tells in a list of a million rows.
type byteSet [256]bool

var (
	letterSet  = setOf("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	literalSet = setOf(digits + marks)
)

func setOf(chars string) *byteSet {
	var set byteSet
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return &set
}

// span returns how many bytes at the start of text are in the set.
func (set *byteSet) span(text string) int {
	n := 0
	for n < len(text) && set[text[n]] {
		n++
	}
	return n
}

// startsWithAny reports whether the first byte of text is one of these.
func startsWithAny(text, chars string) bool {
	return text != "" && strings.IndexByte(chars, text[0]) >= 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// leadingDigits returns how many digits text starts with.
func leadingDigits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}
