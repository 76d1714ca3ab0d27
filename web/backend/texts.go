package backend

import (
	"coldmap/solver"
	"coldmap/web/markup"
)

// Texts are the user-facing texts of a game.
type Texts struct {
	Title       string // the title in the rules, if they have one
	Rule        string // defines a move
	Definition  string // defines the sum
	Extent      string // states the plot's limit
	Example     string // a position, in input syntax
	ExampleList string // losing positions, as a program might print them
	MapAdvice   string // explains how to use the map in a match
	LastNine    bool   // the game's puzzle asks for only the last nine digits of the sum
	// Label names the totals at a bound on the card.
	Label    func(bound string) string
	Methods  map[solver.MethodName]MethodTexts
	Glossary []Term     // entries of the help
	Tour     []Bookmark // stops of the tour
	Finale   []Bookmark // stops that follow the Tour of every game
	Places   []Bookmark // entries of the Places menu
}

// MethodTexts describe the method of a result.
type MethodTexts struct {
	Summary string      // shown beside the result
	Reason  markup.HTML // shown in a popup; may be empty
}

// A Term is an entry of the help's glossary.
type Term struct{ Name, Meaning string }

// A Bookmark is a link to a state of the page, with a description.
type Bookmark struct {
	Title, Text string
	Link        string // begins with the parameter game
	// Button, which is optional, follows Text on the tour. It leads to what a small window cannot show beside the picture.
	Button markup.HTML
}
