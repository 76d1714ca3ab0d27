// A schema gives each cell of the template a role. The options select the columns to read, or else
// their names do, or else a row must have exactly the numbers of an entry, perhaps after an index.
// A column that is left without a role is a question for the user.

package listing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coldmap/game/sorting"
	"coldmap/game/typed"
)

type role uint8

const (
	roleNone    role = iota
	roleValue        // a number of an entry
	roleOutcome      // whether the position loses
	roleIndex        // a number that increases by one in each row
	roleLiteral      // the same word in each row
	roleExempt       // anything
)

// A field is a cell of the template, with its role.
type field struct {
	cell
	number  int // from 1
	name    string
	samples []string
	role    role
	kind    Kind // of a total
}

func (f *field) column() Column {
	var preview []string
	for _, text := range f.samples[:min(len(f.samples), previewCount)] {
		preview = append(preview, typed.Shorten(collapseSpace(text)))
	}
	return Column{Number: f.number, Name: typed.Shorten(collapseSpace(f.name)), Sample: strings.Join(preview, ", ")}
}

// isNamedIndex reports whether f has the name of an index, and its samples count up.
func (f *field) isNamedIndex() bool {
	var counter rowCounter
	for _, text := range f.samples {
		counter.advance(text)
	}
	return isOneOf(f.name, indexNames) && !counter.isBroken && (counter.rowCount > 1 || counter.last <= 1)
}

func columnsOf(fields []*field) (columns []Column) {
	for _, f := range fields {
		columns = append(columns, f.column())
	}
	return columns
}

func filter(fields []*field, matches func(*field) bool) []*field {
	return slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return !matches(f) })
}

type schema struct {
	*layout
	options        Options
	kind           Kind // of the rows, or "" if there are none
	fields         []*field
	values         []*field // the sizes and any Grundy value, or the bound and the totals
	outcome, index *field
	// outcomeValues holds the value for a losing position, and that for a winning one if it is known.
	outcomeValues []string

	hasTerms                      bool // the rows are a sequence
	isByLabel                     bool // each value has its own label, so a row may give them in any order
	isKindAssumed, isIndexAssumed bool
}

func newSchema(l *layout, options Options) (*schema, error) {
	s := &schema{layout: l, options: options}
	s.addFields()
	candidates := s.unassigned()
	marked := s.markedKind(candidates)
	switch {
	case l.isSequence(options):
		if marked != Grundy {
			marked = ""
		}
		s.kind, s.hasTerms, s.isKindAssumed = s.kindOr(marked), true, options.Kind == Auto && marked == ""
		s.template, s.fields = l.longest, nil
		return s, nil
	case l.template.index == 0, len(l.samples) == 1 && l.callNames != nil && marked == "" && hasLetter(l.template.text):
		// Beside calls, a single line of prose is a title or a footer.
		s.template, s.header, s.fields = record{}, record{}, nil
		return s, nil
	case len(options.Columns) > 0:
		return s, s.assignSelected(marked)
	}
	s.kind = s.kindOr(marked)
	s.isKindAssumed = options.Kind == Auto && marked == ""
	if marked != "" && marked.IsTotal() != s.kind.IsTotal() && len(s.heapFields(candidates)) == options.HeapCount != marked.IsTotal() {
		return nil, fmt.Errorf("the names in the list are those of %[1]s: compare it as %[1]s", marked)
	}
	return s, s.assignByName(candidates)
}

// kindOr returns the kind in the options, or else marked, or else [Positions].
func (s *schema) kindOr(marked Kind) Kind {
	if s.options.Kind != Auto {
		return s.options.Kind
	}
	return cmp.Or(marked, Positions)
}

// addFields creates the fields, and gives their roles to those that are exempt or literal.
func (s *schema) addFields() {
	for i := range max(len(s.template.cells), len(s.names)) {
		f := &field{number: i + 1, cell: elementAt(s.template.cells, i)}
		f.name = cmp.Or(f.label, elementAt(s.names, i))
		for _, cells := range s.samples {
			f.samples = append(f.samples, elementAt(cells, i).text)
		}
		switch {
		case f.class == classExempt, isExemptName(f.name), i == 0 && s.hasIndex:
			f.role = roleExempt
		case s.isLiteral(f):
			f.role = roleLiteral
		}
		s.fields = append(s.fields, f)
	}
}

// elementAt returns items[i], or the zero value if i is out of range.
func elementAt[T any](items []T, i int) (item T) {
	if 0 <= i && i < len(items) {
		item = items[i]
	}
	return item
}

// isLiteral reports whether f is an empty column, or a word of prose that says nothing against its row.
func (s *schema) isLiteral(f *field) bool {
	if f.isNumber() || slices.ContainsFunc(f.samples, func(text string) bool { return !strings.EqualFold(text, f.text) }) {
		return false
	}
	isOutcome := findOutcomePair(f.text) != nil && (len(f.text) == 1 || !isOneOf(f.text, losingWords)) && (f.number > 1 || f.text != "f")
	isSuspect := isOutcome || isSuspectToken(f.text) || containsAny(splitWords(f.text), "not", "non")
	return f.text == "" && !isOutcomeName(f.name) || f.name == "" && !s.template.isDelimited && !isSuspect
}

func (s *schema) unassigned() []*field {
	return filter(s.fields, func(f *field) bool { return f.role == roleNone })
}

// heapFields returns the fields that have the name of a heap, in the order of the heaps.
func (s *schema) heapFields(fields []*field) []*field {
	indexOf := func(f *field) int { return heapIndex(f.name, s.options.HeapCount) }
	fields = filter(fields, func(f *field) bool { return indexOf(f) >= 0 })
	sorting.Stable(fields, func(f, g *field) int { return indexOf(f) - indexOf(g) })
	return fields
}

// boundField returns the only field that has the name of a bound, or nil. Before another, n is an index.
func boundField(fields []*field) *field {
	bounds := filter(fields, func(f *field) bool { return isOneOf(f.name, boundNames) })
	if len(bounds) == 2 && len(fields) > 2 && bounds[0].name == "n" {
		return bounds[1]
	}
	if len(bounds) == 1 {
		return bounds[0]
	}
	return nil
}

// markedKind returns the kind that the names of fields imply, or "". It is [Sums] for any totals.
func (s *schema) markedKind(fields []*field) Kind {
	hasTotal, hasFunction := false, false
	for _, f := range fields {
		switch kind, _ := kindOfName(f.name, s.options.HeapCount); {
		case kind == Grundy:
			return Grundy
		case isOutcomeName(f.name) && (!f.isNumber() || findOutcomePair(f.samples...) != nil) && len(fields) > s.options.HeapCount:
			return Positions
		case kind != "":
			hasTotal, hasFunction = true, hasFunction || baseName(f.name) != f.name
		}
	}
	bound, endsInTotal := boundField(fields), false
	if len(fields) == 2 {
		_, endsInTotal = kindOfName(fields[1].name, s.options.HeapCount)
	}
	switch {
	case len(s.heapFields(fields)) > 0 && (!hasFunction || len(fields) > 2):
		return Positions
	case hasFunction, endsInTotal, bound != nil && (bound.name != "n" || len(fields) == 2 || hasTotal):
		return Sums
	}
	return ""
}

// width returns the number of values in an entry.
func (s *schema) width() int {
	switch s.kind {
	case Positions:
		return s.options.HeapCount
	case Grundy:
		return s.options.HeapCount + 1
	}
	return 2
}

// assignSelected assigns the columns in the options, and makes all others exempt.
// marked is the kind that the names of all the columns imply.
func (s *schema) assignSelected(marked Kind) error {
	selected, problem := s.findFields(s.options.Columns)
	s.kind = s.kindOr(s.markedKind(selected))
	s.isKindAssumed = s.options.Kind == Auto && s.markedKind(selected) == ""
	switch {
	case problem != "":
		s.kind = s.kindOr(marked)
		return s.askColumns(problem)
	case s.kind == Positions && len(selected) == s.width()+1:
		s.outcome, selected = selected[s.width()], selected[:s.width()]
	case s.kind == Positions && s.options.Losing != "":
		s.outcome = s.findOutcome(filter(s.unassigned(), func(f *field) bool { return !slices.Contains(selected, f) }))
	}
	if len(selected) < s.width() || len(selected) > s.width() && !s.kind.IsTotal() {
		return s.askColumns(fmt.Sprintf("an entry has %d numbers, not %d", s.width(), len(selected)))
	}
	for _, f := range s.unassigned() {
		f.role = roleExempt
	}
	return s.setValues(selected)
}

// findFields returns the fields with these names or numbers, or else a description of the problem.
func (s *schema) findFields(names []string) (found []*field, problem string) {
	for _, name := range names {
		name = strings.TrimSpace(name)
		matches := filter(s.fields, func(f *field) bool { return name == strconv.Itoa(f.number) })
		if len(matches) == 0 && name != "" {
			matches = filter(s.fields, func(f *field) bool { return strings.EqualFold(f.name, name) })
		}
		switch {
		case len(matches) == 0 || matches[0].role == roleLiteral:
			return nil, "there is no column of numbers called " + typed.Quote(name)
		case len(matches) > 1:
			return nil, "several columns are called " + typed.Quote(name)
		case slices.Contains(found, matches[0]):
			return nil, "column " + matches[0].column().String() + " is chosen twice"
		}
		found = append(found, matches[0])
	}
	return found, ""
}

// assignByName gives each candidate a role, or returns a question.
func (s *schema) assignByName(candidates []*field) error {
	if s.kind == Positions {
		s.outcome = s.findOutcome(candidates)
	}
	candidates = filter(candidates, func(f *field) bool { return f != s.outcome })
	numbers := filter(candidates, func(f *field) bool { return f.isNumber() })
	values := s.namedValues(numbers)
	if len(numbers) > s.width() && s.isIndex(numbers[0], values) {
		s.isIndexAssumed = values == nil && numbers[0].name == "" && !s.setsIndexApart()
		s.index, numbers = numbers[0], numbers[1:]
	} else if values != nil {
		s.index = elementAt(filter(numbers, func(f *field) bool { return !slices.Contains(values, f) && f.isNamedIndex() }), 0)
	}
	if s.index != nil {
		s.index.role = roleIndex
	}
	if values == nil && len(numbers) == s.width() && !s.hasConflictingNames(numbers) {
		values = numbers
	}
	if values == nil {
		return s.explainWidth(numbers)
	}
	for _, f := range candidates {
		if f.role == roleNone && !slices.Contains(values, f) {
			return s.askColumns("column " + f.column().String() + " cannot be checked, and may hold results")
		}
	}
	return s.setValues(values)
}

// hasConflictingNames reports whether the names of numbers rule out reading them in order.
func (s *schema) hasConflictingNames(numbers []*field) bool {
	if s.kind == Positions {
		return len(s.heapFields(numbers)) > 0
	}
	_, isCertain := kindOfName(numbers[0].name, s.options.HeapCount)
	return isCertain
}

// namedValues returns the values of an entry if their names identify them, and otherwise nil.
func (s *schema) namedValues(numbers []*field) []*field {
	namedAs := func(matches func(Kind) bool) []*field {
		return filter(numbers, func(f *field) bool {
			kind, _ := kindOfName(f.name, s.options.HeapCount)
			return matches(kind)
		})
	}
	if s.kind.IsTotal() {
		bound, totals := boundField(numbers), namedAs(Kind.IsTotal)
		if others := filter(numbers, func(f *field) bool { return !slices.Contains(totals, f) }); bound == nil && len(others) == 1 {
			bound = others[0]
		}
		if len(totals) == 0 {
			totals = filter(numbers, func(f *field) bool { return f != bound && len(numbers) == 2 })
		}
		if bound == nil || len(totals) == 0 {
			return nil
		}
		return append([]*field{bound}, totals...)
	}
	values := s.heapFields(numbers)
	for i, f := range values {
		if heapIndex(f.name, s.options.HeapCount) != i {
			return nil
		}
	}
	if s.kind == Grundy {
		values = append(values, namedAs(func(kind Kind) bool { return kind == Grundy })...)
	}
	if len(values) != s.width() {
		return nil
	}
	return values
}

// isIndex reports whether the first field numbers the rows. Without named values, only a position can follow an index.
func (s *schema) isIndex(first *field, values []*field) bool {
	if slices.Contains(values, first) || first.name != "" && !isOneOf(first.name, indexNames) && first.label == "" || !s.startsCounting() {
		return false
	}
	return values != nil || s.kind == Positions && (len(s.samples) > 1 || s.setsIndexApart())
}

// setValues completes the schema with the values of an entry.
func (s *schema) setValues(values []*field) (err error) {
	s.values = values
	s.isByLabel = !slices.ContainsFunc(values, func(f *field) bool {
		return f.label == "" || countFunc(s.fields, func(g *field) bool { return isSameLabel(f.label, g.label) }) > 1
	})
	for i, f := range values {
		f.role = roleValue
		if i > 0 && s.kind.IsTotal() && err == nil {
			f.kind, err = s.resolveKind(cmp.Or(f.name, s.prose()))
		}
	}
	switch {
	case s.outcome != nil && s.options.Losing == AllRows:
		s.outcome.role, s.outcome = roleExempt, nil
	case s.outcome != nil && s.isKindAssumed && s.options.HeapCount == 1 && s.outcome.isNumber() && s.options.Losing == "":
		return s.options.AskKind("the zeros and ones may be outcomes, Grundy values or totals")
	case s.outcome != nil:
		s.outcome.role, s.isKindAssumed = roleOutcome, false
		return s.interpretOutcome()
	case s.options.Losing != "" && s.options.Losing != AllRows:
		return errors.New("a value is given for losing positions, but the list has no column of outcomes")
	}
	return err
}

// prose returns the words of the template and its heading, which name a total that has no name of its own.
func (s *schema) prose() string {
	words := s.template.heading
	for _, f := range s.fields {
		if f.role == roleLiteral {
			words += " " + f.text
		}
	}
	return words
}

// resolveKind returns the kind of the total or Grundy value with this name, or a question.
func (s *schema) resolveKind(name string) (Kind, error) {
	kind, isCertain := kindOfName(name, s.options.HeapCount)
	given := s.options.Kind
	isGivenKind := func(other string) bool {
		kind, isCertain := kindOfName(other, s.options.HeapCount)
		return kind == given && isCertain
	}
	isGivenElsewhere := slices.ContainsFunc(s.callNames, isGivenKind) ||
		slices.ContainsFunc(s.values, func(f *field) bool { return isGivenKind(f.name) })
	switch {
	case kind == Grundy && s.options.HeapCount > 1: // A Grundy value needs all the sizes.
		kind = ""
	case isCertain, kind != "" && isGivenElsewhere:
		return kind, nil
	}
	switch {
	case given.IsTotal(), given == Grundy && s.options.HeapCount == 1:
		return given, nil
	case kind == "" && !s.options.IsBuiltIn:
		return "", s.options.AskKind(cmp.Or(quoteName(name), "a value without a name") + " may be a sum or a count")
	}
	isSum := cmp.Or(kind, Sums) == Sums && (s.options.IsBuiltIn || baseName(name) == "S")
	s.isKindAssumed = s.isKindAssumed || !isSum && given == Auto
	return cmp.Or(kind, Sums), nil
}

func quoteName(name string) string {
	if strings.TrimSpace(name) == "" {
		return ""
	}
	return typed.Quote(collapseSpace(name))
}

// explainWidth returns the error for rows that have too few numbers or too many.
func (s *schema) explainWidth(numbers []*field) error {
	count := len(numbers)
	var err error
	switch {
	case s.isKindAssumed && count == 2 && s.width() != 2:
		return s.options.AskKind(fmt.Sprintf("line %d has 2 numbers, but a position has %d in this game", s.template.line, s.width()))
	case count < s.width() && !s.hasIndex:
		err = fmt.Errorf("an entry needs %d numbers, not %d: give whole positions, which a b-file does not, or each total with its bound", s.width(), count)
	case len(s.samples) == 1 && count >= 2*s.width() && numbers[1].name == "":
		err = fmt.Errorf("%w. If the numbers run on, give each entry its own line, or its own brackets", errSingleTerms(s.width()))
	default:
		return s.askColumns(fmt.Sprintf("line %d has %d numbers, and no names say which to read", s.template.line, count))
	}
	return &LineError{Line: s.template.line, Text: s.template.text, Err: err}
}

func errSingleTerms(width int) error {
	return fmt.Errorf("an entry needs %d numbers, so a sequence of single terms cannot be compared", width)
}

// askColumns returns the question of which columns to read.
func (s *schema) askColumns(cause string) error {
	roles := []string{"first heap", "second heap", "third heap"}[:s.options.HeapCount]
	switch {
	case s.kind.IsTotal():
		roles = []string{"bound", s.kind.Noun()}
	case s.kind == Grundy:
		roles = append(roles, Grundy.Noun())
	case s.outcome != nil:
		roles = append(roles, "outcome")
	}
	offered := filter(s.fields, func(f *field) bool { return f.isNumber() || f == s.outcome })
	return &ColumnsError{Cause: cause, Kind: s.kind, Roles: roles, Columns: columnsOf(offered)}
}

// isSameLabel compares two labels by their letters, so that "a(1)" matches "A(2)".
func isSameLabel(x, y string) bool {
	return x == y || x != "" && y != "" && strings.EqualFold(baseName(x), baseName(y))
}
