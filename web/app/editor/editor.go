// Package editor is the field in which the user types the rules of a game, with its examples and the rules read back.
//
// The field and the state can differ: a text with a mistake leaves the last good game in the state.
// Whenever the page writes over the user's text, that is kept, and listed with the examples.
package editor

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// Field is the id of the text area.
const Field = "rule-text"

// The editor keeps at most maxKeptCount earlier texts, and saves at most maxSavedBytes of them in a history entry.
const (
	maxKeptCount  = 20
	maxSavedBytes = 200_000
)

// An Editor is the component.
type Editor struct {
	page  *markup.Page
	moves string   // of the game that the field last agreed with; empty if none has been on show
	fault error    // of the text in the field
	kept  []string // the latest first

	lines  markup.Memo[fieldContents, markup.HTML]
	labels []markup.HTML // of kept, or nil until Show renders them
}

// fieldContents is the text in the field, with the message about its mistake, if any.
type fieldContents struct {
	text, message string
}

// New returns the component with an empty field.
func New(page *markup.Page) *Editor { return &Editor{page: page} }

// Read returns the game that the field describes, and false if it has a mistake.
func (e *Editor) Read(s state.State) (state.Game, bool) {
	g, err := s.Game.WithMoves(e.page.Value(Field))
	e.fault = err
	if err != nil {
		e.moves = s.Variant().Moves
		return nil, false
	}
	e.moves = solver.VariantOf(g.Solver()).Moves
	return g, true
}

// Fault returns the message about a mistake in the field, if that is on show and has one.
func (e *Editor) Fault(s state.State) string {
	if e.fault == nil || !s.Game.Spec().Typed {
		return ""
	}
	return spell.Sentence(e.fault)
}

// Write puts a text in the field. It reports whether that has put a text of the user's own aside.
func (e *Editor) Write(s state.State, text string) bool {
	old := e.page.Value(Field)
	if old == text {
		return false
	}
	e.page.SetValue(Field, text)
	isExample := slices.ContainsFunc(s.Variant().Presets, func(p solver.Preset) bool { return p.Moves == old })
	if isExample || strings.TrimSpace(old) == "" {
		return false
	}
	e.kept = slices.DeleteFunc(e.kept, func(other string) bool { return other == old })
	e.kept = slices.Insert(e.kept[:min(len(e.kept), maxKeptCount-1)], 0, old)
	e.labels = nil
	return true
}

// Follow writes the rules of a game that is taken up again, and reports what Write does. It leaves
// the field alone if that was last read for this game, or holds a text from before a reload.
func (e *Editor) Follow(s state.State) bool {
	isRestored := e.moves == "" && e.page.Value(Field) != ""
	return s.Game.Spec().Typed && s.Variant().Moves != e.moves && !isRestored && e.Write(s, s.Variant().Moves)
}

func keptID(i int) string { return fmt.Sprint("kept-rules-", i) }

// Save adds the earlier texts to the drafts of a history entry. It omits each text that would exceed maxSavedBytes.
func (e *Editor) Save(drafts map[string]string) {
	savedCount, savedBytes := 0, 0
	for _, text := range e.kept {
		if savedBytes+len(text) <= maxSavedBytes {
			drafts[keptID(savedCount)] = text
			savedCount++
			savedBytes += len(text)
		}
	}
}

// Restore takes back the earlier texts after a reload.
func (e *Editor) Restore(drafts map[string]string) {
	for i := 0; drafts[keptID(i)] != ""; i++ {
		e.kept = append(e.kept, drafts[keptID(i)])
	}
}

// Show writes all but the field itself.
func (e *Editor) Show(s state.State) {
	g, isTyped := s.Game.(backend.Typed)
	hasFault := e.Fault(s) != ""
	e.page.SetVisible("editor", isTyped)
	e.page.Flag("app", "data-typed", isTyped)
	e.page.Flag("app", "data-stale", hasFault)
	if !isTyped {
		return
	}
	e.page.Set(Field, "aria-invalid", hasFault)
	contents := fieldContents{e.page.Value(Field), e.Fault(s)}
	e.page.HTML("rule-lines", e.lines.Get(contents, func() markup.HTML { return renderLines(contents.text, e.fault) }))
	isOneHeap := solver.Heaps(s.Solver()) == 1
	e.page.SetVisible("syntax-one-heap", isOneHeap)
	e.page.SetVisible("syntax-heaps", !isOneHeap)
	e.page.HTML("read-back", g.ReadBack())

	if len(e.labels) != len(e.kept) {
		e.labels = renderLabels(e.kept, s.Variant().Presets)
	}
	var choices []markup.HTML
	for i, text := range e.kept {
		if i == 0 {
			choices = append(choices, markup.El("h2", "Your earlier rules"))
		}
		choices = append(choices, choice(keptID(i), text, s, e.labels[i]))
	}
	choices = append(choices, markup.El("h2", "Known games"))
	for _, p := range s.Variant().Presets {
		choices = append(choices, choice("example-"+p.Name, p.Moves, s, p.Title, markup.Aside(p.About), markup.Aside(markup.El("cite", p.Source))))
	}
	e.page.HTML("examples", choices)
}

func choice(id, text string, s state.State, parts ...any) markup.HTML {
	attrs := markup.Attrs{"id", id, "class", "choice", "aria-pressed", fmt.Sprint(text == s.Variant().Moves)}
	return markup.Button("example", text, append(parts, attrs)...)
}
