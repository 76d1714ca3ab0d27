// A record holds the cells of one row, call or other text. It ends with its line, or after its
// group: the innermost brackets around several cells. So a line may hold many records, and a
// record may span lines. Brackets around several records are a list.
//
//	7: (11, 25) True            one record
//	pairs = [(1, 3), (2, 6)]    a heading and two records
//	{1: 3, 2: 6}   [1 3; 2 6]   two records in each
//	{⏎"a": 1,⏎"b": 3⏎}          one record on four lines

package listing

import (
	"cmp"
	"iter"
	"strings"
	"unicode"
)

// A recordType is the syntactic type of a record.
type recordType uint8

const (
	typePlain    recordType = iota
	typeComment             // It follows # or //, and has no cells.
	typeHeading             // It precedes a list or a group, as "pairs =" does.
	typeCall                // It contains a call such as "f(100) = 1164".
	typeEllipsis            // It is "...".
)

type record struct {
	cells       []cell
	text        string
	start       int    // the offset of text
	index, line int    // both from 1
	heading     string // the letters of the heading that it is under
	recordType  recordType

	startsLine, isDelimited, isBracketed bool
}

func (r *record) end() int { return r.start + len(r.text) }

// A bracket is an open bracket.
type bracket struct {
	offset, cellIndex int
	isList            bool
}

type scanner struct {
	text      string
	heapCount int
	yield     func(*record) bool
	isStopped bool

	current, emitted record
	offset, line     int
	label            cell // for the next cell
	open             []bracket
	groupEnd         int    // the offset at which the current record ends, if its group has closed
	lineNumberCount  int    // the number of the current record's numbers on this line
	outerHeading     string // the heading that applies outside all brackets
	// commasSeparate is true once a comma has separated two numbers. No later comma groups digits.
	commasSeparate bool
}

// scanRecords yields the records of text. The next record reuses the memory.
func scanRecords(text string, heapCount int) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		s := scanner{text: text, heapCount: heapCount, yield: yield}
		for s.offset < len(text) && !s.isStopped {
			s.scanLine()
		}
		s.offset = len(text)
		s.flush()
	}
}

func (s *scanner) scanLine() {
	s.line++
	s.lineNumberCount = 0
	s.current.startsLine = len(s.current.cells) == 0
	line, comment := "", ""
	end := s.offset + s.scanPlainRow()
	if end > s.offset {
		s.offset = end
	} else {
		end += lineLength(s.text[s.offset:])
		line, comment = cutComment(s.text[s.offset:end])
		if len(s.open) > 0 || !s.scanDelimited(line) {
			s.scanTokens(line)
		}
	}
	switch {
	case len(s.open) == 0:
		if s.current.startsLine && s.current.recordType == typePlain && strings.HasSuffix(line, ":") {
			s.outerHeading, s.current.recordType = lettersOf(line), typeHeading
		}
		s.flush()
		s.current.heading = s.outerHeading
	case s.hasUnlabelledRow() || s.open[len(s.open)-1].isList || s.current.recordType == typeCall:
		s.endRow()
	}
	if comment != "" {
		s.emit(record{text: comment, start: end - len(comment), recordType: typeComment, line: s.line, startsLine: line == ""})
	}
	s.line += strings.Count(comment, "\n")
	s.offset = min(end+1, len(s.text))
	if len(s.current.cells) == 0 && s.label.text == "" {
		s.current.start = s.offset
	}
}

// scanPlainRow is a fast path for the commonest line: digits, with single spaces or else
// separating commas between them. It returns the length of such a line, and otherwise 0.
func (s *scanner) scanPlainRow() int {
	delimiter, start := byte(0), s.offset
	cells := s.current.cells
	for i := start; len(s.open) == 0 && i < len(s.text) && len(cells) < maxCellCount; i++ {
		c := s.text[i]
		if isDigit(c) {
			continue
		}
		if i == start || c != '\n' && (c != ' ' && (c != ',' || !s.commasSeparate) || c != cmp.Or(delimiter, c)) {
			break
		}
		cells = append(cells, cell{text: s.text[start:i], start: start, end: i, class: classNumber})
		if c == '\n' {
			s.current.cells, s.current.isDelimited = cells, delimiter == ','
			return i - s.offset
		}
		delimiter, start = c, i+1
	}
	return 0
}

// hasUnlabelledRow reports whether the record has a whole row on this line. After a labelled cell, more of it may follow.
func (s *scanner) hasUnlabelledRow() bool {
	return s.lineNumberCount >= max(s.heapCount, 2) && s.current.cells[len(s.current.cells)-1].label == ""
}

// lineLength returns the length of the first line, which continues if it ends inside a quoted CSV cell.
func lineLength(text string) int {
	const maxCellLength = 1000
	line, rest, _ := strings.Cut(text, "\n")
	if strings.Count(line, `"`)%2 == 1 && startsWithAny(line, digits+`"`) {
		if closing := strings.IndexByte(rest[:min(len(rest), maxCellLength)], '"'); closing >= 0 {
			tail, _, _ := strings.Cut(rest[closing:], "\n")
			return len(line) + 1 + closing + len(tail)
		}
	}
	return len(line)
}

// cutComment splits line where a comment starts. "#1" is a row number, and "#N/A" a spreadsheet's error value.
func cutComment(line string) (text, comment string) {
	if strings.IndexByte(line, '#') < 0 && strings.IndexByte(line, '/') < 0 {
		return line, ""
	}
	start := strings.TrimSpace(line)
	if strings.HasPrefix(start, "//") || strings.HasPrefix(start, "#") && !startsNumber(start) && !isOneOf(firstToken(start), failureWords) {
		return "", line
	}
	for _, mark := range []string{"# ", "//"} {
		// A number must come first, since # may be the name of a column.
		if i := strings.Index(line, mark); i > 0 && line[i-1] <= ' ' && containsNumber(line[:i]) && strings.Count(line[:i], `"`)%2 == 0 {
			return line[:i], line[i:]
		}
	}
	return line, ""
}

// commasGroup reports whether the commas between the digits of line group them.
// They do if they all can, unless the line is a single number, which is then a row.
func (s *scanner) commasGroup(line string) bool {
	if s.commasSeparate && (startsNumber(line) || !isOneOf(firstToken(line), []string{"total", "sum", "count"})) || !hasCommaBetweenDigits(line) {
		return false
	}
	count := countGroupedNumbers(line)
	s.commasSeparate = s.commasSeparate || count < 0 && !strings.Contains(line, `"`)
	return count >= 2 || count == 1 && hasLetter(line)
}

func hasCommaBetweenDigits(line string) bool {
	for i := 1; i < len(line)-1; i++ {
		if line[i] == ',' && isDigit(line[i-1]) && isDigit(line[i+1]) {
			return true
		}
	}
	return false
}

// scanDelimited scans line if it is a delimited row.
func (s *scanner) scanDelimited(line string) bool {
	for _, delimiter := range []byte("\t;|,") {
		if strings.IndexByte(line, delimiter) < 0 || delimiter == ',' && s.commasGroup(line) && !strings.Contains(line, `"`) {
			continue
		}
		if cells, isRow := appendDelimited(s.current.cells, line, s.offset, delimiter); isRow && !strings.Contains(line, "..") {
			s.current.cells, s.current.isDelimited = cells, true
			s.offset += len(line)
			s.line += strings.Count(line, "\n")
			return true
		}
	}
	return false
}

func (s *scanner) scanTokens(line string) {
	const maxDepth = 100
	groupMarks := ""
	if s.commasGroup(line) {
		groupMarks = ","
	}
	end := s.offset + len(line)
	if length := promptLength(line); length > 0 && len(s.open) == 0 {
		s.appendCell(cell{text: strings.TrimSpace(line[:length]), class: classExempt}, length)
	}
	for s.offset < end && !s.isStopped {
		if s.groupEnd > 0 && s.offset >= s.groupEnd {
			s.flush()
		}
		rest := s.text[s.offset:end]
		if !isSeparator[rest[0]] {
			s.scanCell(rest, groupMarks)
			continue
		}
		s.offset++
		switch rest[0] {
		case '(', '[', '{':
			s.open = append(s.open[:min(len(s.open), maxDepth)], bracket{offset: s.offset - 1, cellIndex: len(s.current.cells)})
		case ')', ']', '}':
			s.closeBracket(rest[1:])
		case ';':
			if s.hasUnlabelledRow() {
				s.endRow()
			}
		case '\n':
			s.line++
		}
	}
}

// scanCell scans the cell, label, call or ellipsis at the start of rest, which is the rest of the line.
func (s *scanner) scanCell(rest, groupMarks string) {
	if len(s.current.cells) >= maxCellCount {
		s.endRow()
	}
	if startsNumber(rest) {
		s.scanNumber(rest, groupMarks)
		return
	}
	if argument, result, isCall := cutCall(rest, s.heapCount); isCall {
		if s.current.recordType == typeCall {
			s.endRow()
		}
		s.current.recordType, s.label = typeCall, cell{}
		s.appendCell(argument, argument.end)
		s.offset += result.start - argument.end
		s.appendCell(result, result.end-result.start)
		return
	}
	// After words, as in "Working ...", dots are not an ellipsis. R's data.table prints " ---" for one.
	isRule := rest == "---" && len(s.current.cells) == 0 && strings.HasSuffix(s.text[:s.offset], " ")
	if isRule || strings.HasPrefix(rest, "..") && (len(s.current.cells) == 0 || s.lineNumberCount >= 2) {
		s.endRow()
		s.offset += len(rest) - len(strings.TrimLeft(rest, rest[:1]))
		s.current.start = s.offset
		s.emit(record{recordType: typeEllipsis, line: s.line})
		return
	}
	length := wordLength(rest)
	word := trimQuotes(rest[:length])
	switch {
	case startsNumber(word):
		s.scanNumber(rest, "")
	case startsWithAny(strings.TrimLeft(rest[length:], `" `), ":="):
		s.label = cell{text: word, start: s.offset, end: s.offset + length}
		s.offset += length
	case word == "" || word == "." || startsWithAny(rest[length:], openers): // The last is a type, as in int64(1).
		s.offset += length
	default:
		s.appendCell(cell{text: word}, length)
	}
}

func (s *scanner) scanNumber(rest, groupMarks string) {
	if length := durationLength(rest, ""); length > 0 {
		s.appendCell(cell{text: rest[:length], class: classExempt}, length)
		return
	}
	length := numberLength(rest, groupMarks)
	next := length
	for next < len(rest) && (rest[next] == ' ' || rest[next] == '"') {
		next++
	}
	c := cell{text: trimQuotes(rest[:length]), class: classNumber, isKey: startsWithAny(rest[next:], ":")}
	if c.isKey && len(s.open) > 0 && s.lineNumberCount >= 2 {
		s.endRow()
	}
	s.lineNumberCount++
	s.appendCell(c, length)
}

// appendCell consumes length bytes as the cell c, which takes any pending label.
func (s *scanner) appendCell(c cell, length int) {
	c.start, c.end = s.offset, s.offset+length
	if s.label.text != "" {
		c.label, c.start, s.label = s.label.text, s.label.start, cell{}
	}
	s.offset += length
	s.current.cells = append(s.current.cells, c)
	s.current.isBracketed = len(s.open) > 0 || s.current.isBracketed
}

// closeBracket ends the record if the bracket encloses a list, and sets its end if it encloses a group.
func (s *scanner) closeBracket(rest string) {
	if len(s.open) == 0 {
		return
	}
	last := s.open[len(s.open)-1]
	if last.isList {
		s.flush()
	}
	s.open = s.open[:len(s.open)-1]
	if last.isList || s.current.recordType == typeCall {
		return
	}
	if group := s.current.cells[last.cellIndex:]; len(group) < 2 || countFunc(group, cell.isNumber) == 0 {
		return
	}
	isOutermost := len(s.open) == 0
	last.cellIndex -= s.beginList()
	// A number before a group is its index, unless it is in the title of several groups.
	prefix := s.current.cells[:last.cellIndex]
	if countFunc(prefix, cell.isNumber) == 0 || isOutermost && !prefix[0].isNumber() && strings.HasPrefix(strings.TrimLeft(rest, ", "), "(") && rest[0] == ',' {
		s.cutHeading(last, isOutermost)
	}
	s.groupEnd = s.offset + suffixLength(rest)
}

// suffixLength returns how much of the text after a group belongs to its record, as the True of "(1, 3): True, (2, 6)" does.
func suffixLength(rest string) int {
	boundary := 0
	if value, isMapEntry := strings.CutPrefix(rest, ":"); isMapEntry { // Go prints no commas in a map.
		boundary = len(":") + len(firstToken(value))
	}
	for i := range len(rest) {
		switch rest[i] {
		case ',':
			boundary = i
		case '(', '[', '{':
			return boundary
		case ')', ']', '}', ';':
			return i
		}
	}
	return len(rest)
}

// endRow ends a record inside a list.
func (s *scanner) endRow() {
	s.beginList()
	s.flush()
}

// beginList marks the open brackets as lists. It returns the number of cells before them, which it emits as a heading.
func (s *scanner) beginList() int {
	if len(s.open) == 0 || s.open[len(s.open)-1].isList {
		return 0
	}
	innermost := s.open[len(s.open)-1]
	if s.current.recordType != typeCall {
		s.cutHeading(innermost, !s.open[0].isList)
	}
	for i := range s.open {
		s.open[i].isList = true
	}
	return innermost.cellIndex
}

// cutHeading emits the cells before the bracket b. Inside a list, only a label such as "pairs": is a heading.
func (s *scanner) cutHeading(b bracket, isOutermost bool) {
	r := &s.current
	text := s.text[min(r.start, b.offset):b.offset]
	sign := strings.LastIndexAny(text, ":=")
	if !isOutermost || !r.startsLine {
		text = text[:max(sign, 0)]
	}
	if name := lettersOf(text); name != "" || sign >= 0 {
		r.heading = cmp.Or(name, r.heading)
		if b.cellIndex < len(r.cells) && r.cells[b.cellIndex].start < b.offset {
			r.cells[b.cellIndex].label, r.cells[b.cellIndex].start = "", b.offset
		}
	}
	if r.start < b.offset {
		s.flushPrefix(typeHeading, b.cellIndex, b.offset)
	}
}

func (s *scanner) flush() {
	if s.label.text != "" {
		s.current.cells, s.label = append(s.current.cells, s.label), cell{}
	}
	s.flushPrefix(s.current.recordType, len(s.current.cells), s.offset)
	s.current.recordType, s.current.isBracketed, s.groupEnd = typePlain, false, 0
}

// flushPrefix emits the first cellCount cells as a record whose text ends at end. The border of a table is not a record.
func (s *scanner) flushPrefix(t recordType, cellCount, end int) {
	r := &s.current
	if cellCount > 0 {
		prefix := *r
		prefix.recordType, prefix.cells = t, r.cells[:cellCount]
		prefix.text = s.text[r.start:end]
		if !startsNumber(prefix.text) {
			prefix.text = strings.TrimLeft(prefix.text, " \n,"+closers)
		}
		prefix.start = end - len(prefix.text)
		prefix.line = s.line - strings.Count(s.text[prefix.start:s.offset], "\n")
		if strings.ContainsFunc(prefix.text, func(c rune) bool { return unicode.IsDigit(c) || unicode.IsLetter(c) || c == '?' }) {
			s.emit(prefix)
			r.startsLine = false
		}
	}
	r.cells = append(r.cells[:0], r.cells[cellCount:]...)
	r.start, r.isDelimited = end, false
	s.lineNumberCount = min(s.lineNumberCount, len(r.cells))
}

func (s *scanner) emit(r record) {
	r.index = s.emitted.index + 1
	s.emitted = r
	s.isStopped = s.isStopped || !s.yield(&s.emitted)
}
