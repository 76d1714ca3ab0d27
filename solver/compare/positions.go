package compare

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/game/sorting"
	"coldmap/solver"
)

// An entry holds the sizes of a row in canonical order. They may break the rules, and so not be a position.
// It has no [game.Position], whose pointer would make the garbage collector scan every entry.
type entry struct {
	sizes       tuple
	index, line int32 // index counts the entries of the list
	heapCount   uint8
	isWinning   bool // The list says so.
	orders      orderSet
}

func (e *entry) position() game.Position { return game.Of(e.sizes[:e.heapCount]...) }

func (e *entry) setPosition(p game.Position) {
	e.sizes, e.heapCount = tuple{p.A, p.B, p.C}, uint8(p.HeapCount())
}

func (e *entry) isOversize() bool { return max(e.sizes[0], e.sizes[1], e.sizes[2]) >= game.SizeLimit }

// A positionChecker checks which positions of a list lose, and which losing positions it lacks.
type positionChecker struct {
	request  Request
	rules    game.Rules
	traits   game.Traits
	searcher solver.Searcher

	entryCount int32
	pending    []entry
	oversize   map[int32][]string // the digits of the entries with a size past game.SizeLimit, by index
	grid       grid
	hasMirrors bool // Some position is given in two orders.

	right            []entry // the P-positions that the list must have
	wrong, unchecked []entry
	// optionalCount counts the other P-positions, and winningCount the entries that are rightly marked as winning.
	optionalCount, winningCount, duplicateCount int
}

var _ checker = (*positionChecker)(nil)

func newPositionChecker(r Request) *positionChecker {
	rules := r.Game.Rules()
	return &positionChecker{
		request:  r,
		rules:    rules,
		traits:   rules.Traits(),
		searcher: solver.SearcherOf(r.Game),
		pending:  make([]entry, 0, r.estimateRowCount()),
		oversize: map[int32][]string{},
	}
}

func (c *positionChecker) add(listed listing.Entry) {
	sizes := listed.Sizes
	e := entry{index: c.entryCount, line: int32(listed.Line), isWinning: listed.IsWinning}
	c.entryCount++
	if c.traits.AnyOrder {
		c.grid.add(sizes)
		e.orders = sortSizes(sizes)
	}
	e.setPosition(game.Of(sizes...))
	isOversize := e.isOversize()
	if isOversize || slices.Min(sizes) == math.MinInt64 {
		digits := slices.Clone(listed.Values)
		if c.traits.AnyOrder {
			sorting.Stable(digits, func(x, y string) int { return cmp.Compare(listing.ParseClamped(x), listing.ParseClamped(y)) })
		}
		c.oversize[e.index] = digits
	}
	// Sizes that are too large for the rules do not break them.
	_, err := c.rules.Position(sizes...)
	isInvalid := slices.Min(sizes) < 0 || err != nil && !isOversize && !errors.Is(err, game.ErrOverflow)
	switch {
	case isInvalid && e.isWinning: // A table may mark what is not a position as not losing.
		c.winningCount++
	case isInvalid:
		c.wrong = append(c.wrong, e)
	case isOversize:
		c.pending = append(c.pending, e)
	default:
		e.setPosition(c.canonicalize(e.position()))
		c.pending = append(c.pending, e)
	}
}

// digitsOf returns the sizes of e in full.
func (c *positionChecker) digitsOf(e entry) []string {
	if digits := c.oversize[e.index]; digits != nil {
		return digits
	}
	return toStrings(e.position().Sizes())
}

// isRequired reports whether a complete list must have the P-position p. The all-empty position is optional.
func (c *positionChecker) isRequired(p game.Position) bool {
	return p.Largest() > 0 && c.rules.Counts(p)
}

func (c *positionChecker) check(reading listing.Reading, progress solver.Progress) (finding, error) {
	if err := c.classify(progress.Between(0, 0.4)); err != nil {
		return finding{}, err
	}
	if err := c.checkKind(reading, progress.Between(0.4, 0.4)); err != nil {
		return finding{}, err
	}
	// An ellipsis may stand for any positions, so none is missing from a list that has one.
	var e extent
	var err error
	if reading.EllipsisLine == 0 && len(c.right) > 0 {
		if e, err = c.findExtent(progress.Between(0.4, 0.8)); err != nil {
			return finding{}, err
		}
	}
	if c.resemblesBFile(reading, e) {
		return finding{}, c.refuseBFile(reading)
	}
	return c.report(e, reading, progress.Between(0.8, 1))
}

// checkKind returns a question if the rows were only assumed to be positions, and seem to be something else.
func (c *positionChecker) checkKind(reading listing.Reading, progress solver.Progress) error {
	options := c.request.options(nil)
	switch {
	case reading.IndexQuestion != nil && len(c.wrong) > len(c.right)+c.optionalCount:
		return reading.IndexQuestion
	case !reading.IsKindAssumed:
		return nil
	case len(c.right)+c.optionalCount == 0 && c.mayBeBFile(reading):
		return c.refuseBFile(reading)
	case len(c.right)+c.optionalCount == 0:
		return options.AskKind("no row is known to be a losing position")
	case c.traits.Heaps() == 1 && c.duplicateCount > 0:
		return options.AskKind("some numbers come twice, which losing heaps do not")
	case len(c.wrong) == 0:
		return nil
	}
	kind, err := c.request.findMatchingKind(progress)
	if err == nil && kind != "" {
		err = options.AskKind("the first rows are wrong as positions, but right as " + kind.Noun() + "s")
	}
	return err
}

// mayBeBFile reports whether the two sizes of each row may be an index and a term: the first counts up, and neither is named or selected.
func (c *positionChecker) mayBeBFile(reading listing.Reading) bool {
	return c.traits.Heaps() == 2 && reading.CountsUp && reading.EllipsisLine == 0 && len(reading.Columns) == 2 && len(reading.Unread) == 0 &&
		reading.Columns[1].Name == "" && len(c.request.Columns) == 0
}

// resemblesBFile reports whether the rows are indexed as a b-file of this game is, and fit badly as positions.
func (c *positionChecker) resemblesBFile(reading listing.Reading, e extent) bool {
	const minRowCount = 3
	if !c.mayBeBFile(reading) || c.entryCount < minRowCount {
		return false
	}
	firstIndex := reading.First[0].Values[0]
	return (firstIndex == "1" || firstIndex == "0" && c.rules.Counts(game.Of(0, 0))) && len(c.wrong)+e.missing.count >= max(len(c.right), 1)
}

// refuseBFile returns the error for rows that fit a b-file better than positions. It is a question if they may be totals.
func (c *positionChecker) refuseBFile(reading listing.Reading) error {
	const cause = "this may be a b-file, which has only one number of each position, and can be compared only if it holds totals"
	if reading.IsKindAssumed {
		return c.request.options(nil).AskKind(cause)
	}
	return errors.New(cause + ": give whole positions, under the header " + strings.Join(c.traits.Names(), ","))
}

// classify distributes the pending entries. It judges each outlier alone, and only if that is cheap.
func (c *positionChecker) classify(progress solver.Progress) error {
	dense, outliers := splitOutliers(c.rules, c.deduplicate(c.pending))
	c.right = dense[:0]
	if err := c.classifyBatch(dense, progress.Between(0, 0.9)); err != nil {
		return err
	}
	for i, e := range outliers {
		if !c.searcher.IsCheap(e.position()) {
			c.unchecked = append(c.unchecked, e)
		} else if err := c.classifyBatch(outliers[i:i+1], progressOfStep(progress.Between(0.9, 1), i, len(outliers))); err != nil {
			return err
		}
	}
	if outliers != nil {
		c.sortEntries(c.right)
	}
	c.wrong = c.deduplicate(c.wrong)
	return nil
}

func (c *positionChecker) classifyBatch(entries []entry, progress solver.Progress) error {
	positions := solver.Batch{Count: len(entries), At: func(index int) game.Position { return entries[index].position() }}
	outcomes, err := c.searcher.Outcomes(positions, progress)
	if err != nil {
		return err
	}
	for i, e := range entries {
		switch {
		case outcomes[i] == solver.Unknown:
			c.unchecked = append(c.unchecked, e)
		case e.isWinning != (outcomes[i] == solver.Won):
			c.wrong = append(c.wrong, e)
		case e.isWinning:
			c.winningCount++
		case c.isRequired(e.position()):
			c.right = append(c.right, e)
		default:
			c.optionalCount++
		}
	}
	return nil
}

// sortEntries sorts in the game's order. There a position follows all that it can move to, so the first error causes the rest.
func (c *positionChecker) sortEntries(entries []entry) {
	slices.SortFunc(entries, func(e, f entry) int {
		switch {
		case e.sizes != f.sizes:
			return c.rules.Compare(e.position(), f.position())
		case e.isWinning && !f.isWinning:
			return 1
		case f.isWinning && !e.isWinning:
			return -1
		}
		return int(e.index - f.index)
	})
}

// deduplicate sorts entries, and merges those that make the same claim into the first.
func (c *positionChecker) deduplicate(entries []entry) []entry {
	c.sortEntries(entries)
	unique := entries[:min(len(entries), 1)]
	for _, e := range entries[len(unique):] {
		last := &unique[len(unique)-1]
		if e.sizes != last.sizes || e.isWinning != last.isWinning || !slices.Equal(c.oversize[e.index], c.oversize[last.index]) {
			unique = append(unique, e)
			continue
		}
		if last.orders&e.orders == e.orders {
			c.duplicateCount++
		} else {
			c.hasMirrors = true
		}
		last.orders |= e.orders
	}
	return unique
}
