package compare

import (
	"fmt"
	"slices"
	"strings"

	"coldmap/game/listing"
	"coldmap/game/spell"
)

// A State is the verdict on a list.
type State string

// The states.
const (
	Same    State = "same"    // Nothing in the text could be a wrong result.
	Partial State = "partial" // Nothing is wrong in what was checked, but not everything was.
	Differs State = "differs"
)

// A finding is the result of one checker. Its Report has no State, and First is set if an entry is wrong or missing.
type finding struct {
	Report
	noun       string // what an entry is: "position"
	rightCount int
	// caveats are the reasons why the list may still be wrong, each a clause that can follow "but".
	caveats []string
}

func (f *finding) addCaveat(format string, args ...any) {
	f.caveats = append(f.caveats, fmt.Sprintf(format, args...))
}

// addUnchecked records that count entries were not checked.
func (f *finding) addUnchecked(count int, reason string) {
	if count > 0 {
		f.Unchecked += count
		f.addCaveat("%s unchecked: %s", countWithVerb(count, f.noun), reason)
	}
}

// decide is the only function that sets a State. A list is [Same] only if no checker found an error or has a
// caveat, the text has no ellipsis, and the audit in package listing accounted for each of its numbers.
func decide(findings []finding, reading listing.Reading) Report {
	caveats := textCaveats(reading)
	var sentences, rightCounts []string
	uncheckedCount := 0
	if i := slices.IndexFunc(findings, func(f finding) bool { return f.First != "" }); i > 0 {
		findings[0], findings[i] = findings[i], findings[0]
	}
	for _, f := range findings {
		caveats = append(caveats, f.caveats...)
		sentences = append(sentences, f.Sentences...)
		uncheckedCount += f.Unchecked
		if f.rightCount > 0 {
			rightCounts = append(rightCounts, spell.Plural(int64(f.rightCount), f.noun))
		}
	}
	report, exceptions := findings[0].Report, strings.Join(caveats, "; and ")
	report.Sentences, report.Unchecked = nil, uncheckedCount
	switch {
	case report.First != "":
		report.State = Differs
		if caveats != nil {
			sentences = append(sentences, "Also, "+exceptions+".")
		}
	case rightCounts == nil:
		report.State = Partial
		report.addSentence("Nothing could be checked, and %s.", exceptions)
	case caveats != nil:
		report.State = Partial
		report.addSentence("Nothing is wrong in %s, but %s.", spell.List(rightCounts...), exceptions)
	case len(findings) == 1 && findings[0].rightCount == 1:
		report.State = Same
		report.addSentence("The one %s agrees.", findings[0].noun)
	default:
		report.State = Same
		report.addSentence("All %s agree.", spell.List(rightCounts...))
	}
	report.Sentences = append(report.Sentences, sentences...)
	return report
}

func textCaveats(reading listing.Reading) (caveats []string) {
	if len(reading.Unchecked.Numbers) > 0 {
		caveats = append(caveats, describeLines(reading.Unchecked)+" could not be checked")
	}
	if reading.EllipsisLine > 0 {
		caveats = append(caveats, fmt.Sprintf("the list is shortened with “...” on line %d", reading.EllipsisLine))
	}
	return caveats
}
