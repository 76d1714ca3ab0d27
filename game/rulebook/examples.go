package rulebook

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/typed"
)

// An Example is a known game, written in the language.
type Example struct {
	Name   string // in a link and on the command line: "misere-wythoff"
	Title  string // also the first line of Text
	About  string // one or two sentences
	Source string
	Text   string
	Bound  string // the N of a puzzle's answer, or empty
}

func newExample(name, title, statements, about, source string) Example {
	return Example{name, title, about, source, formatText(title, strings.Split(statements, "; ")), ""}
}

// newPuzzle returns the example for a problem of Project Euler, whose answer is total at bound.
func newPuzzle(number, statements, about, total, bound string) Example {
	e := newExample("euler-"+number, "Euler "+number, statements, about+" The puzzle asks for the "+total+" at N = "+bound+".", "Project Euler "+number)
	e.Bound = bound
	return e
}

func formatText(title string, statements []string) string {
	return "# " + title + "\n" + strings.Join(statements, "\n")
}

// Examples returns the examples: those on two heaps, then on three, and then on one.
func Examples() []Example {
	return []Example{
		newExample("wythoff", "Wythoff's game", "take n, 0; take n, n; any order; count x <= y",
			"Take from one heap, or equally from both: the losing positions follow the golden ratio.",
			"OEIS A000201 and A001950"),
		newExample("misere-wythoff", "Misère Wythoff", "take n, 0; take n, n; any order; misere; count x <= y",
			"Wythoff's game in which the last move loses, which changes only the smallest losing positions.",
			"A variant of Wythoff's game"),
		newExample("maharaja", "Maharaja Nim", "take n, 0; take n, n; take 1, 2; any order; count x <= y",
			"A queen that may also jump like a knight heads for the corner of a chessboard.",
			"Larsson and Wästlund; OEIS A307281"),
		newExample("2-wythoff", "2-Wythoff", "take n, 0; take n, n; take n, n + 1; any order; count x <= y",
			"Wythoff's game in which the two amounts may differ by one, so that √2 takes the golden ratio's place.",
			"Fraenkel; OEIS A001951 and A001952"),
		newExample("euclid", "Euclid's game", "take n*y, 0; any order; count 0 < x < y",
			"Take a multiple of one heap from the other: the losing positions fill a wedge about the diagonal.",
			"Project Euler 325"),
		newPuzzle("899", "take n, min(x, y) - n if n < x and min(x, y) - n < y; count x > 0 and y > 0",
			"Take as many stones in all as the smaller heap holds, and empty neither heap.", "count", "7^17"),
		newExample("nim", "Nim", "take n, 0, 0; any order; count x <= y <= z",
			"Take any amount from one of three heaps: a position loses when the xor of its heaps is 0.",
			"Bouton"),
		newPuzzle("301", "take n, 0, 0; any order; count y = 2x and z = 3x and x > 0",
			"Count the losing positions (x, 2x, 3x) of Nim.", "count", "3*2^30"),
		newPuzzle("488", "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z",
			"Nim in which no two heaps may be equal.", "sum", "10^18-1"),
		newPuzzle("260", "take n, 0, 0; take n, n, 0; take n, n, n; any order; count x <= y <= z",
			"Wythoff's game on three heaps: take the same amount from one, two or all of them.", "sum", "1000"),
		newExample("nim-square", "Nim Square", "take n^2, 0, 0; any order; count x <= y <= z",
			"Nim in which the amount must be a square number.",
			"Project Euler 310"),
		newExample("divisor-nim", "Divisor Nim", "take n, 0, 0 if n < x and x mod n = 0; any order; count min(x, y, z) > 0",
			"Nim in which the amount must divide its heap, and be less than it.",
			"Project Euler 509"),
		newExample("chomp", "Chomp on three rows", "leave n, min(y, n), min(z, n); leave x, n, min(z, n); leave x, y, n; only x >= y >= z; misere",
			"The heaps are the rows of a bar of chocolate: bite off a corner, and do not eat the last square.",
			"Gale; Brouwer and others (2005)"),
		newExample("subtraction", "A subtraction game", "take {1, 3, 4}",
			"Take 1, 3 or 4 from one heap: the Grundy values repeat with the period 7.",
			"A textbook example"),
		newExample("kayles", "Kayles", "octal 0.77",
			"Knock down one pin in a row, or two that stand side by side, which may split the row.",
			"Guy and Smith; OEIS A002186"),
		newExample("grundy", "Grundy's game", "split n, x - n if 0 < n < x - n",
			"Split a heap into two of different sizes. No period is known.",
			"OEIS A002188"),
		newPuzzle("306", "split n, x - 2 - n; count x > 0",
			"Paint two adjacent white squares of a strip black.", "winning count", "10^6"),
		newPuzzle("310", "take n^2; heaps 3 unordered",
			"Take a square number from one of three heaps.", "losing count", "10^5"),
		newPuzzle("649", "take {2, 3, 5, 7}; heaps 200; modulo 10^9",
			"Move one of 100 coins left or up by a small prime, so that each coin is two heaps.", "winning count", "10,000,018"),
		newPuzzle("888", "take {1, 2, 4, 9}; split n, x - n; heaps 1249 unordered; count x > 0; modulo 912491249",
			"Take 1, 2, 4 or 9 from a heap, or split it.", "losing count", "12,491,249"),
	}
}

// ExampleNames lists the names of the examples, with commas between them.
func ExampleNames() string {
	var names []string
	for _, e := range Examples() {
		names = append(names, e.Name)
	}
	return strings.Join(names, ", ")
}

// FindExample returns the example with this name, in any case and with any spaces around it.
func FindExample(name string) (Example, bool) {
	name = normalizeName(name)
	for _, e := range Examples() {
		if e.Name == name {
			return e, true
		}
	}
	return Example{}, false
}

// resemblesExampleName reports whether a text is one word that begins as the name of an example does, and cannot begin a statement.
func resemblesExampleName(text string) bool {
	const prefixLength, minLength, maxLength = 3, 4, 24
	word := normalizeName(text)
	if len(word) < minLength || len(word) > maxLength || strings.ContainsAny(word, " \t\n,;#") {
		return false
	}
	beginsStatement := slices.ContainsFunc(slices.AppendSeq(slices.Clone(keywords), maps.Keys(hints)), func(known string) bool { return strings.HasPrefix(known, word) })
	return !beginsStatement && slices.ContainsFunc(Examples(), func(e Example) bool { return strings.HasPrefix(e.Name, word[:prefixLength]) })
}

func normalizeName(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(typed.ASCII(normalizeWhitespace(name)))), "è", "e")
}

// ThreeHeapText returns the rules of [game.ThreeHeap] in the language.
func ThreeHeapText() string {
	return formatText("Three heaps of different sizes", []string{"take n, 0, 0", "any order", "only x != y and y != z and x != z", "count 0 < x < y < z"})
}

// TwoPileText returns the rules of a two-pile game in the language.
func TwoPileText(g game.TwoPile) string {
	formatMultiple := func(factor int64) string {
		if factor == 1 {
			return "n"
		}
		return fmt.Sprintf("%dn", factor)
	}
	statements := []string{"take n, 0"}
	for _, v := range g.Vectors() {
		statements = append(statements, "take "+formatMultiple(v.P)+", "+formatMultiple(v.Q))
	}
	return formatText("Two piles", append(statements, "any order", "count 0 < x <= y"))
}
