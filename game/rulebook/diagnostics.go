package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// An Error is a mistake in the text of some rules.
type Error struct {
	Line   int    // counted from 1, or 0 if the mistake is in the text as a whole
	Word   string // as it was typed, or empty if the statement ends too soon
	Reason string // what was expected, and often the right form
}

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.Reason
	case e.Word == "":
		return fmt.Sprintf("line %d ends too soon: %s", e.Line, e.Reason)
	}
	return fmt.Sprintf("line %d, at %q: %s", e.Line, e.Word, e.Reason)
}

// LineNumber returns e.Line, for callers that do not import this package.
func (e *Error) LineNumber() int { return e.Line }

// catchError runs a stage of the front end, and returns the error that it raised with [source.errorf], or nil.
func catchError(stage func()) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Error:
			err = value
		default:
			panic(value)
		}
	}()
	stage()
	return nil
}

// A source is the text and the tokens of one statement.
type source struct {
	lineNumber int
	line       []rune
	tokens     []token // The last one is empty.
}

// getFullSpan returns the span of the whole statement.
func (s *source) getFullSpan() span { return span{0, len(s.tokens) - 1} }

// getText returns some tokens as they were typed.
func (s *source) getText(at span) string {
	if at.end <= at.first {
		return ""
	}
	return string(s.line[s.tokens[at.first].start:s.tokens[at.end-1].end])
}

// errorf raises an error at some tokens. It does not return: see [catchError].
func (s *source) errorf(at span, format string, args ...any) {
	panic(&Error{Line: s.lineNumber, Word: s.getText(at), Reason: fmt.Sprintf(format, args...)})
}

// findToken returns the span of the first token with this text.
func (s *source) findToken(text string) (at span, found bool) {
	index := slices.IndexFunc(s.tokens, func(t token) bool { return t.text == text })
	return span{index, index + 1}, index >= 0
}

// findTopLevel returns the indices of the tokens in a span that have this text and are not in brackets.
func (s *source) findTopLevel(within span, text string) (indices []int) {
	depth := 0
	for i := within.first; i < within.end; i++ {
		switch word := s.tokens[i].text; {
		case word == "(" || word == "{":
			depth++
		case word == ")" || word == "}":
			depth--
		case word == text && depth == 0:
			indices = append(indices, i)
		}
	}
	return indices
}

const (
	hintRemainder = "Write a remainder as x mod 3 = 1, and a congruence as x mod 3 = y mod 3"
	hintRange     = "For a range, write n as the amount, and end the line with a condition: if 1 <= n <= 3"
	hintNewLine   = "Begin a new line, or write ; before it"
	hintFloor     = "/ rounds down by itself, and (x + 1)/2 is x/2 rounded up"
	hintRoot      = "There are no roots. For n up to the root of x, write n^2 <= x"
)

// hints holds advice for the words and symbols that people bring from other notations, where one is not expected.
var hints = func() map[string]string {
	hints := map[string]string{}
	for words, hint := range map[string]string{
		"xor ⊕": "Write xor(x, y)", "&": "Write and", "|": "Write or, abs(x) for |x|, or x mod n = 0 for n | x",
		"!": "Write not, or != for unequal", "=<": "Write <=", "=>": "Write >=", "//": "Write / to divide, or # to begin a comment",
		"≡ mod": hintRemainder, "to .. …": hintRange, "floor ceil ⌊ ⌈ div": hintFloor, "sqrt isqrt √": hintRoot,
		". ½": "Numbers are whole: write x/2 for 0.5x", "in": "Write n as the amount, and end the line with a condition: if n in {1, 3, 4}",
		"[":                              "Brackets are round, and a set is written {1, 3, 4}",
		"{":                              "Brackets are round. A set can only be a whole amount, or follow in",
		"where when for while with such": "Write if", "unless": "Write if not", "remove subtract": "Write take", "anyorder": "Write any order",
		"is": "Write =, prime(n), or n mod 2 = 1 for odd", "even": "Write n mod 2 = 0", "odd": "Write n mod 2 = 1", "divides": "Write x mod n = 0",
		"a b c": "The heaps are x, y and z", "i j k": "The counters are n and m", "heap piles": "Write heaps",
		"take leave split octal any only count guess heaps misere modulo": hintNewLine,
	} {
		for word := range strings.FieldsSeq(words) {
			hints[word] = hint
		}
	}
	return hints
}()

func isDigitGroup(t token) bool { return t.isNumber() && len(t.text) == 3 }

// errorExpected raises an error at the next token.
func (p *parser) errorExpected(what string) {
	word := p.peek()
	hint := hints[word]
	switch {
	case word == "" && p.next > 0:
		what = fmt.Sprintf("%s after %q", what, p.getText(span{p.next - 1, p.next}))
	case p.next > 0 && p.tokens[p.next-1].isNumber() && (isDigitGroup(p.tokens[p.next]) || word == "," && isDigitGroup(p.tokens[p.next+1])):
		hint = "Write a number without commas or spaces"
	case word == "." && p.tokens[p.next+1].text == "":
		hint = "A statement has no full stop"
	case word == "mod" && p.next == 0:
		hint = "Write modulo"
	case word == "modulo" && p.keyword != "heaps" && p.keyword != "misere":
		hint = "Write mod for a remainder, and give the statement modulo a line of its own"
	case len(word) > 1 && strings.Trim(word, variableNames) == "":
		hint = "To multiply, write " + strings.Join(strings.Split(word, ""), "*")
	case strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }):
		hint = "These are not Latin letters"
	case p.next == 0 && hint == "" && len(p.tokens) > 2:
		hint = "A title or a remark begins with #"
	}
	if hint != "" {
		what += ". " + hint
	}
	p.errorf(span{p.next, p.next + 1}, "expected %s", what)
}
