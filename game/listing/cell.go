// A line is split into cells in one of two ways. In a delimited row one delimiter separates them,
// so a cell may be empty or contain spaces. In any other line all spaces and punctuation do.

package listing

import (
	"slices"
	"strings"
	"unicode"

	"coldmap/game/typed"
)

const (
	digits  = "0123456789"
	openers = "([{"
	closers = ")]}"
	quotes  = `"'*$` // what may enclose a cell in CSV, Python, Markdown and LaTeX

	maxCellCount = 1000 // in one record
)

// isSeparator marks the bytes that are not part of a number or a word.
var isSeparator = func() (set [256]bool) {
	for _, c := range []byte(" \t\n,;:=|\"&\\<>`" + openers + closers) {
		set[c] = true
	}
	return set
}()

// A class is the lexical class of a cell.
type class uint8

const (
	classWord     class = iota
	classNumber         // It is meant as a number, but may be fractional or malformed.
	classExempt         // It is a duration or a prompt.
	classArgument       // It is the 100 of "f(100) = 1164", with the label "f". The next cell is the result.
)

// A cell is a token of a record. In "a=1", the word is the label of the number's cell.
type cell struct {
	text, label string
	start, end  int // offsets in the text, including the label
	class       class
	isKey       bool // a colon follows it
}

func (c cell) isNumber() bool { return c.class == classNumber }

func (c cell) isInteger() bool { return c.isNumber() && typed.IsPlain(c.text) }

func (c cell) isFailure() bool { return isOneOf(c.text, failureWords) }

func countFunc[T any](items []T, matches func(T) bool) int {
	count := 0
	for _, item := range items {
		if matches(item) {
			count++
		}
	}
	return count
}

func trimQuotes(text string) string {
	if text != "" && isDigit(text[0]) && isDigit(text[len(text)-1]) {
		return text
	}
	return strings.Trim(text, " \t\n"+quotes)
}

// appendDelimited splits the line that starts at offset. isRow is true for a header, and for a row with two
// cells that hold only a number, one of them its first number. Brackets or semicolons outside quotes rule out a row.
// Package csv does not apply, since titles need not be CSV.
func appendDelimited(cells []cell, line string, offset int, delimiter byte) (row []cell, isRow bool) {
	start, numberCount, soleCount := 0, 0, 0
	if rest, hasBorder := strings.CutPrefix(strings.TrimLeft(line, " "), "|"); hasBorder && delimiter == '|' {
		start = len(line) - len(rest)
	}
	isQuoted, hasStructure := false, false
	for i := start; i <= len(line); i++ {
		for i < len(line) && !isSeparator[line[i]] {
			i++
		}
		if i < len(line) && (line[i] != delimiter || isQuoted) {
			isQuoted = isQuoted != (line[i] == '"')
			hasStructure = hasStructure || !isQuoted && startsWithAny(line[i:], openers+";")
			continue
		}
		c := cell{text: trimQuotes(line[start:i]), start: offset + start, end: offset + i}
		start = i + 1
		isNumber, isPlain := startsNumber(c.text), isAllDigits(c.text)
		switch {
		case isNumber && !isPlain && durationLength(c.text, ",") == len(c.text):
			c.class = classExempt
		case isNumber || containsNumber(c.text):
			c.class = classNumber
			numberCount++
			if (soleCount > 0 || numberCount == 1) && isNumber && (isPlain || firstToken(c.text) == c.text || typed.IsPlain(c.text)) {
				soleCount++
			}
		}
		if cells = append(cells, c); len(cells) > maxCellCount {
			return nil, false
		}
	}
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	return cells, numberCount == 0 || soleCount >= 2 && !hasStructure
}

// countGroupedNumbers counts the numbers in line if its commas group digits, as in "1,200 2,697". It returns −1 if one cannot.
func countGroupedNumbers(line string) int {
	count := 0
	for token := range strings.FieldsFuncSeq(line, func(r rune) bool { return r < 256 && r != ',' && isSeparator[r] }) {
		token = strings.Trim(token, ",.")
		if startsNumber(token) {
			count++
		}
		if strings.Contains(token, ",") && strings.ContainsAny(token, digits) && !typed.IsPlain(token) {
			return -1
		}
	}
	return count
}

// numberLength returns the length of the number at the start of text, in which any one of groupMarks may group digits.
func numberLength(text, groupMarks string) int {
	number, _, _ := strings.Cut(firstToken(text), "..")
	end := len(number)
	for first := end; startsWithAny(text[end:], groupMarks) && text[end] == text[first]; {
		group := firstToken(text[end+1:])
		// Indian notation groups digits in twos, before the last three.
		size := len(group) - len(strings.TrimLeft(group, digits))
		if first > len("-999") || size != 3 && (size != 2 || text[end] != ',') {
			break
		}
		end += 1 + len(group)
	}
	return end
}

// wordLength returns the length of the word at the start of text. "f(M)" is one word, and so is "a(1)".
func wordLength(text string) int {
	name := firstToken(text)
	if rest := text[len(name):]; startsWithAny(rest, openers) {
		argument := firstToken(rest[1:])
		if startsWithAny(rest[1+len(argument):], ")]") && (!startsNumber(argument) || heapIndex(name, maxHeapCount) >= 0) {
			return len(name) + len("()") + len(argument)
		}
	}
	return len(name)
}

// firstToken returns text up to its first separator.
func firstToken(text string) string {
	end := 0
	for end < len(text) && !isSeparator[text[end]] {
		end++
	}
	return text[:end]
}

func startsWithAny(text, chars string) bool {
	return text != "" && strings.IndexByte(chars, text[0]) >= 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAllDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return true
}

// startsNumber reports whether text is meant as a number. "#3" is a row number.
func startsNumber(text string) bool {
	return text != "" && isDigit(text[0]) || len(text) > 1 && isDigit(text[1]) && startsWithAny(text, "-+.#")
}

// containsNumber reports whether text has a digit that is not part of an identifier such as int64.
func containsNumber(text string) bool {
	isIdentifier := false
	for _, r := range text {
		if unicode.IsDigit(r) && !isIdentifier {
			return true
		}
		isIdentifier = unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'
	}
	return false
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// lettersOf returns the letters of text, in lower case.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}

// collapseSpace returns a prefix of text, with one space for each run of white space.
func collapseSpace(text string) string {
	const maxLength = 1000
	return strings.Join(strings.Fields(text[:min(len(text), maxLength)]), " ")
}

// isOneOf reports whether text is in words, ignoring case.
func isOneOf(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(text, word) })
}
