package markup

import (
	"fmt"
	"maps"

	"coldmap/web/host"
)

// A Page writes to a document, and passes on only what differs from before.
// So the whole page can be shown again after every change.
type Page struct {
	host.Document
	written map[slot]string
	drafts  map[slot]bool // fields whose next Bind must leave their text alone
}

// A slot is one property of one element.
type slot struct {
	id       string
	property host.Property
}

// NewPage returns a page to which nothing has been written yet.
func NewPage(document host.Document) *Page {
	return &Page{Document: document, written: map[slot]string{}, drafts: map[slot]bool{}}
}

// Set gives an element a property, unless it has that value already.
func (p *Page) Set(id string, property host.Property, value any) {
	text := fmt.Sprint(value)
	was, ok := p.written[slot{id, property}]
	if !ok || was != text {
		p.written[slot{id, property}] = text
		p.Document.Set(id, property, text)
	}
}

// Text sets the text of an element.
func (p *Page) Text(id, text string) { p.Set(id, host.Text, text) }

// HTML sets the children of an element.
func (p *Page) HTML(id string, parts ...any) { p.Set(id, host.HTML, Join(parts...)) }

// Flag adds or removes an attribute that has no value.
func (p *Page) Flag(id string, attribute host.Property, on bool) {
	if on {
		p.Set(id, attribute, "")
	} else {
		p.Set(id, attribute, host.Absent)
	}
}

// SetVisible shows or hides an element.
func (p *Page) SetVisible(id string, visible bool) { p.Flag(id, "hidden", !visible) }

// Enable turns a button on or off. It stays focusable, so that the keyboard does not lose its place.
func (p *Page) Enable(id string, on bool) { p.Set(id, "aria-disabled", !on) }

// Bind keeps a field showing a value. The field is written only when that value
// changes, so whatever the user types in between is left alone.
func (p *Page) Bind(id string, value any) {
	if field := (slot{id, host.Value}); p.drafts[field] {
		delete(p.drafts, field)
		p.written[field] = fmt.Sprint(value)
	}
	p.Set(id, host.Value, value)
}

// SetDraft is like SetValue for a field that has not been bound yet: the first Bind does not overwrite text.
func (p *Page) SetDraft(id, text string) {
	p.SetValue(id, text)
	p.drafts[slot{id, host.Value}] = true
}

// Reset discards what the user has typed in some bound fields, as a form's reset does.
func (p *Page) Reset(ids ...string) {
	for _, id := range ids {
		delete(p.written, slot{id, host.Value})
	}
}

// IsEdited reports whether the text in a bound field differs from its value.
func (p *Page) IsEdited(id string) bool {
	value, isBound := p.written[slot{id, host.Value}]
	return isBound && p.Value(id) != value
}

// ResetAll is Reset for every bound field.
func (p *Page) ResetAll() {
	maps.DeleteFunc(p.written, func(s slot, _ string) bool { return s.property == host.Value })
}

// SetValue overwrites the text in a field, as if the user had typed it.
func (p *Page) SetValue(id, text string) { p.Document.Set(id, host.Value, text) }

// A Choice is one of several radio buttons.
type Choice struct{ Value, Label string }

// Choices fills a group with radio buttons, whose ids are the group's and their
// value, as in "view-slice". The group has the chosen value, as a select would.
func (p *Page) Choices(id string, choices []Choice, chosen string) {
	var labels []HTML
	for _, choice := range choices {
		attrs := Attrs{"type", "radio", "id", id + "-" + choice.Value, "name", id, "value", choice.Value}
		if choice.Value == chosen {
			attrs = append(attrs, "checked", "")
		}
		labels = append(labels, El("label", Void("input", attrs), choice.Label))
	}
	p.HTML(id, labels)
	p.Bind(id, chosen)
}
