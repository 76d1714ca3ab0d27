// A list does not declare the format of its rows, so its first records vote.
// The commonest shape gives the template, and a header may stand above it.

package listing

import (
	"slices"
	"strconv"
	"strings"
)

const (
	maxVoterCount = 100    // the number of records with numbers that vote
	maxCallCount  = 10_000 // the number of calls after which no rows are sought
)

type layout struct {
	template record   // the first row, with the cells of the longest sample. Its index is 0 if there are no rows.
	samples  [][]cell // the cells of the voters that have its shape

	header record   // Its index is 0 if there is none.
	names  []string // the header's name for each cell of the template
	// hasIndex is true if the header omits the first column, as pandas and R do for row labels.
	hasIndex bool

	callNames []string // the distinct function names of the first calls
	// longest is the voter with the most numbers.
	longest record
}

func findLayout(text string, options Options) *layout {
	l := voteOnTemplate(text, options.HeapCount)
	for r := range scanRecords(text, options.HeapCount) {
		if r.index >= l.template.index {
			break
		}
		l.tryHeader(r, text, options)
	}
	return l
}

func voteOnTemplate(text string, heapCount int) *layout {
	candidates := map[string]*layout{}
	best := &layout{}
	var longest record
	var callNames []string
	voterCount, callCount := 0, 0
	for r := range scanRecords(text, heapCount) {
		numberCount := countFunc(r.cells, cell.isNumber)
		switch {
		case voterCount == maxVoterCount || callCount == maxCallCount:
		case r.recordType == typeCall:
			callCount++
			if name := r.cells[r.argumentIndex()].label; len(callNames) < maxVoterCount && !slices.Contains(callNames, name) {
				callNames = append(callNames, name)
			}
			continue
		case r.recordType != typePlain || numberCount < min(heapCount, 2) || isPandasFooter(r.text):
			continue
		default:
			voterCount++
			voter := *r
			voter.cells = slices.Clone(r.cells)
			if numberCount > countFunc(longest.cells, cell.isNumber) {
				longest = voter
			}
			if candidate := addVote(candidates, voter); candidate.outranks(best) {
				best = candidate
			}
			continue
		}
		break
	}
	best.callNames, best.longest = callNames, longest
	return best
}

func (r *record) argumentIndex() int {
	return slices.IndexFunc(r.cells, func(c cell) bool { return c.class == classArgument })
}

func addVote(candidates map[string]*layout, voter record) *layout {
	shape := shapeOf(voter)
	if candidates[shape] == nil {
		candidates[shape] = &layout{template: voter}
	}
	l := candidates[shape]
	l.samples = append(l.samples, voter.cells)
	if len(voter.cells) > len(l.template.cells) {
		l.template.cells = voter.cells
	}
	return l
}

// outranks compares by votes. In a tie between a title, a row and a footer, the row has the fewest letters.
func (l *layout) outranks(other *layout) bool {
	if len(l.samples) != len(other.samples) {
		return len(l.samples) > len(other.samples)
	}
	return len(lettersOf(l.template.text)) < len(lettersOf(other.template.text)) ||
		len(lettersOf(l.template.text)) == len(lettersOf(other.template.text)) && l.template.index > other.template.index
}

// shapeOf returns the heading of r and a character for each cell up to its last number.
func shapeOf(r record) string {
	shape := r.heading
	for _, c := range trimTrailingWords(r.cells) {
		switch {
		case !c.isNumber():
			shape += "?"
		case c.label != "":
			shape += "="
		default:
			shape += "1"
		}
	}
	return shape
}

func trimTrailingWords(cells []cell) []cell {
	for len(cells) > 0 && !cells[len(cells)-1].isNumber() {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// tryHeader takes r as the header if it names the cells of the template.
// Any two words could do that, so unknown names must be delimited as the template is.
func (l *layout) tryHeader(r *record, text string, options Options) {
	var names []string
	for _, c := range r.cells {
		names = append(names, c.text)
	}
	if r.recordType == typeComment {
		names = strings.FieldsFunc(r.text, func(c rune) bool { return strings.ContainsRune("#/ \t,;", c) })
	}
	isKnown := func(name string) bool {
		return isKnownName(name, options.HeapCount) || slices.Contains(options.Columns, name)
	}
	cells := l.template.cells
	numberCount := countFunc(r.cells, cell.isNumber)
	hasOnlyWords := len(names) >= 2 && numberCount+countFunc(r.cells, cell.isFailure) == 0
	isDelimited := hasOnlyWords && r.isDelimited && l.template.isDelimited && countFunc(l.names, isKnown) < 2
	hasKnownNames := hasOnlyWords && isOneOf(names[0], []string{"m", "n"}) ||
		numberCount < 2 && len(names) > 0 && countFunc(names, isKnown) >= min(len(names), 2) && (len(names) > 1 || options.HeapCount == 1)
	minNameCount := len(trimTrailingWords(cells))
	lacksFirst := len(names) == len(cells)-1 && cells[0].isNumber()
	isIndented := lacksFirst && columnOf(text, r.start) > columnOf(text, cells[0].end)
	namesNumbers := len(names) == minNameCount && countFunc(names, isKnown) == minNameCount && !slices.ContainsFunc(names, isOutcomeName)
	switch {
	case r.recordType == typePlain && isNumberedHeader(r.text, names, cells):
		l.names, l.hasIndex = nil, true
	case !isDelimited && !hasKnownNames:
		return
	case len(names) == len(cells), len(names) >= minNameCount && r.isDelimited, namesNumbers && !isIndented:
		l.names, l.hasIndex = names, names[0] == "" && len(names) > 2
	case isIndented, lacksFirst && l.startsCounting():
		l.names, l.hasIndex = append([]string{""}, names...), true
	default:
		return
	}
	l.header = *r
}

// columnOf returns the distance from the start of a line to offset.
func columnOf(text string, offset int) int {
	return offset - strings.LastIndexByte(text[:offset], '\n') - 1
}

// isNumberedHeader reports whether a record is the header that pandas or R gives to unnamed
// columns, "0 1" or "[,1] [,2]". The row labels under it start from the same number.
func isNumberedHeader(text string, names []string, template []cell) bool {
	first := 0
	if strings.HasPrefix(text, "[,1]") {
		first = 1
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	for i, name := range names {
		if name != strconv.Itoa(first+i) {
			return false
		}
	}
	return len(names) >= 2 && len(names) == len(template)-1 && template[0].text == names[0]
}

// startsCounting reports whether the first number increases by one from the first sample to the second.
// A single sample must start with 0 or 1, or set that number apart as "7: (11, 25)" does.
func (l *layout) startsCounting() bool {
	var c rowCounter
	for _, cells := range l.samples[:min(len(l.samples), 2)] {
		c.advance(firstNumber(cells).text)
	}
	return !c.isBroken && (c.rowCount > 1 || c.last <= 1 || l.setsIndexApart())
}

func (l *layout) setsIndexApart() bool {
	opener := strings.IndexByte(l.template.text, '(')
	return opener >= 0 && firstNumber(l.template.cells).end <= l.template.start+opener
}

func firstNumber(cells []cell) cell { return cells[slices.IndexFunc(cells, cell.isNumber)] }

// A rowCounter checks that a column increases by one in each row.
type rowCounter struct {
	rowCount, last int
	mayJump        bool // An ellipsis follows the last row.
	isBroken       bool
}

func (c *rowCounter) advance(text string) {
	if c.isBroken {
		return
	}
	n, err := strconv.Atoi(strings.Trim(strings.TrimSuffix(text, ".0"), "#."))
	isNext := c.rowCount == 0 || n == c.last+1 || c.mayJump && n > c.last
	*c = rowCounter{rowCount: c.rowCount + 1, last: n, isBroken: err != nil || !isNext}
}

// isSequence reports whether the numbers of a list about one heap are terms, and not the columns of rows.
func (l *layout) isSequence(options Options) bool {
	const minTermCount = 5 // on a line, if there are several lines and the kind is not given
	termCount := len(l.longest.cells) - firstTermIndex(l.longest.cells)
	switch {
	case options.HeapCount != 1 || len(options.Columns) > 0 || options.Kind.IsTotal() || l.header.index > 0 && len(l.names) > 1:
		return false
	case termCount >= minTermCount, termCount > 2 && options.Kind != Auto:
		return true
	case termCount > 2 || termCount == 2 && strings.Contains(l.longest.text, ","):
		return len(l.samples) == 1
	}
	cells := slices.DeleteFunc(slices.Clone(l.template.cells), func(c cell) bool { return c.class == classExempt })
	return len(cells) == 1 && cells[0].label == ""
}

// firstTermIndex returns the index of the numbers at the end of cells. Only the first may have a label.
func firstTermIndex(cells []cell) int {
	i := len(cells)
	for i > 0 && cells[i-1].isNumber() && !cells[i-1].isKey && (i == len(cells) || cells[i].label == "") {
		i--
	}
	return i
}
