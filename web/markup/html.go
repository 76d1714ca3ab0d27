// Package markup builds HTML, and writes it to the page.
package markup

import (
	"fmt"
	"html"
	"strings"
)

// HTML is markup that is safe to show. Any other value is escaped on its way
// into an element, so a user's text stays text.
type HTML string

// Attrs are the names and values of attributes, in turn.
type Attrs []string

// El returns an element. Its parts are [Attrs] and children.
func El(tag string, parts ...any) HTML {
	return Void(tag, parts...) + Join(parts...) + HTML("</"+tag+">")
}

// Void returns an element that has no end tag, such as an input.
func Void(tag string, parts ...any) HTML {
	var out strings.Builder
	out.WriteString("<" + tag)
	for _, part := range parts {
		attrs, _ := part.(Attrs)
		for i := 0; i < len(attrs); i += 2 {
			out.WriteString(" " + attrs[i] + `="` + html.EscapeString(attrs[i+1]) + `"`)
		}
	}
	out.WriteString(">")
	return HTML(out.String())
}

// Join returns its parts one after another, without any attributes among them.
func Join(parts ...any) HTML {
	var out strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case Attrs:
		case HTML:
			out.WriteString(string(part))
		case []HTML:
			for _, item := range part {
				out.WriteString(string(item))
			}
		default:
			out.WriteString(html.EscapeString(fmt.Sprint(part)))
		}
	}
	return HTML(out.String())
}

// Class returns a class attribute.
func Class(names string) Attrs { return Attrs{"class", names} }

// ID returns an id attribute.
func ID(id string) Attrs { return Attrs{"id", id} }

// Attr returns one attribute, whose value may be a number or a truth value.
func Attr(name string, value any) Attrs { return Attrs{name, fmt.Sprint(value)} }

// Click returns the attributes with which a click on an element asks for an action.
func Click(action string, arg any) Attrs {
	return Attrs{"data-click", action, "data-arg", fmt.Sprint(arg)}
}
