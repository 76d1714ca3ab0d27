package markup

import (
	"strings"

	"coldmap/game/spell"
)

// Button returns a button that asks for an action.
func Button(action string, arg any, parts ...any) HTML {
	return El("button", append(parts, Attrs{"type", "button"}, Click(action, arg))...)
}

// LinkButton returns a button that looks like a link.
func LinkButton(action string, arg any, parts ...any) HTML {
	return Button(action, arg, append(parts, Class("link"))...)
}

// P returns a paragraph.
func P(parts ...any) HTML { return El("p", parts...) }

// Span returns a run of text.
func Span(parts ...any) HTML { return El("span", parts...) }

// Bold returns a run of bold text.
func Bold(parts ...any) HTML { return El("b", parts...) }

// Div returns a box of some class.
func Div(class string, parts ...any) HTML { return El("div", append(parts, Class(class))...) }

// Note returns a paragraph in smaller, fainter type.
func Note(parts ...any) HTML { return P(append(parts, Class("note"))...) }

// Aside returns a run of text in smaller, fainter type.
func Aside(parts ...any) HTML { return Span(append(parts, Class("note"))...) }

// NoWrap keeps a formula on one line.
func NoWrap(formula string) string { return strings.ReplaceAll(formula, " ", "\u00a0") }

// A Table has a caption, a row of headings, rows made by [Row], and perhaps a total at its foot.
type Table struct {
	Caption  string
	Headings []string
	Rows     []HTML
	Total    HTML
}

// HTML returns the table, in a box that scrolls sideways if it must.
func (t Table) HTML() HTML {
	var headings []HTML
	for _, heading := range t.Headings {
		headings = append(headings, El("th", Attrs{"scope", "col"}, heading))
	}
	parts := []HTML{El("caption", t.Caption), El("thead", El("tr", headings)), El("tbody", t.Rows)}
	if t.Total != "" {
		parts = append(parts, El("tfoot", t.Total))
	}
	box := Attrs{"class", "scroll", "tabindex", "0", "role", "group", "aria-label", t.Caption}
	return El("div", box, El("table", parts))
}

// Row returns a row of a table, whose first cell is its heading.
func Row(attrs Attrs, heading any, cells ...any) HTML {
	parts := []HTML{El("th", Attrs{"scope", "row"}, breakable(heading))}
	for _, cell := range cells {
		parts = append(parts, El("td", breakable(cell)))
	}
	return El("tr", attrs, parts)
}

// breakable lets a long number wrap after its commas, so that a narrow table cuts off no digit.
func breakable(cell any) HTML {
	const longestUnbroken = len("999,999,999")
	content := Join(cell)
	if _, isMarkup := cell.(HTML); isMarkup || len(content) <= longestUnbroken {
		return content
	}
	return HTML(strings.ReplaceAll(string(content), ",", ",<wbr>"))
}

// How many digits a figure can have and still be set large, on one line, and in groups.
const (
	mostLarge     = 18
	mostOnOneLine = 24
	mostGrouped   = 300
)

// Digits shows digits in groups of three, yet they are selected and copied as plain digits.
func Digits(digits string) HTML {
	if len(digits) > mostGrouped {
		return ClampedDigits(digits)
	}
	var groups []HTML
	for _, group := range spell.Groups(digits) {
		groups = append(groups, Span(group))
	}
	switch {
	case len(digits) > mostOnOneLine:
		return Span(Class("figure long"), groups)
	case len(digits) > mostLarge:
		return Span(Class("figure medium"), groups)
	}
	return Span(Class("figure"), groups)
}

// ClampedDigits shows digits without groups, and the style sheet ends them with an ellipsis where they do not fit.
func ClampedDigits(digits string) HTML {
	return El("span", Attrs{"class", "long", "role", "img", "aria-label", spell.Abridged(digits)}, digits)
}

// Capitalised makes a sentence of words that begin with a small ASCII letter.
func Capitalised(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
