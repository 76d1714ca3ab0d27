package fake

import (
	"strings"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/require"

	"coldmap/web/host"
)

// Find returns the elements that a CSS selector matches.
func (b *Browser) Find(selector string) *goquery.Selection { return b.document.Find(selector) }

// One returns the first element that a selector matches, and fails the test if there is none.
func (b *Browser) One(selector string) *goquery.Selection {
	found := b.document.FindMatcher(goquery.Single(selector))
	require.NotZero(b.t, found.Length(), "the page has no %s", selector)
	return found
}

// findByID is like One, but searches the document only if the element that it found last has been removed.
func (b *Browser) findByID(id string) *goquery.Selection {
	if element := b.elements[id]; element != nil && b.document.Contains(element.Get(0)) {
		return element
	}
	b.elements[id] = b.One("#" + id)
	return b.elements[id]
}

// Text returns the text of an element, with ordinary spaces.
func (b *Browser) Text(selector string) string { return plain(b.One(selector).Text()) }

// Texts returns the text of each element that a selector matches.
func (b *Browser) Texts(selector string) []string {
	return b.Find(selector).Map(func(_ int, element *goquery.Selection) string { return plain(element.Text()) })
}

func plain(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// Attr returns an attribute of an element, or nothing.
func (b *Browser) Attr(selector, name string) string { return b.One(selector).AttrOr(name, "") }

// Visible reports whether neither an element nor anything around it is hidden, or is a closed menu or dialog.
func (b *Browser) Visible(selector string) bool {
	const concealed = "[hidden], dialog:not([open]), details:not([open]) > :not(summary)"
	return b.One(selector).Closest(concealed).Length() == 0
}

// Set implements [host.Document].
func (b *Browser) Set(id string, p host.Property, value string) {
	b.Writes++
	element := b.findByID(id)
	switch {
	case p == host.Text, p == host.Overlay:
		element.SetText(value)
	case p == host.HTML:
		element.SetHtml(value)
	case p == host.Value:
		element.SetAttr("value", value)
	case p == host.Modal && value == "true":
		element.SetAttr("open", "")
	case p == host.Modal:
		element.RemoveAttr("open")
	case value == host.Absent:
		element.RemoveAttr(string(p))
	default:
		element.SetAttr(string(p), value)
	}
}

// Value implements [host.Document]. A select holds its selected option, or else its first, until it is given a value.
func (b *Browser) Value(id string) string {
	field := b.findByID(id)
	if value, isSet := field.Attr("value"); isSet {
		return value
	}
	option := field.Find("option[selected]").AddSelection(field.Find("option")).First()
	return option.AttrOr("value", option.Text())
}

// Contents implements [host.Document]. A file is a string here, and a field for files holds its text.
func (b *Browser) Contents(id string) host.File {
	return host.File{Handle: b.Value(id), Name: "mine.txt", Size: int64(len(b.Value(id)))}
}

// Focus implements [host.Document].
func (b *Browser) Focus(id string) { b.Focused = id }

// ScrollTo implements [host.Document].
func (b *Browser) ScrollTo(id string) {
	if b.Find("#"+id).Length() > 0 && b.Visible("#"+id) {
		b.ScrolledTo = id
	}
}
