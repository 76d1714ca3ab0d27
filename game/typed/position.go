package typed

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"coldmap/game"
)

const separatorRule = "commas and spaces separate, and only _ groups digits"

// Position reads a position of a game.
func Position(text string, rules game.Rules) (game.Position, error) {
	sizes, err := parseSizes(text, rules.Traits())
	if err != nil {
		return game.Position{}, err
	}
	return rules.Position(sizes...)
}

// Sizes reads up to [game.MaxHeapCount] sizes of heaps, and keeps their order.
func Sizes(text string) ([]int64, error) { return parseSizes(text, game.Traits{}) }

// parseSizes is like [Sizes], with the errors that suit a game with these traits, unless they are zero.
func parseSizes(text string, traits game.Traits) ([]int64, error) {
	clean, err := normalise(text)
	if err != nil {
		return nil, err
	}
	clean = unwrap(strings.TrimRight(clean, ",; "+cellBreak))

	// A paste of cells has one size in each, so the digits in a cell may be grouped.
	parts, read := splitAt(clean, cellBreak), Number
	if len(parts) < 2 {
		parts, read = splitAt(tighten(clean), ",; "), ungrouped
	}
	switch {
	case len(parts) == 0:
		return nil, errors.New("nothing is typed: enter the sizes with commas between them")
	case len(parts) > game.MaxHeapCount:
		return nil, fmt.Errorf("there are %d parts, and a position has at most %d heaps: %s", len(parts), game.MaxHeapCount, separatorRule)
	case len(parts) > 3 && traits.Letters != "" && !traits.Disjunctive:
		return nil, fmt.Errorf("there are %d parts, which is too many: %s", len(parts), separatorRule)
	}
	if traits.Disjunctive && isGroupedNumber(clean) {
		return nil, fmt.Errorf("%s could be one heap or several: write %s for one, or put a space after each comma", Quote(clean), strings.ReplaceAll(clean, ",", ""))
	}
	var sizes []int64
	for _, part := range parts {
		size, err := read(dropName(part, "abcxyz"), big.NewInt(game.SizeLimit-1), "2^62 − 1")
		if err != nil {
			return nil, err
		}
		if traits.Disjunctive && strings.Contains(part, "+") && strings.Trim(part, digits+"+() ") == "" {
			return nil, fmt.Errorf("%s could be one heap or several: write %d for one, or put commas between them", Quote(part), size)
		}
		sizes = append(sizes, size.Int64())
	}
	return sizes, nil
}

// isGroupedNumber reports whether text is a number with commas between groups of three digits, such as "12,345".
func isGroupedNumber(text string) bool {
	groups := strings.Split(text, ",")
	return len(groups) > 1 && strings.Trim(text, digits+",") == "" && wellGrouped(groups)
}

// tighten removes the spaces that do not separate two numbers, as in "2^60 + 1 , 10 million".
func tighten(text string) string {
	var tight strings.Builder
	previous := ""
	for word := range strings.SplitSeq(text, " ") {
		if word == "" {
			continue
		}
		if previous != "" && !continues(previous, word) {
			tight.WriteByte(' ')
		}
		tight.WriteString(word)
		previous = word
	}
	return tight.String()
}

// continues reports whether the space between two words can go. It cannot in "1 -3", where the minus may be a sign.
func continues(previous, word string) bool {
	const joiners = "+-^=," + timesSigns
	_, isMultiplier := multipliers[strings.ToLower(strings.TrimRight(word, ",;)"))]
	isSigned := len(word) > 1 && startsWithAny(word, "+-")
	isName := strings.HasPrefix(word, "x=")
	endsOpen := strings.TrimRight(previous, joiners+"(") != previous
	startsOpen := strings.TrimLeft(word, joiners+")") != word
	return endsOpen || startsOpen && !isSigned && !isName || isMultiplier && word != "b" // b also names a size.
}

// ungrouped is like [Number], for a number among others that commas or spaces
// separate. It refuses what looks like a piece of a longer number.
func ungrouped(part string, limit *big.Int, limitName string) (*big.Int, error) {
	isGroup := strings.HasPrefix(part, "0") && leadingDigits(part) > 1
	hasGroups := strings.Contains(part, "'") || strings.Contains(part, ".") && literalSet.span(part) == len(part)
	switch {
	case isGroup || hasGroups:
		return nil, fmt.Errorf("the part %s is not a plain whole number: %s", Quote(part), separatorRule)
	case strings.HasPrefix(part, "+"):
		return nil, fmt.Errorf("the part %s could be added to the one before it: put a space after the +, or leave it out", Quote(part))
	}
	return Number(part, limit, limitName)
}

// unwrap removes the round brackets that hold all of a normalised text.
func unwrap(text string) string {
	for range MaxDepth {
		if !strings.HasPrefix(text, "(") || closingBracket(text) != len(text)-1 {
			break
		}
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

// closingBracket returns where the round bracket at the start of text is closed, or −1.
func closingBracket(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}
