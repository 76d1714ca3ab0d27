// Every number in the text is in an entry, is exempt, or is reported as unchecked. This is the closed list of exemptions:
//
//   - a comment, a header, and a title above a header
//   - an index, a prompt, a duration with its unit, and the name of a numeric type
//   - what pandas and R print around a table
//   - a column that the options leave out, or whose name passes isExemptName
//   - in a list of positions, a title before the first entry, and a footer that equals the list's own total or count

package listing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/typed"
)

// A ledger records which bytes of the text are accounted for.
type ledger []bool

func (l ledger) mark(start, end int) {
	for i := start; i < end; i++ {
		l[i] = true
	}
}

// audit returns the lines of text that still have a suspect token.
func (l ledger) audit(text string) (unchecked Lines) {
	isUnaccounted := func(i int) bool { return !l[i] && (isDigit(text[i]) || 'a' <= text[i]|' ' && text[i]|' ' <= 'z') }
	line, lineOffset := 1, 0
	for start := 0; start < len(l) && len(unchecked.Numbers) < MaxRows; start++ {
		if !isUnaccounted(start) {
			continue
		}
		end := start
		for end < len(l) && isUnaccounted(end) {
			end++
		}
		if isSuspectToken(text[start:end]) {
			line += strings.Count(text[lineOffset:start], "\n")
			lineOffset = start
			rest, _, _ := strings.Cut(text[start:], "\n")
			end = start + len(rest)
			unchecked.add(line, text[excerptStart(text, start):end])
		}
		start = end
	}
	return unchecked
}

// excerptStart returns the start of the line at offset, or a later word if that is too far for a quotation to reach offset.
func excerptStart(text string, offset int) int {
	const maxContext = 26
	if column := columnOf(text, offset); column <= maxContext {
		return offset - column
	}
	return offset - maxContext + strings.IndexAny(text[offset-maxContext:offset], " ,") + 1
}

// isSuspectToken reports whether token may be a wrong result, or say that one is wrong.
func isSuspectToken(token string) bool {
	return strings.ContainsAny(token, digits) && !isTypeName(token) || isOneOf(token, failureWords) || isOneOf(token, mismatchWords)
}

var (
	timeWords = strings.Fields("time elapsed duration runtime took seconds secs ms milliseconds")
	timeUnits = strings.Fields("ns us µs μs ms msec s sec secs seconds milliseconds microseconds nanoseconds min mins minutes h")
)

// isExemptName reports whether a column with this name holds no result.
func isExemptName(name string) bool {
	return len(name) > 1 && (isOneOf(name, []string{"beam", "block", "index", "note", "comment", "unnamed: 0"}) || containsAny(splitWords(name), timeWords...))
}

// durationLength returns the length of the duration at the start of text, such as "0.2 ms" or "1m2.5s", or 0.
// decimalMarks lists what may stand for the decimal point besides ".".
func durationLength(text, decimalMarks string) int {
	end := 0
	for end < len(text) && (isDigit(text[end]) || text[end] == '.' || startsWithAny(text[end:], decimalMarks)) {
		end++
	}
	rest := text[end:]
	if exponent, isScientific := strings.CutPrefix(rest, "e-"); isScientific {
		rest = strings.TrimLeft(exponent, digits)
	}
	rest = strings.TrimPrefix(rest, " ")
	if end == 0 || rest == "" || rest[0] < 'a' {
		return 0
	}
	if len(rest) > 1 && startsWithAny(rest, "hm") && isDigit(rest[1]) {
		if length := durationLength(rest[1:], decimalMarks); length > 0 {
			return len(text) - len(rest) + 1 + length
		}
	}
	unit := firstToken(rest)
	after := rest[len(unit):]
	isLabel := startsWithAny(after, openers) || startsWithAny(strings.TrimLeft(after, " "), "=:")
	if isLabel || !slices.Contains(timeUnits, strings.TrimRight(unit, ".!'")) {
		return 0
	}
	return len(text) - len(after)
}

// promptLength returns the length of the prefix that R, IPython or PARI prints before a value: "[1] ", "[[1]]", "Out[3]:" or "%1 =".
func promptLength(line string) int {
	if startsNumber(line) {
		return 0
	}
	for _, prompt := range [][2]string{{"[", "] "}, {"[[", "]]"}, {"Out[", "]:"}, {"%", " ="}} {
		number, hasPrefix := strings.CutPrefix(strings.TrimLeft(line, " "), prompt[0])
		if !hasPrefix || !startsNumber(number) {
			continue
		}
		if value, hasSuffix := strings.CutPrefix(strings.TrimLeft(number, digits), prompt[1]); hasSuffix {
			return len(line) - len(value)
		}
	}
	return 0
}

// checkVectorIndex revokes the exemption of a prompt such as "[7]", unless it is 1 or the number of the next entry.
func (r *reader) checkVectorIndex(rec *record) {
	if len(rec.cells) == 0 || rec.cells[0].class != classExempt || !strings.HasPrefix(rec.cells[0].text, "[") {
		return
	}
	entryCount := r.rowCount + r.callCount
	if index, _ := strconv.Atoi(strings.Trim(rec.cells[0].text, "[]")); index != 1 && index != entryCount && index != entryCount+1 {
		rec.cells[0].class = classNumber
	}
}

// isPandasFooter reports whether text is "[9 rows x 2 columns]", or a line such as "Name: b, dtype: int64".
func isPandasFooter(text string) bool {
	label, _, _ := strings.Cut(text, ": ")
	return strings.HasSuffix(text, " columns]") && lettersOf(text) == "rowsxcolumns" ||
		isOneOf(label, []string{"dtype", "name", "length"}) && strings.Contains(text, "dtype: ") && isTypeOrWord(text[strings.LastIndexByte(text, ' ')+1:])
}

// isNumPyShape reports whether rec is the size that NumPy prints after an array that it has shortened.
func (r *reader) isNumPyShape(rec *record) bool {
	return r.reading.EllipsisLine > 0 && rec.heading == "shape"
}

func isTypeOrWord(token string) bool { return hasLetter(token) && !isSuspectToken(token) }

// markExemptCells marks the durations and prompts among cells, the numbers of blocks, and the fractions that follow a word for time.
func (l ledger) markExemptCells(cells []cell) {
	isAboutTime := false
	for i, c := range cells {
		isAboutTime = isAboutTime || isOneOf(c.label, timeWords) || isOneOf(c.text, timeWords)
		isFraction := isAboutTime && c.isNumber() && !c.isInteger() && strings.Contains(c.text, ".")
		if c.class == classExempt || isFraction || c.isNumber() && strings.EqualFold(nameOfNumber(cells, i), "block") {
			l.mark(c.start, c.end)
		}
	}
}

// skipRecord marks what is exempt in a record that is not an entry. It returns an error if the record resembles one.
func (r *reader) skipRecord(rec *record) error {
	isAboveHeader := rec.index < r.header.index
	if rec.recordType == typeComment || isPandasFooter(rec.text) || r.isNumPyShape(rec) {
		r.ledger.mark(rec.start, rec.end())
		return nil
	}
	if err := r.checkNotEntry(rec, isAboveHeader); err != nil {
		return err
	}
	r.ledger.markExemptCells(rec.cells)
	isInList := rec.recordType == typePlain && r.template.isBracketed && startsWithAny(rec.text, openers)
	isIncompleteRow := r.header.index > 0 && !hasLetter(rec.text)
	isTitle := isAboveHeader || r.kind == Positions && r.rowCount == 0 && !isInList && !isIncompleteRow
	numbers := r.findSummaryNumbers(rec, isTitle)
	switch {
	case isTitle && numbers == nil:
		r.ledger.mark(rec.start, rec.end())
	case isTitle:
		r.summaries.titles = append(r.summaries.titles, summary{rec.start, rec.end(), numbers})
	default:
		for _, number := range numbers {
			r.summaries.footers = append(r.summaries.footers, summary{number.start, number.end, []cell{number}})
		}
	}
	return nil
}

// checkNotEntry returns an error if rec may be an entry in another format, or one that has lost a number.
func (r *reader) checkNotEntry(rec *record, isAboveHeader bool) error {
	const advice = "If it is no entry, put # before it"
	cells := rec.cells
	isValue := func(c cell) bool {
		return c.isInteger() || c.isFailure() || c.isNumber() && r.rowCount > 0 && !strings.Contains(c.text, ".")
	}
	isUnlabelled := func(c cell) bool { return c.label == "" || heapIndex(c.label, maxHeapCount) >= 0 }
	isBare := countFunc(cells, func(c cell) bool { return isValue(c) && isUnlabelled(c) }) == len(cells)
	if r.template.index == 0 || isAboveHeader && (!isBare || len(cells) < 2 || rec.heading != r.template.heading) {
		return nil
	}
	hasAdjacentValues := false
	for i, c := range cells[1:] {
		isTimeOfDay := cells[i].isKey && (c.isKey || elementAt(cells, i-1).isKey)
		hasAdjacentValues = hasAdjacentValues || isValue(cells[i]) && isValue(c) && isUnlabelled(c) && !isTimeOfDay
	}
	first, expected := cells[0], r.template.cells[0]
	startsAsRow := isSameLabel(first.label, expected.label) &&
		(first.isInteger() && expected.isNumber() || !first.isNumber() && strings.EqualFold(first.text, expected.text))
	isSummary := rec.recordType == typeHeading || rec.text == first.text || first.isNumber() && nameOfNumber(cells, 0) != first.label
	hasFailure, hasNumber := slices.ContainsFunc(cells, cell.isFailure), slices.ContainsFunc(cells, cell.isNumber)
	switch {
	case hasAdjacentValues && !hasFailure:
		return fmt.Errorf("the numbers are not written as in line %d, %s. %s", r.template.line, typed.Quote(collapseSpace(r.template.text)), advice)
	case hasAdjacentValues, hasNumber && startsAsRow && !isSummary && !r.hasTerms, isBare && r.rowCount > 0 && first.label != "":
		return errors.New("a number seems to be missing: an entry is a whole position, or a bound and its total. " + advice)
	case r.kind == Positions && isOutcomeName(first.label) && findOutcomePair(first.text) != nil:
		return errors.New("an outcome stands apart from its position: give both on one line")
	case r.rowCount > 0 && rec.recordType == typePlain && len(cells) >= 2 && r.isHeaderLike(cells):
		return errors.New("the names do not fit the list's columns: keep one list, with one header that names each of its columns")
	}
	return nil
}

func (r *reader) isHeaderLike(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool {
		return heapIndex(c.text, maxHeapCount) < 0 && !isOneOf(c.text, boundNames) && !isSumLetter(baseName(c.text))
	})
}
