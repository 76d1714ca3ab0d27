package state

import (
	"net/url"
	"strings"
)

// restoreLiterals undoes the escapes of characters that RFC 3986 allows in a fragment, and that make a link readable.
var restoreLiterals = strings.NewReplacer("+", "%20", "%2B", "+", "%2C", ",", "%3B", ";", "%2A", "*")

// escape encodes text as the value of a parameter.
func escape(text string) string { return restoreLiterals.Replace(url.QueryEscape(text)) }

// EscapeRules encodes typed rules as the value of a parameter. It never returns a value in which unescapeRules would read + as a space.
func EscapeRules(text string) string {
	value := escape(text)
	if isFormEncoded(value) {
		return strings.ReplaceAll(value, "+", "%2B")
	}
	return value
}

// unescapeRules decodes typed rules, which a program may have encoded as a form, with + for a space.
func unescapeRules(value string) (string, error) {
	if isFormEncoded(value) {
		return url.QueryUnescape(value)
	}
	return url.PathUnescape(value)
}

// isFormEncoded reports whether URLSearchParams could have written value: it escapes every comma, and never writes %20.
func isFormEncoded(value string) bool {
	return !strings.Contains(value, "%20") && (strings.Contains(strings.ToUpper(value), "%2C") || !strings.ContainsAny(value, ", "))
}
