package threeheap

import (
	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// Texts implements [backend.Game].
func (BackEnd) Texts() backend.Texts {
	return backend.Texts{
		Rule:        "Shrink one of three heaps " + markup.NoWrap("a < b < c") + ", keeping all sizes different. Last move wins.",
		Definition:  "F(N) adds up a + b + c over the losing triples with " + markup.NoWrap("0 < a and c < N."),
		MapAdvice:   "A dot is losing with only one third heap, which it shows when you zoom in. Leave your opponent exactly that.",
		Extent:      "heaps below 2^62",
		Example:     "13, 20, 26",
		ExampleList: "1 3 5\n2 4 5\n2 3 6",
		Label:       threeheap.Solver{}.Label,
		Methods:     map[solver.MethodName]backend.MethodTexts{threeheap.Formula: {Summary: "Exact, from a formula for each block."}},
		LastNine:    true,
		Glossary:    glossary,
		Tour:        tour,
		Finale:      finale,
		Places:      places,
	}
}

var glossary = []backend.Term{
	{
		Name:    "Triple",
		Meaning: "A position of the three heaps, named a < b < c. It is losing exactly when (a + 1) xor (b + 1) xor (c + 1) = 0.",
	},
	{Name: "xor", Meaning: "Adding in binary without carrying: a column gives 1 if it holds an odd number of 1s."},
	{
		Name:    "Block",
		Meaning: "The losing triples in which b + 1 and c + 1 have the same top bit, 2^k. Each block is twice as wide as the last.",
	},
	{Name: "Slice", Meaning: "The positions in which one heap has a fixed size."},
}

var tour = []backend.Bookmark{
	{
		Title: "Play a tiny game",
		Text: "Each coin is a heap, and a move slides one coin left to an empty square. Whoever makes the last move wins. " +
			"Exactly one first move beats the computer here: try to find it, or ask for a hint.",
		Link: "game=three-heap&N=8&tool=play&play=1,3,6",
	},
	{
		Title: "A losing position",
		Text: "The winning move was 6 → 5, which leaves (1, 3, 5). Whatever you do from there, your opponent can answer and win, " +
			"so it is a losing position. The map has a dot for it at b = 3, c = 5, with a = 1 written inside.",
		Link: "game=three-heap&N=8&at=1,3,5",
	},
	{
		Title: "See them all",
		Text: "Every dot is a losing position, and from any other position one move reaches a dot. That is the whole strategy. " +
			"Pick a few cells, and zoom out: the pattern goes on for ever.",
		Link: "game=three-heap&N=32",
	},
	{
		Title: "Why there are blocks",
		Text: "Add 1 to each heap, in binary: (13, 20, 26) gives 01110, 10101 and 11011. It loses, as every column cancels. " +
			"So b and c share a top bit, which makes a block.",
		Link:   "game=three-heap&N=32&at=13,20,26",
		Button: markup.LinkButton("tool", state.Position, "See the columns"),
	},
	{
		Title: "Add them up",
		Text: "The puzzle asks for F(N), the sum of all the heaps in the losing positions below N: here, inside the dashed line. " +
			"One formula adds up a whole block, and N = 10^18 has only 59 blocks.",
		Link:   "game=three-heap&N=32&tool=why",
		Button: markup.LinkButton("tool", state.Why, "See the formula"),
	},
}

var finale = []backend.Bookmark{{
	Title: "The whole shape",
	Text: "With an axis for each heap, the first game’s losing positions make a Sierpiński tetrahedron: " +
		"four copies of itself at half the size. Drag to turn it.",
	Link: "game=three-heap&N=63&view=3d&orders=all",
}}

var places = []backend.Bookmark{
	{Title: "The blocks", Text: "Each triangle is twice as wide as the last.", Link: "game=three-heap&N=1024"},
	{Title: "The (a, b) fractal", Text: "The two smaller heaps make stripes within stripes.", Link: "game=three-heap&N=1024&view=ab"},
	{
		Title: "The edge of block 59",
		Text:  "Cell by cell, half a billion billion from the origin.",
		Link:  "game=three-heap&N=10%5E18&x=2%5E59+10&y=2%5E59+6&span=40&rows=28",
	},
	{Title: "The tetrahedron", Text: "All the losing triples, in three dimensions.", Link: "game=three-heap&N=127&view=3d&orders=all"},
	{Title: "A slice", Text: "With one heap fixed, the other two pair up.", Link: "game=three-heap&N=128&view=slice&heap=22"},
	{Title: "Welter’s function", Text: "The Grundy values of a slice.", Link: "game=three-heap&N=64&view=grundy&heap=5"},
}
