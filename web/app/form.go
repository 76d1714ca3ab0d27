package app

import (
	"fmt"

	"coldmap/game/spell"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A form is where the user chooses the game, its moves and the bound.
type form struct {
	games    state.Games
	stashes  map[string]stashed // the games that are not on show, by name
	readings markup.Memo[fieldText, reading]
}

// A stashed game is not on show, and is restored as it was left.
type stashed struct {
	state state.State
	bound string // the text in the bound's field
}

// A fieldText is a text in the bound's field, under some rules.
type fieldText struct {
	rules state.Rules
	text  string
}

// A reading is how such a text is understood.
type reading struct {
	bound  state.Bound
	digits string
	err    error
}

func newForm(games []backend.Game) form {
	f := form{stashes: map[string]stashed{}}
	for _, g := range games {
		f.games = append(f.games, g)
	}
	return f
}

// read reads the bound's field.
func (f *form) read(page *markup.Page, s state.State) reading {
	text := page.Value("bound")
	return f.readings.Get(fieldText{s.Rules(), text}, func() reading {
		bound, err := s.ReadBound(text)
		if err != nil {
			return reading{err: err}
		}
		return reading{bound: bound, digits: bound.Value.String()}
	})
}

// stash puts a game aside, without what has been built for it.
func (f *form) stash(s state.State, bound string) {
	s.Game = state.Fresh(s.Game)
	f.stashes[s.Rules().Game] = stashed{s, bound}
}

// restore returns a game as it was left, or as it opens.
func (f *form) restore(name string) (stashed, error) {
	if left, known := f.stashes[name]; known {
		delete(f.stashes, name)
		return left, nil
	}
	g, err := f.games.Open(name)
	if err != nil {
		return stashed{}, err
	}
	s := state.New(g)
	return stashed{s, s.Bound.Text}, nil
}

// show writes the form. The line under the bound repeats neither the field nor an error that is on show.
func (f *form) show(page *markup.Page, s state.State, errorShown bool) {
	var games []markup.Choice
	for _, g := range f.games {
		games = append(games, markup.Choice{Value: g.Solver().Facts().Name, Label: g.Solver().Facts().Title})
	}
	page.Choices("game", games, s.Rules().Game)

	words, facts := backend.Of(s).Texts(), s.Solver().Facts()
	page.Text("rules", words.Rule)
	page.SetVisible("rules", !s.Game.Spec().Typed)
	page.HTML("definition", words.Definition, " ", puzzleLink(facts.Problem), rulesButton(s))
	page.Text("bound-name", facts.BoundLetter)
	showMoves(page, s)

	typed := f.read(page, s)
	understood := "= " + spell.Abridged(typed.digits)
	switch {
	case typed.err != nil && errorShown, typed.err == nil && understood == "= "+page.Value("bound"):
		understood = ""
	case typed.err != nil:
		understood = spell.Sentence(typed.err)
	}
	page.Set("read-as", "data-value", typed.digits)
	page.Set("read-as", "title", understood)
	page.Text("read-as", understood)
}

// puzzleLink returns a link to a problem of Project Euler, or nothing for problem 0.
func puzzleLink(problem int) markup.HTML {
	if problem == 0 {
		return ""
	}
	address := fmt.Sprint("https://projecteuler.net/problem=", problem)
	attrs := markup.Attrs{"id", "source", "href", address, "target", "_blank", "rel", "noreferrer"}
	return markup.El("a", attrs, markup.NoWrap(fmt.Sprint("Project Euler ", problem)))
}

// rulesButton offers to open the rules of a built-in game as a text.
func rulesButton(s state.State) markup.HTML {
	if _, ok := s.Game.(backend.BuiltIn); !ok {
		return ""
	}
	return " " + markup.LinkButton("open-rules", "", markup.ID("open-rules"), "Edit the rules")
}

func hasMovesField(s state.State) bool { return len(s.Variant().Presets) > 0 && !s.Game.Spec().Typed }

// showMoves writes the row in which moves are chosen. Typed rules have the editor instead.
func showMoves(page *markup.Page, s state.State) {
	presets, moves := s.Variant().Presets, s.Variant().Moves
	if !hasMovesField(s) {
		presets, moves = nil, ""
	}
	var named []markup.HTML
	for _, preset := range presets {
		attrs := markup.Attrs{"id", "preset-" + preset.Name, "class", "choice", "aria-pressed", fmt.Sprint(preset.Moves == moves)}
		named = append(named, markup.Button("preset", preset.Moves, attrs, preset.Title, markup.Aside(preset.Source)))
	}
	page.SetVisible("moves-row", len(presets) > 0)
	page.HTML("named", named)
	page.Bind("move-set", moves)
	page.Set("move-set", "--length", len(moves))
	const longMoves = 30
	page.Flag("move-set", "data-long", len(moves) > longMoves)
}
