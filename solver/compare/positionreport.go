package compare

import (
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/spell"
	"coldmap/solver"
)

func (c *positionChecker) report(e extent, reading listing.Reading, progress solver.Progress) (f finding, err error) {
	f = finding{noun: Positions.Noun(), rightCount: len(c.right) + c.optionalCount + c.winningCount}
	absentOrders, isSystematic := c.findAbsentOrders()
	switch {
	case len(c.wrong) > 0:
		err = c.explainWrong(&f, e, progress)
	case e.missing.count > 0 && c.winningCount > 0: // A table of outcomes may be a sample.
		f.addCaveat("the list has no row for the losing position %v", e.missing.first[0])
	case e.missing.count > 0:
		explainMissing(&f, e)
	case absentOrders.count > 0 && isSystematic && reading.EllipsisLine == 0:
		f.setMissing(absentOrders)
		f.addSentence("The list gives its positions in more than one order, and has this one only in another.")
		f.addSentence("No entry is wrong, and %s missing.", countWithVerb(absentOrders.count, "position"))
	case absentOrders.count > 0:
		f.addCaveat("the list gives only some positions in more than one order, and lacks %v", absentOrders.first[0])
	case e.best != nil:
		explainCut(&f, e)
	case len(c.right) == 0 && f.rightCount > 0:
		f.addCaveat("the list has none of the positions that the sum counts")
	}
	c.addNotes(&f, reading)
	return f, err
}

func (f *finding) setMissing(missing positionSet) {
	f.First, f.Missing, f.Focus = missing.first[0].Join(","), missing.first, missing.first[:1]
	f.addSentence("%v is missing.", missing.first[0])
}

// explainCut describes the extent of a list without gaps.
func explainCut(f *finding, e extent) {
	best, last := e.best, spell.Grouped(e.best.lastValue)
	switch {
	case best.tail.count > 0:
		f.addCaveat("the list stops partway through %s = %s, without %v", best.Name, last, best.tail.first[0])
	case best.isTruncated:
		f.addCaveat("there are too many positions to tell whether one with %s ≤ %s is missing", best.Name, last)
	default:
		f.addSentence("The list is cut by %[1]s. It is complete for %[1]s ≤ %[2]s.", best.Name, last)
	}
	own := e.cuts[0]
	if best.IsOpen && !best.isTruncated {
		f.addSentence("Such positions were sought up to %s = %s.", own.Name, spell.Grouped(best.region.Bound))
	}
	// A program that should stop at the sum's bound, but stops elsewhere, gets a wrong sum from right positions.
	if own.gaps.count > 0 {
		f.addSentence("The sum’s bound cuts by %s instead. Cut that way, the list would lack %v.", own.Name, own.gaps.first[0])
	}
}

// explainMissing describes a list that has gaps, but no wrong entry.
func explainMissing(f *finding, e extent) {
	f.setMissing(e.missing)
	if e.best.commonGaps.count > 0 {
		var lastValues []string
		for _, k := range e.cuts {
			lastValues = append(lastValues, k.Name+" = "+spell.Grouped(k.lastValue))
		}
		f.addSentence("It is a losing position, and the list goes as far by every measure: it reaches %s.", spell.List(lastValues...))
	} else {
		f.addSentence("It is a losing position. Whatever bound the list stops at, it has gaps, and the fewest for %s ≤ %s.",
			e.best.Name, spell.Grouped(e.best.lastValue))
	}
	f.addSentence("No entry is wrong, and %s missing.", countMissing(e))
}

func countMissing(e extent) string {
	if e.best.isTruncated {
		return "at least " + countWithVerb(e.missing.count, "position")
	}
	return countWithVerb(e.missing.count, "position")
}

// explainWrong explains the first wrong entry, and counts the other errors.
func (c *positionChecker) explainWrong(f *finding, e extent, progress solver.Progress) error {
	for _, wrong := range c.wrong[:min(len(c.wrong), MaxMarks)] {
		if _, err := c.rules.Position(wrong.position().Sizes()...); err == nil {
			f.Wrong = append(f.Wrong, wrong.position())
		}
	}
	first := c.wrong[0]
	digits := c.digitsOf(first)
	f.First, f.Missing = strings.Join(digits, ","), e.missing.first
	_, violation := c.rules.Position(first.position().Sizes()...)
	if violation == nil && c.request.Game.CheckRange(first.position()) == nil {
		f.Focus = []game.Position{first.position()}
	}
	switch {
	case violation != nil && !first.isOversize():
		f.addSentence("%s, on line %d, is not a position.", formatTuple(digits), first.line)
		f.addSentence("%s", spell.Sentence(violation))
	case first.isWinning:
		f.addSentence("%s, on line %d, is a losing position, but the list marks it as winning.", formatTuple(digits), first.line)
	default:
		f.addSentence("%s, on line %d, is not a losing position.", formatTuple(digits), first.line)
		explanation, err := solver.Explain(c.request.Game, first.position(), progress)
		if err != nil {
			return err
		}
		f.Sentences = append(f.Sentences, explanation.Sentences...)
		f.Focus = slices.Compact(append(f.Focus, explanation.Positions...))
	}

	wrongCount, entryCount := countWithVerb(len(c.wrong), "entry"), spell.Grouped(int64(f.rightCount+len(c.wrong)))
	if e.missing.count == 0 {
		f.addSentence("In all, %s wrong, out of %s.", wrongCount, entryCount)
	} else {
		f.addSentence("In all, %s wrong, out of %s, and %s missing, starting with %v.", wrongCount, entryCount, countMissing(e), e.missing.first[0])
	}
	if len(c.wrong) > MaxMarks {
		f.addSentence("Only the first %s wrong entries are marked.", spell.Grouped(MaxMarks))
	}
	return nil
}

func (c *positionChecker) addNotes(f *finding, reading listing.Reading) {
	if len(c.unchecked) > 0 {
		first := c.unchecked[0]
		reason := formatTuple(c.digitsOf(first)) + " " + outlierReason
		if first.isOversize() {
			reason = formatTuple(c.digitsOf(first)) + " is out of range"
		} else if err := c.request.Game.CheckRange(first.position()); err != nil {
			reason = err.Error()
		}
		f.addUnchecked(len(c.unchecked), atLine(int(first.line), reason))
	}
	if c.duplicateCount > 0 {
		f.addSentence("%s given again. Each position counts once.", countWithVerb(c.duplicateCount, "entry"))
	}
	if f.First != "" && c.mayBeBFile(reading) {
		f.addSentence("The first column counts up, so this may be a b-file. That has only one number of each position: give whole positions.")
	}
}
