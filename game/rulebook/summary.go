package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game/spell"
)

// Summary says in a few sentences how many heaps there are, who wins at the end, and what the statements that are not moves do.
func (r *Rules) Summary() string {
	order, someOrder, result := "which keep their order", "", "loses"
	if r.AnyOrder {
		order, someOrder = "in any order", ", in some order,"
	}
	if r.Misere {
		result = "wins"
	}
	heaps := [...]string{1: "Each move is made in one heap, x", 2: "Two heaps, x and y, " + order, 3: "Three heaps, x, y and z, " + order}[r.HeapCount]
	sentences := []string{heaps + ".", "A player who cannot move " + result + "."}
	addIf := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	isOneHeap := r.HeapCount == 1
	addIf(r.Only != nil && !isOneHeap, "Sizes are a position only%s where %s.", someOrder, joinConditionTexts(r.Only))
	addIf(r.Only != nil && isOneHeap, "A size is a heap only where %s.", joinConditionTexts(r.Only))
	addIf(r.SumHeapCount > 1 && !r.Unordered, "The totals are over positions of %s, and every order counts.", spell.Plural(int64(r.SumHeapCount), "heap"))
	addIf(r.SumHeapCount > 1 && r.Unordered, "The totals are over positions of %s, and the same sizes count once.", spell.Plural(int64(r.SumHeapCount), "heap"))
	addIf(r.Count != nil && !isOneHeap, "The sum counts the losing positions where %s.", joinConditionTexts(r.Count))
	addIf(r.Count != nil && isOneHeap, "The totals count only heaps where %s.", joinConditionTexts(r.Count))
	addIf(r.Modulus != 0, "Each total is also given modulo %s.", spell.Grouped(r.Modulus))
	if line, members := r.findLikelySet(); line != nil {
		addIf(true, "Line %d is one move, on %s at once. For a choice of amounts from one heap, write take %s.",
			line.Number, spell.Plural(int64(r.HeapCount), "heap"), formatSet(members))
	}
	return strings.Join(sentences, " ")
}

// joinConditionTexts returns the text of some lines of only or count, without those keywords.
func joinConditionTexts(lines []*Line) string {
	var texts []string
	for _, line := range lines {
		text := []rune(line.Text)
		statements, _, _ := tokenize(text)
		texts = append(texts, string(text[statements[0][1].start:]))
	}
	return strings.Join(texts, ", and where ")
}

// findLikelySet returns the first line if every move is like take 1, 3, 4, which may have been meant as a set.
func (r *Rules) findLikelySet() (first *Line, members []int64) {
	for _, line := range slices.Backward(r.Lines) {
		members = nil
		for _, amount := range line.Amounts {
			if value, _ := evaluateConstant(amount); value > 0 && !slices.Contains(members, value) {
				members = append(members, value)
			}
		}
		if r.HeapCount == 1 || len(members) < r.HeapCount || line.Condition != nil {
			return nil, nil
		}
		first = line
	}
	return first, members
}
