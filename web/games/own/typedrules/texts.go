package typedrules

import (
	"fmt"
	"math/big"
	"strings"

	"coldmap/game/rulebook"
	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/web/backend"
	"coldmap/web/games/own/patternsearch"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// CompleteTexts returns texts with the fields that are the same for all typed rules.
func CompleteTexts(rules *rulebook.Rules, texts backend.Texts) backend.Texts {
	const maxTitleLength = 80 // bytes that a figure has room for
	if texts.Title = rules.Title; len(texts.Title) > maxTitleLength {
		texts.Title = typed.Shorten(texts.Title)
	}
	texts.Rule = "Type the rules of a game on one, two or three heaps, and the map follows."
	texts.Methods, texts.Glossary = patternsearch.MethodTexts, glossary
	texts.Tour, texts.Finale, texts.Places = tour, finale, places
	return texts
}

// PrefixTitle puts the title of rules before a caption that begins with a small letter.
func PrefixTitle(rules *rulebook.Rules, caption string) string {
	if rules.Title == "" {
		return markup.Capitalised(caption)
	}
	return typed.Shorten(rules.Title) + ": " + caption
}

// ReadBack summarises rules, and lists up to maxListed moves of each line from one small position.
func ReadBack(rules *rulebook.Rules, maxListed int) markup.HTML {
	summary := markup.P(rules.Summary())
	sample, err := rules.Sample()
	if err != nil {
		return summary + markup.P("No moves are listed here: ", err, ".")
	}
	var items []markup.HTML
	for _, allowed := range sample.Lines {
		items = append(items, markup.El("li", markup.El("code", allowed.Line.Text), " → ", allowed.Words(maxListed)))
	}
	return summary + markup.P("From ", markup.Bold(sample.From), ", each line can leave:") + markup.El("ul", items)
}

// BoundAdvice follows a table of totals at smaller bounds.
var BoundAdvice = markup.Note("A puzzle often gives its answer at a small bound. If yours differs there, look at the count line, and at whether its bound is below N or up to N.")

// FormatBound groups the digits of a bound, or writes a large power of ten with its exponent.
func FormatBound(digits string) string {
	if len(digits) > len("100000") && strings.TrimRight(digits, "0") == "1" {
		return fmt.Sprint("10^", len(digits)-1)
	}
	return spell.Abridged(digits)
}

// FormatTotal groups the digits of a total. A long one is rounded, and is a button that copies every digit.
func FormatTotal(digits string) any {
	const maxExactDigits = 12
	if len(digits) <= maxExactDigits {
		return spell.Abridged(digits)
	}
	n, _ := new(big.Int).SetString(digits, 10)
	rounded, _ := spell.Rough(n)
	return markup.LinkButton("copy-text", digits, markup.Attr("title", "Copy all "+spell.Plural(int64(len(digits)), "digit")), rounded)
}

var glossary = []backend.Term{
	{Name: "Line", Meaning: "One kind of move, such as take n, 2n. “How to write them”, above the rules, has the whole language."},
	{Name: "Counter", Meaning: "The n or the m in a line, which stands for one move for each of 0, 1, 2 and so on."},
	{Name: "Misère", Meaning: "Play in which a player who cannot move wins, so that the last move loses."},
	{Name: "Counted", Meaning: "A losing position is counted if it meets the rules’ count lines. The map shows the others in blue."},
	{Name: "Automaton", Meaning: "A table of states that reads the digits of the heaps, one column at a time, and ends by saying who wins."},
	{Name: "Period", Meaning: "In a game on one heap, the step after which the Grundy values repeat. The sizes before they start to are the preperiod."},
	{Name: "Conjecture", Meaning: "A pattern that holds for every position that was solved, but has no proof. A sum uses one only if you ask."},
}

var tour = []backend.Bookmark{{
	Title: "Write your own game",
	Text: "Each line under Rules is a kind of move, and the map follows as you type. This queen can also jump like a knight. " +
		"Delete “take 1, 2” and it is Wythoff’s game, or pick one of the Examples.",
	Link: "game=own&rules=maharaja",
}}

var finale = []backend.Bookmark{{
	Title: "Find the pattern",
	Text: "From these rules alone, the page has found the pattern of Wythoff’s game and proved it. " +
		"So this map is right 10^17 cells from the corner, and the sum to 10^18 is exact.",
	Link:   "game=own&rules=wythoff&N=10%5E18&tool=pattern&at=161803398874989484,261803398874989484",
	Button: markup.LinkButton("tool", state.Pattern, "See the proof"),
}}

var places = []backend.Bookmark{
	{Title: "Maharaja Nim", Text: "A knight’s move blurs Wythoff’s two lines.", Link: "game=own&rules=maharaja&N=100"},
	{Title: "Wythoff, far out", Text: "A proved pattern, 10^17 cells from the corner.", Link: finale[0].Link},
	{Title: "Euclid’s wedge", Text: "The losing positions fill a whole region.", Link: "game=own&rules=euclid&N=1000"},
	{Title: "Nim Square", Text: "A slice of Nim in which only squares are taken.", Link: "game=own&rules=nim-square&N=100&view=slice&heap=0"},
	{Title: "Kayles", Text: "One heap’s Grundy values, in rows of their period.", Link: "game=own&rules=octal%200.77&N=240&view=rows"},
	{Title: "Chomp", Text: "Three rows of chocolate, with five squares in the last.", Link: "game=own&rules=chomp&N=20&view=slice&heap=5"},
}
