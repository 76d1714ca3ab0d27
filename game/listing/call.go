// A call is an entry such as "f(100) = 1164". It may stand anywhere, whatever the template is.

package listing

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"coldmap/game/typed"
)

// cutCall parses a prefix of text such as "f(100) = 1164". The offsets of the cells are relative to text.
// After a sign, a word is also a result, so that "f(100) = nan" is an error.
func cutCall(text string, heapCount int) (argument, result cell, ok bool) {
	name := firstToken(text)
	if !startsWithAny(text[len(name):], "([") {
		return argument, result, false
	}
	inside := text[len(name)+1:]
	closer := strings.IndexAny(inside, openers+closers)
	if closer < 0 || !startsWithAny(inside[closer:], closers) {
		return argument, result, false
	}
	bound, rest := inside[:closer], inside[closer+1:]
	if parameter, value, isNamed := strings.Cut(bound, "="); isNamed && !containsNumber(parameter) {
		bound = value
	}
	bound = strings.TrimSpace(bound)
	name = trimQuotes(name)
	if !startsNumber(bound) || strings.Contains(bound, ",") && !typed.IsPlain(bound) ||
		!hasLetter(name) || heapIndex(name, heapCount) >= 0 || isTypeName(name) || isExemptName(name) {
		return argument, result, false
	}
	value := strings.TrimLeft(strings.TrimPrefix(rest, " is "), " \t=:>|"+quotes)
	sign := rest[:len(rest)-len(value)]
	if isTypeName(firstToken(value)) {
		value = strings.TrimPrefix(value[len(firstToken(value)):], "(")
	}
	length := numberLength(value, ", ")
	resultStart := len(text) - len(value)
	argument = cell{text: bound, label: name, class: classArgument, end: len(text) - len(rest)}
	result = cell{text: trimQuotes(value[:length]), start: resultStart, end: resultStart + length}
	switch {
	case startsWithAny(value, "!<") || strings.HasPrefix(value, "≠"): // This is a call whose result is not a number.
		ok = true
	case !startsNumber(value):
		isHeading := startsWithAny(value, openers) || value == "" && !strings.Contains(sign, "=")
		ok = strings.ContainsAny(sign, "=:>") && !isHeading && findOutcomePair(result.text) == nil
	case durationLength(value, "") > 0:
	case strings.ContainsAny(sign, "=:>") || strings.Contains(sign, "is"):
		ok = true
	default: // Without a sign, a second number could also be the result.
		ok = isSumLetter(name) && !strings.ContainsAny(value[length:], digits)
	}
	return argument, result, ok
}

// readCall reads a record such as "f(100) = 1164 (23 pairs)". A number that it does not understand is left to the audit.
func (r *reader) readCall(rec *record) error {
	index := rec.argumentIndex()
	argument, result := rec.cells[index], rec.cells[index+1]
	kind, err := r.callKind(argument.label)
	if err != nil && r.kind == Positions {
		return nil // The kind is needed for the rows, so no answer could apply to this call.
	}
	bound, boundErr := r.numbers.Digits(argument.text)
	value, valueErr := r.numbers.Digits(result.text)
	if err := cmp.Or(err, boundErr, valueErr); err != nil {
		return err
	}
	rest := strings.TrimLeft(r.text[result.end:max(rec.end(), result.end)], " ")
	if startsWithAny(rest, "+-*/^=") && startsNumber(strings.TrimLeft(rest[1:], " ")) || startsWithAny(rest, ",") && startsNumber(rest[1:]) {
		return errors.New("the value seems to go on: give it as one number")
	}
	r.callCount++
	emit := func(kind Kind, value string) error {
		r.digits = append(r.digits[:0], bound, value)
		return r.emit(Entry{Kind: kind, Line: rec.line, Values: r.digits, Modulus: r.modulusAt(rec.line)})
	}
	r.ledger.mark(argument.start, result.end)
	r.ledger.markExemptCells(rec.cells)
	err = emit(kind, value)
	for i, c := range rec.cells {
		if !c.isInteger() {
			continue
		}
		number, _ := r.numbers.Digits(c.text)
		name := nameOfNumber(rec.cells, i)
		isIndex := i < index && c.label == "" && (number == strconv.Itoa(r.callCount) || number == strconv.Itoa(r.callCount-1))
		switch otherKind, _ := kindOfName(name, r.options.HeapCount); {
		case otherKind.IsTotal() && kind.IsTotal():
			err = cmp.Or(err, emit(otherKind, number))
		case !isIndex && number != value && (number != bound || !isOneOf(name, boundNames)):
			r.reading.Skipped.add(rec.line, rec.text)
			continue
		}
		r.ledger.mark(c.start, c.end)
	}
	return err
}

func (r *reader) callKind(name string) (kind Kind, err error) {
	if kind = r.callKinds[name]; kind == "" {
		kind, err = r.resolveKind(name)
		r.callKinds[name] = kind
	}
	return kind, err
}

// nameOfNumber returns the counted noun after cells[i], or else its label, or else the word before it.
func nameOfNumber(cells []cell, i int) string {
	next, previous := elementAt(cells, i+1), elementAt(cells, i-1)
	if noun := strings.Trim(next.text, ".!"); next.label == "" && (isOneOf(noun, countedNouns) || isOneOf(noun, []string{"winning", "more"})) {
		return noun
	}
	if cells[i].label != "" || previous.class != classWord || elementAt(cells, i-2).class == classArgument {
		return cells[i].label
	}
	return previous.text
}
