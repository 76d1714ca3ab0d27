// This file opens links: on loading, on Back and Forward, and from the places and the tour.

package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"coldmap/game/spell"
	"coldmap/web/app/editor"
	"coldmap/web/app/history"
	"coldmap/web/app/plot"
	"coldmap/web/state"
)

// The fields whose text survives a reload, by id.
var (
	draftFields       = []string{"bound", movesFieldID, "position", editor.Field}
	sharedDraftFields = []string{"compare-text", "compare-kind"}
)

const movesFieldID = "move-set"

// historyView is the app as its history sees it.
type historyView struct{ app *App }

var _ history.Page = historyView{}

func (r historyView) Entry() history.Entry { return r.app.entry() }
func (r historyView) Held() bool           { return r.app.plot.Held() }

func (a *App) entry() history.Entry {
	e := history.Entry{Link: a.link(), Drafts: a.readDrafts(draftFields), SharedDrafts: a.readDrafts(sharedDraftFields), Result: a.sums.Shown(a.state)}
	a.editor.Save(e.SharedDrafts)
	return e
}

// readDrafts returns the texts of the fields with these ids.
func (a *App) readDrafts(ids []string) map[string]string {
	// A longer text is left out whole, since a truncated list would be another list.
	const maxDraftBytes = 200_000
	drafts := map[string]string{}
	for _, id := range ids {
		if text := a.page.Value(id); len(text) <= maxDraftBytes {
			drafts[id] = text
		}
	}
	return drafts
}

// load opens the page's first link. Only then is the text of the fields restored.
func (a *App) load(link string, saved []string) {
	entry := a.arrive(link, saved)
	if entry.Reloading {
		a.messages.say(onPlot, "The browser reset the graphics, so the page was reloaded with your view and result.")
	}
	a.editor.Restore(entry.Drafts)
	for _, id := range slices.Concat(draftFields, sharedDraftFields) {
		if text, isSaved := entry.Drafts[id]; isSaved {
			a.page.SetDraft(id, text)
		}
	}
	// A restored field fires no change event, so its moves are applied here, as leaving the field would have done.
	if text, isSaved := entry.Drafts[movesFieldID]; isSaved && hasMovesField(a.state) && text != a.state.Variant().Moves {
		a.chooseMoves(text)
	}
	a.update()
	a.scrollTo(a.subjects()...)
	a.history.Arrived(saved)
}

// Open shows a link on Back and Forward, or when one is pasted.
func (a *App) Open(link string, saved []string) {
	a.arrive(link, saved)
	a.update()
	a.scrollTo(a.subjects()...)
	a.history.Arrived(saved)
}

// ContextLost saves everything, because Ebiten is about to reload the page.
func (a *App) ContextLost() {
	entry := a.entry()
	entry.Reloading = true
	a.history.SaveLast(entry)
}

// arrive makes a link the state, and returns what was saved with it.
func (a *App) arrive(link string, saved []string) history.Entry {
	s, parsedLink, ignored := a.parse(link)
	a.setState(s)
	a.chrome.Arrive()
	a.page.SetValue("bound", s.Bound.Text)
	a.sayNote(s.Game)
	a.reportIgnored(a.saveLinkViewpoint(parsedLink, s.Game, ignored))
	entry := history.Decode(saved, link, s)
	if entry.Result != nil {
		a.sums.Restore(entry.Result)
	}
	a.arriveAtRules(link, entry.Drafts)
	a.sums.Resume(a.state)
	return entry
}

// parse reads a link. One that names only a stop of the tour stands for that stop's own link, which is then parsedLink.
func (a *App) parse(link string) (s state.State, parsedLink string, ignored []string) {
	s, ignored = a.form.games.Parse(link)
	if s.Tour > a.guide.Stops() {
		ignored = append(ignored, fmt.Sprintf("“tour=%d” (the tour has %d stops)", s.Tour, a.guide.Stops()))
		s.Tour = 0
	}
	bare := state.New(a.form.games[0])
	bare.Tour = s.Tour
	bare.Presenting = s.Presenting
	if s.Tour > 0 && s.Link() == bare.Link() {
		link = a.guide.Link(s.Tour)
		s, _ = a.form.games.Parse(link)
		s.Presenting = bare.Presenting
	}
	if s.Tour > 0 && a.guide.Game(s.Tour) != s.Rules().Game {
		s.Tour = 0
	}
	return s, link, ignored
}

// reportIgnored says which parts of a link were ignored, if any.
func (a *App) reportIgnored(ignored []string) {
	const mostNamed = 5
	if len(ignored) == 0 {
		return
	}
	if len(ignored) > mostNamed {
		ignored = append(ignored[:mostNamed], spell.Plural(int64(len(ignored)-mostNamed), "more part"))
	}
	a.messages.say(onPlot, cmp.Or(a.messages[onPlot].text, "This link is damaged.")+" Ignored: "+strings.Join(ignored, "; ")+".")
}

// setState replaces the state, and has the components forget what went with the old one.
func (a *App) setState(s state.State) {
	// The user's own game is put aside, to be taken up again. A stop of the tour is not the user's own.
	if a.state.Game != nil && a.state.Tour == 0 {
		a.form.stash(a.state, a.page.Value("bound"))
	}
	if a.state.Game != nil && s.Rules() == a.state.Rules() && s.Variant().Moves == a.state.Variant().Moves {
		s.Game = a.state.Game // It holds what has been built.
	}
	a.state = s
	a.saved = nil
	if s.Game.Spec().Typed {
		a.saveViewpoint()
		a.saved.needsRestore = false
	}
	a.clicks = clicks{}
	clear(a.messages)
	a.exports.ClearFinished()
	a.inspector.Reset()
	a.match.Reset()
	a.steps.Reset()
	a.page.ResetAll()
	a.page.SetValue("value", plot.ValueText(s))
	a.page.SetValue("move", "")
	a.frameArrival()
}

// frameArrival points the plot at the state's camera or, without one, at what the state is about.
func (a *App) frameArrival() {
	if a.state.Camera.Span == 0 {
		a.inspector.Frame()
		a.match.Frame()
		a.steps.Follow()
	}
	a.plot.Arrive(&a.state)
}

// goTo opens one of the page's own links.
func (a *App) goTo(link string) {
	presenting := a.state.Presenting
	a.arrive(link, nil)
	a.state.Presenting = presenting
}

// tour starts the tour, goes to its next or previous stop, or leaves it where it is.
func (a *App) tour(way string) {
	stops := map[string]int64{"start": 1, "back": max(a.state.Tour-1, 1), "next": a.state.Tour + 1}
	stop := stops[way]
	if stop == 0 || stop > a.guide.Stops() {
		a.state.Tour = 0
		return
	}
	a.goTo(a.guide.Link(stop))
}
