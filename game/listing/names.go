// This file holds the names and words that say what a column or a number is.

package listing

import (
	"slices"
	"strings"
	"unicode"
)

const maxHeapCount = 3

var (
	boundNames   = strings.Fields("n m bound limit")
	oneHeapNames = strings.Fields("heap pile size stones")
	indexNames   = strings.Fields("n i j k # no no. nr row id idx step rank")
	grundyWords  = strings.Fields("grundy nimber nimbers sg mex")
	countWords   = strings.Fields("count counts cnt num number len length")
	// countedNouns name what a count counts, as in "23 pairs".
	countedNouns = strings.Fields("pair pairs triple triples position positions p-positions losing entries rows results solutions heaps")
	// resultWords introduce a program's result.
	resultWords = strings.Fields("total sum count answer ans result output got actual found")
	// failureWords are what programs print in place of a number.
	failureWords = strings.Fields("nan -nan inf -inf infinity null nil none undefined na n/a ? error overflow timeout " +
		"#n/a #div/0! #value! #ref! #num! #name?")
	// mismatchWords say that a result is wrong.
	mismatchWords = strings.Fields("false fail fails failed failure wrong incorrect mismatch differs assertionerror")

	// The words of these two lists correspond by index.
	losingWords  = strings.Fields("P L lose loses loss losing lost cold P-position")
	winningWords = strings.Fields("N W win wins win winning won hot N-position")
	trueWords    = strings.Fields("True T yes Y 1")
	falseWords   = strings.Fields("False F no N 0")
)

// splitWords splits an identifier or a phrase into lower-case words: "isLosing" and "is_losing" both give "is" and "losing".
func splitWords(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

func containsAny(words []string, candidates ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return isOneOf(word, candidates) })
}

// baseName removes the argument from a name such as "a(n)" or "f(M)". It leaves "f(M)/M" unchanged.
func baseName(name string) string {
	if opener := strings.IndexAny(name, "(["); opener > 0 && strings.IndexAny(name, ")]") == len(name)-1 {
		return name[:opener]
	}
	return name
}

// heapIndex returns the index of the heap with this name in a game on heapCount heaps, or −1.
func heapIndex(name string, heapCount int) int {
	name = baseName(name)
	if heapCount == 1 && isOneOf(name, oneHeapNames) {
		return 0
	}
	if index := strings.Index("abcxyzABCXYZ", name) % maxHeapCount; len(name) == 1 && index < heapCount {
		return index
	}
	return -1
}

func isSumLetter(name string) bool { return len(name) == 1 && startsWithAny(name, "fFsS") }

// isTypeName reports whether name is a numeric type, such as np.int64 or i32.
func isTypeName(name string) bool {
	name = name[strings.LastIndexByte(name, '.')+1:]
	base := strings.TrimRight(name, digits)
	isSized := slices.Contains([]string{"8", "16", "32", "64", "128"}, name[len(base):])
	return isSized && isOneOf(base, []string{"i", "u", "f"}) ||
		(isSized || base == name) && isOneOf(base, []string{"int", "uint", "float", "integer", "mpz"})
}

// kindOfName returns the kind of value that name stands for, or "".
// isCertain is false if the name is also used for other kinds, as f and "pairs" are.
func kindOfName(name string, heapCount int) (kind Kind, isCertain bool) {
	if name = baseName(name); isSumLetter(name) {
		return Sums, false
	}
	words := splitWords(name)
	isSum := containsAny(words, "sum", "sums")
	switch {
	case containsAny(words, grundyWords...), heapCount == 1 && strings.EqualFold(name, "g"):
		return Grundy, true
	case containsAny(words, "winning", "wins", "win") && !isSum:
		return Winning, true
	case containsAny(words, countWords...):
		return Counts, !isSum
	case isSum:
		return Sums, true
	case containsAny(words, countedNouns...):
		return Counts, false
	case containsAny(words, "total"):
		return Sums, false
	}
	return "", false
}

// isKnownName reports whether name has a meaning in a header.
func isKnownName(name string, heapCount int) bool {
	kind, _ := kindOfName(name, heapCount)
	return kind != "" || heapIndex(name, max(heapCount, 2)) >= 0 || heapIndex(name, heapCount) >= 0 ||
		isOneOf(name, boundNames) || isOutcomeName(name)
}
