// Package tour shows the ways into the page: the tour, the places, and the help's glossary.
// The back ends supply their words.
package tour

import (
	"fmt"
	"strings"

	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A Guide knows the stops and places of every game.
type Guide struct {
	stops    []backend.Bookmark
	places   markup.HTML
	glossary markup.HTML
}

// New gathers the stops and places of some games.
func New(games []backend.Game) *Guide {
	guide := new(Guide)
	for _, g := range games {
		words, title := g.Texts(), g.Solver().Facts().Title
		guide.stops = append(guide.stops, words.Tour...)
		guide.places += markup.El("h2", title)
		for _, place := range words.Places {
			link := markup.Attrs{"class", "choice", "href", "#" + place.Link}
			guide.places += markup.El("a", link, markup.Click("go", place.Link), place.Title, markup.Aside(place.Text))
		}
		var terms []markup.HTML
		for _, term := range words.Glossary {
			terms = append(terms, markup.El("dt", term.Name), markup.El("dd", term.Meaning))
		}
		guide.glossary += markup.El("h3", title) + markup.P(words.Rule, " ", words.Definition) + markup.El("dl", terms)
	}
	for _, g := range games {
		guide.stops = append(guide.stops, g.Texts().Finale...)
	}
	return guide
}

// Stops returns how many stops the tour has.
func (g *Guide) Stops() int64 { return int64(len(g.stops)) }

// Link returns the link to a stop, from 1.
func (g *Guide) Link(stop int64) string { return fmt.Sprint(g.stops[stop-1].Link, "&tour=", stop) }

// Game returns the name of the game that a stop is about.
func (g *Guide) Game(stop int64) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(g.Link(stop), "game="), "&")
	return name
}

// Show writes the places, the glossary, and the stop of the tour that a state is at.
func (g *Guide) Show(page *markup.Page, s state.State) {
	page.HTML("places", g.places)
	page.HTML("glossary", g.glossary)
	page.SetVisible("tour", s.Tour > 0)
	if s.Tour == 0 {
		page.HTML("tour-words")
		return
	}
	stop := g.stops[s.Tour-1]
	count := markup.Aside(" ", s.Tour, " of ", g.Stops())
	page.HTML("tour-words", markup.El("h2", stop.Title, count), markup.P(stop.Text, " ", stop.Button))
	page.Enable("tour-back", s.Tour > 1)
	if s.Tour < g.Stops() {
		page.Text("tour-next", "Next")
	} else {
		page.Text("tour-next", "Finish")
	}
}
