package sweep_test

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"coldmap/game/rulebook"
)

// A ruleGenerator draws random rules. In its templates, # is a small number, @ is a heap and ? is a condition on the heaps.
type ruleGenerator struct {
	t         *rapid.T
	heapCount int
}

var conditionTemplates = []string{
	"@ <= @", "x <= y", "@ != @", "(@ + @) mod # != 1", "@ > #", "not prime(@ + #)", "gcd(@, @) <= #", "xor(@, @) != #", "# < @ + # <= 9@",
	"@ / (@ - #) != 1", "abs(@ - @) < 9*#", "2^(@ mod 5 - 1) != 4", "(y > 19 or 7^y mod 5 != 2)", "2@ >= 3@ - #", "@ mod 2 = 0",
	"@ not in {#, 6}", "(? or ?)", "? and ?", "not (? and ?)",
}

// draw expands one of some templates.
func (g ruleGenerator) draw(templates ...string) string {
	var text strings.Builder
	for _, r := range templates[rapid.Uint64().Draw(g.t, "template")%uint64(len(templates))] {
		switch r {
		case '#':
			fmt.Fprint(&text, rapid.IntRange(1, 4).Draw(g.t, "number"))
		case '@':
			text.WriteByte("xyz"[rapid.IntRange(0, g.heapCount-1).Draw(g.t, "heap")])
		case '?':
			text.WriteString(g.draw(conditionTemplates...))
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

// drawAmounts puts the required amounts, which bound the counters, on random heaps, and expands one of the others for each remaining heap.
func (g ruleGenerator) drawAmounts(required []string, others ...string) []string {
	for len(required) < g.heapCount {
		required = append(required, g.draw(others...))
	}
	return rapid.Permutation(required).Draw(g.t, "amounts")
}

func (g ruleGenerator) drawTake(required []string, others ...string) string {
	return "take " + strings.Join(g.drawAmounts(required, others...), ", ")
}

func (g ruleGenerator) drawMove() string {
	one := func(templates ...string) []string { return []string{g.draw(templates...)} }
	switch g.draw("ray", "ray", "step", "set", "linear", "linear", "two counters", "leave", "one heap", "nonlinear") {
	case "ray":
		return g.drawTake(one("n", "n", "#n", "n + #", "#n + #", "n - #", "n/#", "n + 65"), "0", "0", "n", "#n", "#", "n + #") +
			g.draw("", "", "", " if n > #", " if n mod # = 1", " if n != #", " if n < 9", " if ?", " if n < 4 and ?", " if @ - n >= @", " if n < # or ?",
				" if (@ + n) mod 2 = 0", " if gcd(n, 2) = 1 and ?")
	case "step":
		return g.drawTake(one("#", "n^2", "2^n", "#n + 3m", "n(n + 1)/2", "3^n - #", "n^2 + 60"), "0", "0", "#", "n mod 3", "9 - n") +
			g.draw("", "", " if n < 2", " if prime(n)", " if n < 9 and ?")
	case "set":
		return g.drawTake(one("{1, 3, 4}", "{#, 5, 7, 9, 11}", "n - m"), "0", "0", "{0, #}", "@ mod 2") + g.draw(" if m < #", " if m in {0, 2} and ?")
	case "linear":
		return g.drawTake(one("n", "n", "#n", "n + @ mod 3", "#n + min(@, #)", "n + @", "n + @/#"), "0", "0", "n", "@/#", "max(@, @) - n", "min(@, @) - n", "@ - #n") +
			g.draw("", " if ?", " if n < @", " if #n <= @", " if #n >= @ and ?", " if n <= @ + # and n mod 2 = 0", " if n < 3", " if n <= 130",
				" if n > @", " if #n = @ + #", " if n = abs(@ - @)")
	case "two counters":
		return g.drawTake([]string{g.draw("n", "n", "#n", "n + m", "n + #"), g.draw("m", "m", "#m", "m + #")}, "0", "0", "n", "m") +
			g.draw("", " if n != m", " if n > #m", " if abs(n - m) < #", " if abs(n - m) < 20", " if n = m or n = 0 or m = 0", " if n + m <= @", " if n < m < 2n + #",
				" if (n + m) mod # = 1", " if n > m and ?", " if n + m = @", " if gcd(n, m) = 1", " if xor(n, m) < 3 and ?", " if n*m = @",
				" if #n + #m <= @ + @", " if n + m <= 18", " if n <= @/2 and m <= min(@, 20)")
	case "leave":
		sizes := g.drawAmounts(one("n", "#n", "n^2"), "@", "min(@, n)", "@/#", "@ - #", "n", "0")
		var limits []string
		for heap, size := range sizes {
			limits = append(limits, size+" <= "+"xyz"[heap:heap+1])
		}
		return "leave " + strings.Join(sizes, ", ") + " if " + strings.Join(limits, " and ") + g.draw("", " and ?")
	case "one heap":
		heap := g.draw("@")
		return strings.ReplaceAll(g.drawTake(one("n*h", "n(h + 1)", "n + h mod 5", "n^2 + h/#", "n"), "0", "0", "0", "#", "h/2")+
			g.draw("", " if h mod (n + 1) = 0", " if gcd(n, h) = 1", " if ?"), "h", heap)
	}
	return g.drawTake(one("n", "#", "@/2", "min(@, @)", "abs(@ - @)", "gcd(@, @)", "n^2 + 3^m", "n(@ + 1)"), "0", "#", "@/@", "@ mod #") +
		g.draw("", " if ?", " if n < # and xor(n, x) < y")
}

// drawRules draws rules that mix every statement and every kind of move. Some write out each order of the heaps.
func drawRules(t *rapid.T) *rulebook.Rules {
	g := ruleGenerator{t, rapid.IntRange(2, 3).Draw(t, "heapCount")}
	var statements []string
	for range rapid.IntRange(1, 4).Draw(t, "moveCount") {
		// The reader refuses a few of the lines, such as those that never give a move.
		move := g.drawMove()
		if _, err := rulebook.Read(move); err == nil {
			statements = append(statements, move)
		}
	}
	order := g.draw("", "", "any order", "any order", "written out")
	if order == "written out" {
		statements, order = writeOutOrders(statements), ""
	}
	statements = append(statements, order, g.draw("", "", "misere"))
	for _, keyword := range []string{"only ?", "only ?", "count ?", "count ?"} {
		statements = append(statements, g.draw("", "", "", "", keyword))
	}
	rules, err := rulebook.Read(strings.Join(slices.DeleteFunc(statements, func(s string) bool { return s == "" }), "; "))
	if err != nil {
		t.Skip(err)
	}
	return rules
}

// drawSparseRules draws a few rays and steps, which drawRules seldom leaves on their own.
func drawSparseRules(t *rapid.T) *rulebook.Rules {
	g := ruleGenerator{t, rapid.IntRange(2, 3).Draw(t, "heapCount")}
	statements := []string{g.drawTake([]string{"n"}, "0", "0", "n", "2n")}
	for range rapid.IntRange(0, 3).Draw(t, "moveCount") {
		move := g.drawTake([]string{g.draw("n", "n", "#", "#", "n + #")}, "0", "0", "n", "#")
		statements = append(statements, move+g.draw("", "", "", " if x <= y", " if @ >= @"))
	}
	statements = append(statements, g.draw("any order", "any order", "count x >= 0"), g.draw("misere", "count @ <= @", "count y >= 0"))
	rules, err := rulebook.Read(strings.Join(statements, "; "))
	if err != nil {
		t.Skip(err)
	}
	return rules
}

// writeOutOrders returns a line for each variant that some moves have with any order.
func writeOutOrders(moves []string) (lines []string) {
	rules, err := rulebook.Read(strings.Join(append(moves, "any order"), "; "))
	if err != nil {
		return moves
	}
	for _, line := range rules.Lines {
		for _, variant := range line.Variants {
			var amounts []string
			for _, amount := range variant.Amounts {
				amounts = append(amounts, amount.String())
			}
			text := "take " + strings.Join(amounts, ", ")
			if variant.Condition != nil {
				text += " if " + variant.Condition.String()
			}
			lines = append(lines, text)
		}
	}
	return lines
}
