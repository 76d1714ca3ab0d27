package compare

import (
	"errors"
	"slices"
	"strconv"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/sorting"
	"coldmap/game/typed"
	"coldmap/solver"
)

// A grundyChecker checks the Grundy values of a list. No value is missing from one.
type grundyChecker struct {
	game    solver.Game
	entries []entry
	values  []string // by the index of an entry
}

var _ checker = (*grundyChecker)(nil)

func (c *grundyChecker) add(listed listing.Entry) {
	last := len(listed.Values) - 1
	var sizes tuple
	for i, digits := range listed.Values[:last] {
		sizes[i] = listing.ParseClamped(digits)
	}
	c.entries = append(c.entries, entry{sizes: sizes, heapCount: uint8(last), index: int32(len(c.values)), line: int32(listed.Line)})
	c.values = append(c.values, listed.Values[last])
}

// check takes a sequence to start at heap 0, unless it fits much better from heap 1. It may then lack its first term,
// which is a caveat, and the entries of reading.First are renumbered in place.
func (c *grundyChecker) check(reading listing.Reading, progress solver.Progress) (finding, error) {
	f, err := c.checkEntries(slices.Clone(c.entries), progress.Between(0, 0.9))
	if err != nil || f.First == "" || !reading.IsSequence {
		return f, err
	}
	for i := range c.entries {
		c.entries[i].sizes[0]++
	}
	shifted, err := c.checkEntries(c.entries, progress.Between(0.9, 1))
	if shifted.First != "" && 2*len(shifted.Wrong) >= len(f.Wrong) {
		return f, err
	}
	for _, first := range reading.First {
		if first.Kind == Grundy {
			first.Values[0] = strconv.FormatInt(listing.ParseClamped(first.Values[0])+1, 10)
		}
	}
	shifted.addCaveat("the first term was taken as that of heap 1: terms without their heaps should start with heap 0")
	return shifted, err
}

// compareAsGrundy reads an unmarked list about one heap as Grundy values, and reports whether no other kind is plausible:
// a value is less than the one before, unlike heaps or totals; a value exceeds 1, unlike outcomes; and most values are right.
func (r Request) compareAsGrundy(progress solver.Progress) (report Report, isPlausible bool, err error) {
	r.Kind = Grundy
	var previous, maxValue int64
	count, hasDescent := 0, false
	entries, reading, readErr := r.readEntries(r.options(progress.Between(0, 0)), func(entry listing.Entry) bool {
		if value := listing.ParseClamped(entry.Values[len(entry.Values)-1]); entry.Kind == Grundy {
			hasDescent = hasDescent || value < previous
			previous, maxValue, count = value, max(maxValue, value), count+1
		}
		return true
	})
	if readErr == nil && hasDescent && maxValue > 1 {
		report, err = r.checkEntries(entries, reading, progress)
		isPlausible = len(report.Wrong)+report.Unchecked < min(count/2, MaxMarks)
	}
	return report, isPlausible, err
}

// A mismatch is an entry with a wrong value.
type mismatch struct {
	entry
	expected string // empty if the sizes are not a position
}

func (c *grundyChecker) checkEntries(entries []entry, progress solver.Progress) (finding, error) {
	f, rules := finding{noun: Grundy.Noun()}, c.game.Rules()
	var mismatches []mismatch
	uncheckedCount, reason := 0, ""
	skipEntry := func(e entry, cause error) {
		if uncheckedCount++; reason == "" {
			reason = atLine(int(e.line), cause.Error())
		}
	}
	valid := entries[:0]
	for _, e := range entries {
		switch p, err := rules.Position(e.position().Sizes()...); {
		case err == nil:
			e.setPosition(p)
			fallthrough
		case e.isOversize() && slices.Min(e.sizes[:]) >= 0:
			valid = append(valid, e)
		case errors.Is(err, game.ErrOverflow):
			skipEntry(e, err)
		default:
			mismatches = append(mismatches, mismatch{entry: e})
		}
	}
	dense, outliers := splitOutliers(rules, valid)
	batches := slices.AppendSeq([][]entry{dense}, slices.Chunk(outliers, 1))
	for i, batch := range batches {
		values, err := c.findValues(batch, i > 0, progressOfStep(progress, i, len(batches)))
		if err != nil && !errors.Is(err, solver.ErrBound) && !errors.Is(err, errOutlier) {
			return f, err
		}
		for _, e := range batch {
			switch value, isKnown := values(e.position()); {
			case !isKnown:
				skipEntry(e, err)
			case strconv.FormatInt(value, 10) != c.values[e.index]:
				mismatches = append(mismatches, mismatch{e, strconv.FormatInt(value, 10)})
			default:
				f.rightCount++
			}
		}
	}
	f.addUnchecked(uncheckedCount, reason)
	if mismatches != nil {
		c.explainMismatches(&f, mismatches)
	}
	return f, nil
}

var errOutlier = errors.New("the position " + outlierReason)

// findValues returns the values of as much of batch as is in range. If that is not all, err says why.
func (c *grundyChecker) findValues(batch []entry, isOutlier bool, progress solver.Progress) (solver.GrundyValues, error) {
	none := func(game.Position) (int64, bool) { return 0, false }
	heapCount := solver.Heaps(c.game)
	// A pattern of losing positions gives Grundy values only on one heap.
	searcher := solver.Searcher(solver.TableSearcher{Game: c.game})
	if heapCount == 1 {
		searcher = solver.SearcherOf(c.game)
	}
	var top tuple
	var rangeErr error
	for _, e := range batch {
		if isOutlier && !searcher.IsCheap(e.position()) {
			return none, errOutlier
		}
		if e.position().Largest() > max(top[0], top[1], top[2]) {
			if err := c.checkRange(e.position(), progress.Between(0, 0)); err != nil {
				rangeErr = err
				continue
			}
		}
		top = tuple{max(top[0], e.sizes[0]), max(top[1], e.sizes[1]), max(top[2], e.sizes[2])}
	}
	values, err := solver.GrundyUpTo(c.game, game.Of(top[:heapCount]...), progress)
	if err != nil {
		return none, err
	}
	return func(p game.Position) (int64, bool) {
		if p.A > top[0] || p.B > top[1] || p.C > top[2] {
			return 0, false
		}
		value, _ := values(p)
		return value, true
	}, rangeErr
}

func (c *grundyChecker) checkRange(p game.Position, progress solver.Progress) error {
	if solver.Heaps(c.game) == 1 {
		if err := solver.PrepareBound(c.game, p.A, progress); err != nil {
			return err
		}
	}
	return solver.CheckGrundyRange(c.game, p)
}

func (c *grundyChecker) explainMismatches(f *finding, mismatches []mismatch) {
	sorting.Stable(mismatches, func(m, n mismatch) int { return c.game.Rules().Compare(m.position(), n.position()) })
	for _, m := range mismatches {
		if m.expected != "" && len(f.Wrong) < MaxMarks {
			f.Wrong = append(f.Wrong, m.position())
		}
	}
	first := mismatches[0]
	f.First = first.position().Join(",")
	if first.expected == "" {
		f.addSentence("%v, on line %d, is not a position.", first.position(), first.line)
	} else {
		f.Focus = f.Wrong[:1]
		f.addSentence("The Grundy value of %v is %s, but line %d has %s.", first.position(), first.expected, first.line, typed.Shorten(c.values[first.index]))
	}
	f.addSentence("In all, %s wrong.", countWithVerb(len(mismatches), "value"))
}
