package listing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/spell"
	"coldmap/game/typed"
)

// A reader turns records into entries, and marks the text that it uses in its ledger.
type reader struct {
	*schema
	text   string
	moduli map[int]string // by line
	visit  func(Entry) bool

	reading   Reading
	ledger    ledger
	summaries summaries
	isStopped bool

	rowCount, callCount int
	firstRow            record // of a sequence, without its cells
	counter             rowCounter
	numbers             typed.Cells
	row                 []*cell // the cell of each field in the current row, or nil
	digits              []string
	sizes               []int64
	previewedKinds      []Kind // the kinds of which Reading.First has enough
	titleModulus        string
	callKinds           map[string]Kind
}

func (r *reader) readRecords() error {
	const progressInterval = 4096 // records
	r.row, r.callKinds = make([]*cell, len(r.fields)), map[string]Kind{}
	for rec := range scanRecords(r.text, r.options.HeapCount) {
		if rec.index%progressInterval == 0 && r.options.Progress != nil {
			if err := r.options.Progress(float64(rec.end()) / float64(len(r.text))); err != nil {
				return err
			}
		}
		if err := r.readRecord(rec); err != nil {
			if _, isQuestion := errors.AsType[*ChoiceError](err); isQuestion {
				return err
			}
			return &LineError{Line: rec.line, Text: rec.text, Err: err}
		}
		switch {
		case r.isStopped:
			return nil
		case r.index != nil && r.counter.isBroken:
			return r.askColumns(fmt.Sprintf("column %d stops counting up on line %d", r.index.number, rec.line))
		case r.rowCount+r.callCount > MaxRows || len(r.reading.Skipped.Numbers) > MaxRows:
			return fmt.Errorf("the list has more rows than the limit, %s", spell.Grouped(MaxRows))
		}
	}
	if len(r.reading.First) == 0 {
		err := errors.New("the list holds no entries")
		if r.options.HeapCount > 1 && r.template.index == 0 && containsNumber(r.text) {
			err = fmt.Errorf("%w: %w", err, errSingleTerms(r.options.HeapCount))
		}
		return fmt.Errorf("%w. Give whole positions, or each total with its bound", err)
	}
	r.summaries.settle(r.ledger, r.options.Modulus)
	r.reading.Unchecked = r.ledger.audit(r.text)
	r.reading.Kind, r.reading.IsKindAssumed, r.reading.IsSequence = r.kind, r.isKindAssumed, r.hasTerms
	if r.isIndexAssumed && r.options.HeapCount > 1 {
		r.reading.IndexQuestion = r.askColumns("the first column counts up, but most rows are wrong if it is only an index")
	}
	r.reading.CountsUp = r.counter.rowCount > 1 && !r.counter.isBroken
	r.reading.Columns = columnsOf(slices.Concat(r.values, filter(r.fields, func(f *field) bool { return f.role == roleOutcome })))
	r.reading.Unread = columnsOf(filter(r.fields, func(f *field) bool { return f.role == roleIndex || f.role == roleExempt && f.text != "" }))
	return nil
}

func (r *reader) readRecord(rec *record) error {
	r.checkVectorIndex(rec)
	isRowCandidate := rec.recordType == typePlain && rec.index > r.header.index && !r.isNumPyShape(rec)
	switch {
	case rec.recordType == typeCall:
		return r.readCall(rec)
	case rec.recordType == typeEllipsis:
		if rec.index > r.header.index {
			r.reading.EllipsisLine = cmp.Or(r.reading.EllipsisLine, rec.line)
			r.counter.mayJump = true
		}
		return nil
	case r.header.index > 0 && rec.text == r.header.text:
		r.ledger.mark(rec.start, rec.end())
		return nil
	case isRowCandidate && r.hasTerms && r.isTermRow(rec):
		return r.readTerms(rec)
	case isRowCandidate && r.matchRow(rec):
		return r.readRow(rec)
	}
	if rec.startsLine && rec.recordType != typeHeading || containsNumber(rec.text) {
		r.reading.Skipped.add(rec.line, rec.text)
	}
	return r.skipRecord(rec)
}

// matchRow sets r.row to the cells of rec, and reports whether each fits the role of its field.
func (r *reader) matchRow(rec *record) bool {
	clear(r.row)
	for i := range rec.cells {
		c := &rec.cells[i]
		if r.isByLabel && c.label != "" && (i >= len(r.fields) || !isSameLabel(c.label, r.fields[i].label)) {
			i = slices.IndexFunc(r.fields, func(f *field) bool { return isSameLabel(c.label, f.label) })
		}
		switch f := elementAt(r.fields, i); {
		case f == nil && !r.isExemptSurplus(c), f != nil && (r.row[i] != nil || !r.fitsField(c, f, rec)):
			return false
		case f != nil:
			r.row[i] = c
		}
	}
	return len(r.values) > 0 && !slices.ContainsFunc(r.fields, func(f *field) bool {
		return (f.role == roleValue || f.role == roleIndex) && r.row[f.number-1] == nil
	})
}

func (r *reader) fitsField(c *cell, f *field, rec *record) bool {
	switch f.role {
	case roleValue, roleIndex:
		return c.isNumber() && isSameLabel(c.label, f.label) && (c.text[0] == '#') == strings.HasPrefix(f.text, "#")
	case roleLiteral:
		return strings.EqualFold(c.text, f.text) && c.label == ""
	}
	// Without delimiters, a cell of another class means that the columns have shifted.
	return rec.isDelimited || c.isNumber() == f.isNumber() && isSameLabel(c.label, f.label)
}

// isExemptSurplus reports whether a row may have the cell c, for which the template has no field.
func (r *reader) isExemptSurplus(c *cell) bool {
	last := elementAt(r.fields, len(r.fields)-1)
	continuesLast := last != nil && last.role == roleExempt && last.class == classWord && !isSuspectToken(c.text)
	return c.class == classExempt || isExemptName(c.label) || c.class == classWord && (continuesLast || len(r.options.Columns) > 0)
}

func (r *reader) readRow(rec *record) (err error) {
	if rec.heading != r.template.heading {
		return errOtherHeading(r.template.line)
	}
	r.rowCount++
	r.counter.advance(r.row[cmp.Or(r.index, r.values[0]).number-1].text)
	for _, c := range rec.cells {
		r.ledger.mark(c.start, c.end)
	}
	r.digits = r.digits[:0]
	for _, f := range r.values {
		text := r.row[f.number-1].text
		// 1.000 is a thousand, unless the template has three decimals in each value.
		if strings.HasSuffix(text, ".000") && !slices.ContainsFunc(r.values, func(f *field) bool { return !strings.HasSuffix(f.text, ".000") }) {
			text = strings.TrimSuffix(text, ".000")
		}
		if text, err = r.numbers.Digits(text); err != nil {
			return err
		}
		r.digits = append(r.digits, text)
	}
	entry := Entry{Kind: r.kind, Line: rec.line, Values: r.digits}
	if r.outcome != nil {
		entry.IsWinning, err = r.isWinning(*cmp.Or(r.row[r.outcome.number-1], &cell{}))
	}
	if !r.kind.IsTotal() {
		return cmp.Or(err, r.emit(entry))
	}
	entry.Values, entry.Modulus = r.digits[:2], r.modulusAt(rec.line)
	for i := 1; i < len(r.values) && err == nil; i++ {
		entry.Kind, r.digits[1] = r.values[i].kind, r.digits[i]
		err = r.emit(entry)
	}
	return err
}

// modulusAt returns the modulus that this line states, or else the last that was stated above the first entry.
func (r *reader) modulusAt(line int) string {
	for above := 1; len(r.reading.First) == 0 && above < line; above++ {
		r.titleModulus = cmp.Or(r.moduli[above], r.titleModulus)
	}
	return cmp.Or(r.moduli[line], r.titleModulus)
}

func errOtherHeading(line int) error {
	return fmt.Errorf("the numbers stand under another heading than those on line %d: keep only one list", line)
}

// isTermRow reports whether rec holds terms of the sequence. Only its first record may have a title before them.
func (r *reader) isTermRow(rec *record) bool {
	first := firstTermIndex(rec.cells)
	if first == len(rec.cells) || isPandasFooter(rec.text) {
		return false
	}
	hasTitle := rec.cells[first].label != "" || slices.ContainsFunc(rec.cells[:first], func(c cell) bool { return c.class != classExempt })
	if r.rowCount == 0 {
		return !hasTitle || len(rec.cells)-first >= 2
	}
	return !hasTitle && rec.isBracketed == r.firstRow.isBracketed
}

// readTerms reads losing heaps, or the Grundy values of the heaps from 0.
func (r *reader) readTerms(rec *record) error {
	terms := rec.cells[firstTermIndex(rec.cells):]
	if r.rowCount == 0 {
		r.firstRow = *rec
	}
	switch {
	case rec.heading != r.firstRow.heading:
		return errOtherHeading(r.firstRow.line)
	case r.kind == Grundy && r.reading.EllipsisLine > 0:
		return nil // After an ellipsis, the heap of a value is unknown.
	}
	r.ledger.markExemptCells(rec.cells)
	if r.kind == Positions { // Any text before the terms is a title.
		r.ledger.mark(rec.start, rec.end())
	}
	for _, term := range terms {
		r.ledger.mark(term.start, term.end)
		value, err := r.numbers.Digits(term.text)
		if r.digits = append(r.digits[:0], value); r.kind == Grundy {
			r.digits = append(r.digits[:0], strconv.Itoa(r.rowCount), value)
		}
		r.rowCount++
		if err != nil {
			return err
		}
		if err := r.emit(Entry{Kind: r.kind, Line: rec.line, Values: r.digits}); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) emit(entry Entry) error {
	if entry.Kind.IsTotal() && entry.Values[0][0] == '-' {
		return errors.New("the bound is negative")
	}
	if !slices.Contains(r.previewedKinds, entry.Kind) {
		first := entry
		first.Values = slices.Clone(entry.Values)
		r.reading.First = append(r.reading.First, first)
		if countFunc(r.reading.First, func(e Entry) bool { return e.Kind == entry.Kind }) == previewCount {
			r.previewedKinds = append(r.previewedKinds, entry.Kind)
		}
	}
	if entry.Kind == Positions {
		r.sizes = r.sizes[:0]
		for _, value := range entry.Values {
			r.sizes = append(r.sizes, ParseClamped(value))
		}
		entry.Sizes = r.sizes
		r.summaries.addPosition(entry)
	}
	r.isStopped = r.isStopped || !r.visit(entry)
	return nil
}
