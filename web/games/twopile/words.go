package twopile

import (
	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/leap"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// Texts implements [backend.Game].
func (b *BackEnd) Texts() backend.Texts {
	return backend.Texts{
		Rule:        b.rule() + " Last move wins.",
		Definition:  "f(M) adds up a + b over the losing pairs with " + markup.NoWrap("a ≤ b and a + b ≤ M."),
		MapAdvice:   "Every dot is a losing position. Move to one, and your opponent cannot win.",
		Extent:      "a + b ≤ " + spell.Grouped(b.table.Limit()),
		Example:     "34, 56",
		ExampleList: "1 3\n2 6\n4 5",
		Label:       b.Solver().Label,
		Methods:     methods,
		Glossary:    glossary,
		Tour:        tour,
		Places:      places,
	}
}

// rule says what a move is. Each wording takes two lines, so the panel holds still when the moves change.
func (b *BackEnd) rule() string {
	switch {
	case b.rules == game.Standard():
		return "Take any amount from one pile, or from both in the ratio 1:1, 1:2 or 2:1."
	case len(b.rules.Vectors()) == 0:
		return "Take any amount from one of the two piles, as in the game of Nim."
	}
	return "Take any amount from one pile, or a multiple of a listed move from both."
}

var methods = map[solver.MethodName]backend.MethodTexts{
	twopile.Construction: {Summary: "Proved: the construction found every pair."},
	leap.Method: {
		Summary: "Found by leaping, which is not proved.",
		Reason: markup.P(
			"The construction finds the pairs one column after another, which is too slow this far out. Leaping works out only "+
				"a few short stretches of columns. It starts each from a guess, well ahead of the stretch, and assumes that the "+
				"guess has fallen into step with the true construction by then.",
		) + markup.P(
			"That is measured, not proved: of a million guesses, every one was in step within a third of that lead-in. "+
				"Wherever two stretches meet they are compared, and if they differ the sum starts again with a longer lead-in. "+
				"Nothing else is assumed, and the arithmetic is exact.",
		) + markup.P("Up to M = 10^10, Prove repeats the sum by the construction."),
	},
}

var glossary = []backend.Term{
	{Name: "Pair", Meaning: "A losing position (a, b) of the two piles, with a ≤ b. Pairs are numbered from 1 in order of a."},
	{Name: "Mirror image", Meaning: "A pair with its piles swapped. It loses too, but the sum counts each pair only once."},
	{
		Name:    "Move",
		Meaning: "In the Moves field, 2,3 lets you take 2 and 3, or 4 and 6, and so on, from the piles either way round.",
	},
	{
		Name: "Family",
		Meaning: "The parallel lines along which one kind of move slides: U for one pile, D for 1:1, T for 1:2 and S for 2:1. " +
			"No line holds two losing positions. A move such as 2,2 skips cells, and the cells that it skips are another line.",
	},
	{Name: "Beam", Meaning: "The pairs gather along a few rays from the origin. Each ray is a beam, and b/a is its slope."},
	{Name: "Residual", Meaning: "How far a pair lies above its beam’s line: b − slope·a. The slope is known, fitted to the pairs, or one that you type."},
	{
		Name: "Construction",
		Meaning: "Finding the pairs in order: take the least unused pile, " +
			"and the least partner from which no move reaches an earlier pair.",
	},
	{
		Name: "Leaping",
		Meaning: "How sums above M = 10^9 are found: it works out only short stretches of the construction, each from a guess. " +
			"That the guesses fall into step is measured, not proved, and the result says so.",
	},
}

var tour = []backend.Bookmark{
	{
		Title: "Another game",
		Text: "Now there are two piles. Take any amount from one, or from both in the ratio 1:1, 1:2 or 2:1: on the map, five lines. " +
			"From (34, 56) two of them meet a dot, so the player about to move wins.",
		Link: "game=two-pile&M=60&at=34,56",
	},
	{
		Title: "Why there are beams",
		Text: "No line can hold two dots, so each new dot takes the lowest cell that no earlier line crosses. " +
			"The taken lines crowd together, and leave room only along two narrow beams.",
		Link:   "game=two-pile&M=30&tool=steps&step=7",
		Button: markup.LinkButton("step", "play", "Run or pause"),
	},
	{
		Title: "Add up the beams",
		Text: "The puzzle asks for f(M), the sum of the losing pairs with a + b ≤ M. No formula is known, so they are added one by one. " +
			"Far out, the two beams look like straight lines.",
		Link:   "game=two-pile&M=1e6&tool=why",
		Button: markup.LinkButton("tool", state.Why, "See each beam’s share"),
	},
}

var places = []backend.Bookmark{
	{Title: "The two beams at 10^6", Text: "230,000 pairs, along two straight lines.", Link: "game=two-pile&M=1e6"},
	{Title: "The residuals", Text: "Close up, the beams are not straight at all.", Link: "game=two-pile&M=1e6&view=residual"},
	{Title: "Wythoff’s golden line", Text: "With 1:1 alone, b/a tends to the golden ratio.", Link: "game=two-pile&moves=1,1&M=100"},
	{
		Title: "A beam that never settles",
		Text:  "With the moves 1,1;3,5, b/a swings on a logarithmic axis.",
		Link:  "game=two-pile&moves=1,1;3,5&M=1e6&view=ratio&axis=log&hide=beam2&x=10000&y=0&span=400000",
	},
	{
		Title: "How far from the golden line?",
		Text:  "With 1,1;2,4, some pairs stray far above it. Type the moves 1,1;1,3, and none does.",
		Link:  "game=two-pile&moves=1,1;2,4&M=1e6&view=residual&slope=phi",
	},
	{Title: "Grundy values of two piles", Text: "No formula is known for them.", Link: "game=two-pile&M=300&view=grundy"},
}
