package app

import (
	"maps"

	"coldmap/game/spell"
	"coldmap/web/markup"
)

// A place is where a message appears: an element beside its cause.
type place struct {
	id string
	// echo is the documented element, if it is another, from which scripts can read the message too.
	echo string
	// lasting is true if the message stays until its cause is dealt with. The others go with the next action.
	lasting bool
}

// The places.
var (
	boundField    = place{id: "error", lasting: true}
	movesField    = place{id: "moves-problem", echo: "error", lasting: true}
	rulesField    = place{id: "rule-problem", echo: "error", lasting: true}
	positionField = place{id: "notice"}
	pairField     = place{id: "pair-problem", echo: "notice"}
	stepField     = place{id: "step-problem", echo: "notice"}
	viewFields    = place{id: "view-problem", echo: "notice"}
	onPlot        = place{id: "plot-problem", echo: "notice"}
	asideOnPlot   = place{id: "remark"}
	moveField     = place{id: "move-problem"}
	onBoard       = place{id: "board-problem"}
	startButtons  = place{id: "start-problem", lasting: true}

	places = []place{
		boundField, movesField, rulesField, positionField, pairField, stepField, viewFields,
		onPlot, asideOnPlot, moveField, onBoard, startButtons,
	}
)

// messages holds the message of each place that has one.
type messages map[place]message

type message struct {
	text  string
	isNew bool // it has not been scrolled to
}

func (m messages) say(at place, text string) { m[at] = message{text, true} }

// set is like say, but the message is not scrolled to.
func (m messages) set(at place, text string) { m[at] = message{text: text} }

// report shows an error, unless it is nil. It returns whether there was one.
func (m messages) report(at place, err error) bool {
	if err != nil {
		m.say(at, spell.Sentence(err))
	}
	return err != nil
}

// note is like report, but the message is not scrolled to.
func (m messages) note(at place, err error) {
	if err != nil {
		m.set(at, spell.Sentence(err))
	}
}

func (m messages) has(at place) bool { return m[at].text != "" }

func (m messages) remove(at place) { delete(m, at) }

// removeTransient removes the messages that do not last.
func (m messages) removeTransient() {
	maps.DeleteFunc(m, func(at place, _ message) bool { return !at.lasting })
}

// takeNew returns the elements of the messages that have come since it was last called.
func (m messages) takeNew() (ids []string) {
	for at, said := range m {
		if said.isNew {
			ids = append(ids, at.id)
			m[at] = message{text: said.text}
		}
	}
	return ids
}

// textOf returns a place's own message or, if it has none, one that it echoes.
func (m messages) textOf(at place) string {
	text := m[at].text
	for _, other := range places {
		if text == "" && other.echo == at.id {
			text = m[other].text
		}
	}
	return text
}

func (m messages) show(page *markup.Page) {
	for _, at := range places {
		page.Text(at.id, m.textOf(at))
		page.Flag(at.id, "data-echo", m.textOf(at) != m[at].text)
	}
}
