// This file finds and interprets a column of outcomes.

package listing

import (
	"fmt"
	"slices"
	"strings"
)

// findOutcome returns the last field that is a column of outcomes, or nil. A column of 0 and 1
// must not be needed for a size, nor stand unnamed between two others.
func (s *schema) findOutcome(fields []*field) *field {
	hasSurplus := len(s.options.Columns) > 0 || countFunc(fields, func(f *field) bool { return f.isNumber() }) > s.width()
	for i, f := range slices.Backward(fields) {
		isPlaced := i == len(fields)-1 || i == 0 && !s.startsCounting() || i > 0 && f.name != ""
		isBit := hasSurplus && isPlaced && !f.isNamedIndex() && heapIndex(f.name, s.options.HeapCount) < 0
		hasOutcomes := findOutcomePair(f.samples...) != nil || !f.isNumber() && isOneOf(s.options.Losing, f.samples) && s.options.Losing != ""
		if isOutcomeName(f.name) && (hasSurplus || !f.isNumber()) || hasOutcomes && (isBit || !f.isNumber()) {
			return f
		}
	}
	return nil
}

// interpretOutcome sets outcomeValues from the options or from the column's name, or returns a question.
func (s *schema) interpretOutcome() error {
	f := s.outcome
	var choices []string
	pair := findOutcomePair(f.samples...)
	if pair != nil {
		choices = pair.values[:]
	}
	isLosing, isPredicate := parsePredicate(f.name)
	isDescriptive := isPredicate || isOneOf(f.name, []string{"outcome", "result", "status", "type", "class", "position"})
	switch losing := s.options.Losing; {
	case losing != "" && pair == nil:
		s.outcomeValues = []string{losing}
	case losing == "" && pair != nil && (pair.isBoolean && isPredicate || !pair.isBoolean && isDescriptive):
		if s.outcomeValues = choices; pair.isBoolean && !isLosing {
			slices.Reverse(choices)
		}
	case isOneOf(losing, choices):
		if s.outcomeValues = choices; !strings.EqualFold(losing, choices[0]) {
			slices.Reverse(choices)
		}
	default:
		for _, text := range f.samples {
			if pair == nil && text != "" && len(choices) < 2 && !isOneOf(text, choices) {
				choices = append(choices, text)
			}
		}
		cause := "column " + f.column().String() + " seems to hold outcomes"
		return &ChoiceError{Topic: TopicLosing, Cause: cause, Choices: append(choices, AllRows)}
	}
	return nil
}

// An outcomePair is the two values of a column of outcomes: losing and winning, or true and false.
type outcomePair struct {
	values    [2]string
	isBoolean bool
}

// findOutcomePair returns a pair that contains all the values, or nil.
func findOutcomePair(values ...string) *outcomePair {
	for group, lists := range [][2][]string{{losingWords, winningWords}, {trueWords, falseWords}} {
		for i := range lists[0] {
			pair := outcomePair{[2]string{lists[0][i], lists[1][i]}, group == 1}
			if !slices.ContainsFunc(values, func(value string) bool { return !isOneOf(value, pair.values[:]) }) {
				return &pair
			}
		}
	}
	return nil
}

// parsePredicate parses a name such as "is_losing" or "win". isLosing is true if it holds for losing positions.
func parsePredicate(name string) (isLosing, ok bool) {
	words := slices.DeleteFunc(splitWords(baseName(name)), func(word string) bool {
		return isOneOf(word, []string{"is", "position", "pos", "first", "player"})
	})
	if len(words) != 1 || strings.EqualFold(baseName(name), "n") {
		return false, false
	}
	return isOneOf(words[0], losingWords), isOneOf(words[0], losingWords) || isOneOf(words[0], winningWords)
}

func isOutcomeName(name string) bool {
	_, isPredicate := parsePredicate(name)
	return isPredicate && len(name) > 1 || isOneOf(name, []string{"outcome", "winner"})
}

// isWinning interprets an outcome. If only the losing value is known, the first other value is the winning one.
func (r *reader) isWinning(c cell) (bool, error) {
	isLosing := strings.EqualFold(c.text, r.outcomeValues[0])
	if !isLosing && len(r.outcomeValues) == 1 && !c.isFailure() {
		r.outcomeValues = append(r.outcomeValues, c.text)
	}
	if !isOneOf(c.text, r.outcomeValues) {
		return false, fmt.Errorf("the outcome is not %s", strings.Join(r.outcomeValues, " or "))
	}
	return !isLosing, nil
}
